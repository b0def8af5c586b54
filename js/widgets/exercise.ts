import { ExerciseCursor } from "../game/exercise-cursor";
import { Play } from "../link/play";
import { showExercise } from "../screens/exercise/screen";
import type { ExercisePuzzle } from "../screens/exercise/state";
import { printCommand } from "../ui/print";
import { widget } from "../ui/widget";

export default widget(
  (link) => new Play(link, ExerciseCursor),
  (shell, play) => {
    const reveals = () =>
      !!(play.game?.puzzle as ExercisePuzzle | undefined)?.reveals && !!shell.link.get("_verdict");
    return showExercise(shell, play, [printCommand(shell, reveals, { name_line: true })]);
  },
);
