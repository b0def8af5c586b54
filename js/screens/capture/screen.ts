/** The editor's view of a captured picture. Each change goes straight into the draft. */
import { attribute, fill, focus, h, setText } from "../../ui/dom";
import type { Shell } from "../../ui/shell";
import { count, list, ParameterFields } from "./fields";
import { disagreements, summary } from "./findings";
import { pickPicture } from "./intake";
import { Overlay } from "./overlay";
import { parameterSets } from "./sets";
import type { Capture } from "./state";
import { captureWords, type Words } from "./words";
import "./capture.css";

/** Fills `shell.body` and `shell.actions`, and returns how to give it the keyboard. */
export function showCapture(shell: Shell, capture: Capture, done: () => void): () => void {
  const t = captureWords(shell.lang);
  const overlay = new Overlay(t, capture);
  const fields = new ParameterFields(capture);
  const button = (label: string, onclick: () => void) => h("button.xw-button", { onclick }, label);
  const pick = () => pickPicture(shell, (data) => capture.ask("capture_picture", {}, data));
  const whole = button(t("whole"), () => {
    overlay.whole = !overlay.whole;
    capture.changed.emit();
  });
  const again = button(t("again"), () =>
    capture.revise({ corners: null, rows: null, cols: null, separator: null }),
  );
  const read = h("div.xw-capture-summary", { role: "status" });
  const faults = h("div.xw-capture-findings");
  const help = h("div.xw-muted");
  const finish = h("button.xw-button.xw-main", { onclick: done }, t("done"));
  const choose = h("button.xw-button.xw-main", { onclick: pick }, t("choose"));
  const invitation = h(
    "div.xw-capture-invitation",
    { tabindex: -1 },
    h("div.xw-title", {}, t("invitation")),
    h("div", {}, t("invitationHelp")),
    choose,
  );
  const clues = h("textarea", { rows: 5, placeholder: t("cluesHint"), spellcheck: "false" });
  const needGrid = [
    fields.add("clues", t("clues"), clues, undefined, true),
    faults,
    ...moreFields(t, fields),
  ];
  const sets = parameterSets(shell, t, capture);
  const end = h("div.xw-buttons", {}, finish);
  const panel = h("div.xw-capture-panel", {}, read, gridFields(t, fields), ...needGrid, sets, end);
  const work = h("div.xw-capture", {}, h("div.xw-capture-picture", {}, overlay.el, help), panel);
  const actions = [whole, again, button(t("another"), pick)];
  const takeFocus = () => (capture.state ? overlay.focus() : focus(choose));

  capture.changed.on(() => {
    const { state } = capture;
    const hadFocus = shell.hasFocus;
    for (const el of [work, ...actions]) el.hidden = !state;
    for (const el of needGrid) el.hidden = !state?.grid;
    invitation.hidden = !!state;
    if (state) {
      overlay.show(state);
      fields.show(state);
      attribute(whole, "aria-pressed", String(overlay.whole));
      setText(help, !state.grid ? "" : t(state.grid.separator === "bar" ? "helpBars" : "helpBlocks"));
      fill(read, ...summary(t, state, overlay));
      fill(faults, ...disagreements(shell, t, state, overlay));
    }
    if (hadFocus && (!shell.hasFocus || (state && invitation.matches(":focus-within")))) takeFocus();
  });
  // With no grid yet, a size is of use only along with the corners as they stand.
  capture.given = () => (capture.state?.grid ? {} : { corners: overlay.corners.points });
  fill(shell.actions, ...actions);
  fill(shell.body, invitation, work);
  capture.changed.emit();
  return takeFocus;
}

function gridFields(t: Words, fields: ParameterFields): HTMLElement {
  const size = (name: "rows" | "cols") =>
    fields.add(name, t(name), h("input", { type: "number", min: 2, max: 99 }), count(name));
  const options = (["block", "bar"] as const).map((value) => h("option", { value }, t(value)));
  const separator = fields.add("separator", t("separator"), h("select", {}, ...options), {
    show: (value, state) => state.grid?.separator ?? String(value ?? "block"),
    read: (text) => text,
  });
  return h("div.xw-capture-row", {}, size("rows"), size("cols"), separator);
}

function moreFields(t: Words, fields: ParameterFields): HTMLElement[] {
  const input = (placeholder = "") => h("input", { placeholder, spellcheck: "false" });
  const lines = (placeholder: string) => h("textarea", { rows: 2, placeholder, spellcheck: "false" });
  return [
    h(
      "details",
      {},
      h("summary", {}, t("naming")),
      fields.add("title", t("title"), input(t("titleHint"))),
      fields.add("filename", t("filename"), input(t("filenameHint"))),
      fields.add("number", t("number"), input()),
    ),
    h(
      "details",
      {},
      h("summary", {}, t("clueSettings")),
      fields.add("reference_keyword", t("referenceKeyword"), input("See")),
      fields.add("across_keywords", t("acrossKeywords"), input(), list(", ")),
      fields.add("down_keywords", t("downKeywords"), input(), list(", ")),
      fields.add("length_pattern", t("lengthPattern"), input("\\((\\d[^\\(]*?)\\)$")),
      fields.add("length_substitutions", t("lengthSubstitutions"), lines("/\\d+ (words|wds)//"), list("\n")),
      fields.add("substitutions", t("substitutions"), lines("/.../…/l"), list("\n")),
    ),
  ];
}
