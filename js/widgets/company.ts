/** A room's players in the host's grid. `Crossword` is sent this only once it is shared. */
import { showCompany } from "../screens/room/company";
import type { SolveView } from "../screens/solve/view";
import { h } from "../ui/dom";

export default function (view: SolveView, signal: AbortSignal, css: string): void {
  const { body } = view.app.shell;
  if (signal.aborted || body.querySelector("style")) return;
  body.append(h("style", {}, css));
  showCompany(view, signal);
}
