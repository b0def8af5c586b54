/** The dialog that begins a new draft, blank or on a starting pattern, or leads on to a theme. */
import { attribute, fill, h } from "../../ui/dom";
import type { EditorContext } from "./context";
import { sizeFields } from "./document-dialogs";
import { words } from "./fill/words";
import { form, labelled, row, select } from "./form";
import { type Square, SYMMETRIES } from "./state";
import { themeDialog, themeWords } from "./theme/dialog";

/** `xwidget/setting/fill/patterns.py` makes these. */
const SIZES = {
  mini: [4, 5, 6, 7],
  american: [9, 11, 13, 15, 21],
  british: [9, 11, 13, 15],
  kare: [8, 10, 12],
};
type Style = keyof typeof SIZES;
const OFFERED = 4;

export function newGridDialog(view: EditorContext): void {
  const { t, sync, shell } = view;
  const say = words(shell.lang);
  const { state } = sync.draft;
  const { size, separator, read } = sizeFields(view);
  const symmetry = select(
    SYMMETRIES.map((name) => [name ?? "", t(name ?? "noSymmetry")]),
    state.symmetry ?? "",
  );
  const blank = [size, row(separator, labelled(t("symmetry"), symmetry))];
  const styles = Object.entries(SIZES).flatMap(([style, sizes]) =>
    sizes.map((size): [string, string] => [`${style} ${size}`, `${say(style as Style)} ${size}×${size}`]),
  );
  const start = select([["", say("blank")], ...styles]);
  const patterns = h("div.xw-patterns");
  const more = h(
    "button.xw-button",
    { hidden: true, onclick: () => offer(firstSeed + OFFERED) },
    say("morePatterns"),
  );
  let firstSeed = 0;
  let seed = 0;
  const chosen = () => ({ style: start.value.split(" ")[0], size: Number(start.value.split(" ")[1]) });
  const choose = (index: number) => {
    seed = firstSeed + index;
    for (const [at, button] of [...patterns.children].entries())
      attribute(button, "aria-pressed", `${at === index}`);
  };
  const offer = async (from: number) => {
    const asked = start.value;
    firstSeed = seed = from;
    for (const fields of blank) fields.hidden = !!asked;
    more.hidden = !asked;
    fill(patterns);
    if (!asked) return;
    const seeds = Array.from({ length: OFFERED }, (_, index) => from + index);
    const found = await sync.ask<Square[][]>("starting_patterns", { ...chosen(), seeds }).catch(shell.fail);
    if (!found || asked !== start.value || from !== firstSeed) return;
    const label = (index: number) => say("pattern", { number: from + index + 1 });
    fill(patterns, ...found.map((blocks, at) => picture(blocks, chosen().size, label(at), () => choose(at))));
    choose(0);
  };
  start.onchange = () => offer(0);
  const run = async () => {
    if (start.value) await sync.replace("new_from_pattern", { ...chosen(), seed });
    else await sync.replace("new", { ...read(), symmetry: symmetry.value || null });
  };
  const fields = [labelled(say("startWith"), start), ...blank, patterns, h("div.xw-buttons", {}, more)];
  const fromTheme = {
    label: `${themeWords(shell.lang)("command")}…`,
    run: () => {
      close();
      themeDialog(view);
    },
  };
  const close = form(view, t("new"), fields, fromTheme, { label: t("apply"), run });
}

function picture(blocks: Square[], side: number, label: string, onclick: () => void): HTMLElement {
  const dark = new Set(blocks.map(([row, col]) => row * side + col));
  const squares = Array.from({ length: side * side }, (_, place) => h(dark.has(place) ? "b" : "i"));
  const el = h("button", { "aria-label": label, onclick }, ...squares);
  el.style.setProperty("--side", `${side}`);
  return el;
}
