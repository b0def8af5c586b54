import { SteadyCursor } from "../game/steady";
import { Play } from "../link/play";
import { showExercise } from "../screens/exercise/screen";
import { widget } from "../ui/widget";

export default widget((link) => new Play(link, SteadyCursor), showExercise);
