import { InspectorForm } from "../screens/inspector/form";
import { showInspector } from "../screens/inspector/screen";
import { widget } from "../ui/widget";

export default widget((link) => new InspectorForm(link), showInspector);
