import { Invitation, showPanel } from "../screens/room/panel";
import { widget } from "../ui/widget";

export default widget((link) => new Invitation(link), showPanel);
