/** The Solve screen: a puzzle to play or, when none could be fetched, what went wrong. */
import { acceptDrops } from "../../ui/files";
import type { Screen } from "../app";
import { showCompany } from "../room/company";
import { warnIfMadeUp } from "../stats/record";
import { noPuzzleView } from "./no-puzzle";
import { openFile } from "./open";
import { SolveView } from "./view";

export const solveScreen: Screen = (app, signal) => {
  const { link, play, shell } = app;
  acceptDrops(shell, openFile(app), signal);
  warnIfMadeUp(shell);
  if (!play.game) {
    link.watch("_open_failure", () => app.go("solve"), signal);
    return noPuzzleView(app);
  }
  const view = new SolveView(app, play.game, signal);
  showCompany(view, signal);
  return () => view.gameView.focus();
};
