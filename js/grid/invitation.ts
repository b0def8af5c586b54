/** "Click to play": the label on a grid that does not have the keyboard. CSS alone shows and hides it. */
import { h } from "../ui/dom";
import type { Common } from "../ui/words";
import "./invitation.css";

export function invitation(t: Common, verb: "Play" | "Edit"): HTMLElement {
  const gesture = matchMedia("(pointer: coarse)").matches ? "tap" : "click";
  return h("div.xw-invitation", { "aria-hidden": "true" }, t(`${gesture}To${verb}`));
}
