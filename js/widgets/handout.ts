/** A handout as a page of its own. It has no answers, so its Check tells only which squares are empty. */
import { ExerciseCursor } from "../game/exercise-cursor";
import type { BrowserKernel } from "../link/browser-kernel";
import type { Link } from "../link/link";
import { Play } from "../link/play";

import { type ExercisePuzzle, unmarked } from "../screens/exercise/state";
import { showHandout } from "../screens/exercise/who-is-there";
import { runStandalone } from "../ui/standalone";
import "../screens/solve/print.css";
import "../screens/exercise/print.css";

function check({ letters }: { letters: string[] }, kernel: BrowserKernel): void {
  kernel.set({ _verdict: unmarked(kernel.get("_puzzle") as ExercisePuzzle, letters) });
}

function share(link: Link): Play {
  const play = new Play(link, ExerciseCursor);
  play.opened.on(() => link.tell("forget_verdict"), link.signal);
  return play;
}

runStandalone(share, showHandout, { check, forget_verdict: (_, kernel) => kernel.set({ _verdict: null }) });
