import { Desk } from "../screens/inspector/desk";
import { showInspector } from "../screens/inspector/screen";
import { widget } from "../ui/widget";

export default widget((link) => new Desk(link), showInspector);
