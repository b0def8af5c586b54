/** The published page: the Solve screen with no kernel behind it. */
import { Play } from "../link/play";
import { showApp } from "../screens/app";
import { solveScreen } from "../screens/solve/screen";
import { words } from "../screens/solve/words";
import { runStandalone } from "../ui/standalone";
import "../screens/solve/print.css";

runStandalone(
  (link) => new Play(link),
  (shell, play) =>
    showApp(shell, play, { solve: solveScreen }, [{ label: words(shell.lang)("print"), run: () => print() }]),
);
