import { ExerciseCursor } from "../game/exercise-cursor";
import { Play } from "../link/play";
import { showExercise } from "../screens/exercise/screen";
import { widget } from "../ui/widget";

export default widget((link) => new Play(link, ExerciseCursor), showExercise);
