/** Named parameter sets: load, save and delete. */
import { confirm } from "../../ui/dialog";
import { fill, h } from "../../ui/dom";
import type { Shell } from "../../ui/shell";
import type { Capture } from "./state";
import type { Words } from "./words";

export function parameterSets(shell: Shell, t: Words, capture: Capture): HTMLElement {
  const name = h("input.xw-field", { maxlength: 100 });
  const whole = h("input", { type: "checkbox" });
  const listed = h("div.xw-capture-sets");
  const save = async () => {
    const set = name.value.trim();
    if (await capture.ask("capture_save", { name: set, whole: whole.checked }))
      shell.flash(t("saved", { name: set }));
  };
  const offerToSave = () => {
    const set = name.value.trim();
    if (!set) name.focus();
    else if (capture.state?.sets.includes(set))
      confirm(shell, t("replaceSet", { name: set }), t("save"), save);
    else save();
  };
  const row = (set: string) => {
    const load = () => {
      name.value = set;
      capture.ask("capture_load", { name: set });
    };
    const remove = () =>
      confirm(shell, t("deleteSet", { name: set }), t("delete"), () => {
        name.focus();
        capture.ask("capture_delete", { name: set });
      });
    const button = (key: "load" | "delete", onclick: () => void) =>
      h("button.xw-button", { onclick, "aria-label": `${t(key)}: ${set}` }, t(key));
    return h("div", {}, h("span", {}, set), button("load", load), button("delete", remove));
  };
  let drawn = "";
  capture.changed.on(() => {
    const sets = capture.state?.sets ?? [];
    if (drawn !== sets.join("\n")) fill(listed, ...sets.map(row));
    drawn = sets.join("\n");
  });
  name.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    offerToSave();
  };
  return h(
    "details",
    {},
    h("summary", {}, t("sets")),
    listed,
    h(
      "div.xw-capture-row",
      {},
      h("label.xw-capture-field", {}, h("span.xw-muted", {}, t("setName")), name),
      h("div.xw-buttons", {}, h("button.xw-button", { onclick: offerToSave }, t("save"))),
    ),
    h("label.xw-capture-check", {}, whole, t("saveWhole")),
  );
}
