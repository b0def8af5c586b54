import { Play } from "../link/play";
import { showApp } from "../screens/app";
import { solveScreen } from "../screens/solve/screen";
import { widget } from "../ui/widget";

export default widget(
  (link) => new Play(link),
  (shell, play) => showApp(shell, play, { solve: solveScreen }),
);
