/** The published page: the Solve screen with no kernel behind it. */
import { Play } from "../link/play";
import { type Screen, showApp } from "../screens/app";
import { SolveView } from "../screens/solve/view";
import { words } from "../screens/solve/words";
import { pageShare } from "../screens/stats/page-share";
import { runStandalone } from "../ui/standalone";
import "../screens/solve/print.css";

const solve: Screen = (app, signal) => {
  const view = app.play.game && new SolveView(app, app.play.game, signal);
  return () => view?.gameView.focus();
};

runStandalone(
  (link) => new Play(link),
  (shell, play) =>
    showApp(shell, play, { solve }, [{ label: words(shell.lang)("print"), run: () => print() }]),
  { share: pageShare },
);
