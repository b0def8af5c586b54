/** One press, one action: the second half of a double click never acts on what the first half brought up. */
import type { Shell } from "./shell";

export function ignoreRestOfDoubleClicks({ root, link, dialogChanged, signal }: Shell): void {
  let spent = false;
  const spend = () => {
    spent = true;
  };
  const guard = (event: MouseEvent) => {
    if (event.detail < 2) {
      if (event.type === "mousedown") spent = false;
      else if ((event.target as Element).closest(".xw-menu button, .xw-dialog button")) spend();
    } else if (spent) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  dialogChanged.on(spend, signal);
  link.watch("_puzzle", spend, signal);
  for (const type of ["mousedown", "click", "dblclick"] as const)
    root.addEventListener(type, guard, { capture: true });
}
