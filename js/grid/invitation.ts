/** "Click to play": the label on a grid that does not have the keyboard. CSS alone shows and hides it. */
import { focus, h } from "../ui/dom";
import type { Common } from "../ui/words";
import "./invitation.css";

export function invitation(t: Common, verb: "Play" | "Edit"): HTMLElement {
  const gesture = matchMedia("(pointer: coarse)").matches ? "tap" : "click";
  // The label goes as soon as the widget has the keyboard, so no click would follow the press.
  const onmousedown = (event: Event) => {
    event.preventDefault();
    focus((event.target as Element).closest(".xw-stage")?.querySelector(".xw-input"));
  };
  return h("div.xw-invitation", { "aria-hidden": "true", onmousedown }, t(`${gesture}To${verb}`));
}
