/** The options of a print, and the menu entry that downloads one. `xwidget/handlers/printing.py` is the other end. */
import type en from "../../xwidget/locales/en/print.json";
import type { Command } from "./commands";
import { confirm, dialog } from "./dialog";
import { h } from "./dom";
import { fromEnglish } from "./failures";
import { downloadEncoded } from "./files";
import type { Shell } from "./shell";
import { catalogue, wordName } from "./words";
import "./print.css";

type Key = keyof typeof en;
type Options = Record<string, string | number | boolean>;

export const printWords = catalogue<Key>("print");

interface Printed {
  file: string;
  data: string;
  lost: string[];
  unclued: string[];
  /** In place of the rest: the answers are withheld until their owner agrees. */
  needsAgreement?: boolean;
}

const WORDS_NAMED = 8;
const COLORS = ["text_color", "entry_color", "grid_color", "block_color"] as const;

/** The first few of some words, by their ids, as the page names them. */
export function firstFew({ t }: Shell, ids: string[]): string {
  const name = (id: string) =>
    wordName(
      t,
      { label: `${Number.parseInt(id, 10)}`, direction: /A/.test(id) ? "across" : "down" },
      "Short",
    );
  return ids.slice(0, WORDS_NAMED).map(name).join(", ") + (ids[WORDS_NAMED] ? "…" : "");
}

/** Say which words of what was just published have no clue, by their ids. With none, withdraw that. */
export function sayUnclued(shell: Shell, ids: string[] = []): void {
  const slots = { n: ids.length, words: firstFew(shell, ids) };
  shell.warn("unclued", slots.n > 0 && { text: printWords(shell.lang)("missingClues", slots) });
}

/** The fields for a print's options, each named as its option. `answers` offers those that show answers. */
export function printFields(shell: Shell, answers: boolean, ticked: Partial<Record<Key, boolean>> = {}) {
  const t = printWords(shell.lang);
  const field = (name: Key, attributes = {}) =>
    h("label", {}, t(name), h("input.xw-field", { name, ...attributes }));
  const size = (name: Key, min: number, max: number) =>
    field(name, { type: "number", min, max, step: "any", placeholder: t("fitted") });
  const choice = (name: Key, ...values: Key[]) =>
    h(
      "label",
      {},
      t(name),
      h("select.xw-field", { name }, ...values.map((value) => h("option", { value }, t(value)))),
    );
  const tick = (name: Key, checked = false) =>
    h("label", {}, h("input", { type: "checkbox", name, checked: ticked[name] ?? checked }), t(name));
  const more = h(
    "div.xw-print",
    {},
    tick("numbers", true),
    tick("clues", true),
    size("cell_size", 2, 50),
    size("font_size", 4, 40),
    choice("blocks", "solid", "hatched"),
    field("font"),
    ...COLORS.map((name) => field(name, { type: "color", value: "#1b1d22" })),
  );
  const el = h(
    "div.xw-print",
    {},
    choice("letters", "empty", "entries", ...(answers ? (["filled", "manuscript"] as const) : [])),
    choice("paper", "A4", "Letter"),
    tick("name_line"),
    answers && tick("word_bank"),
    answers && tick("answer_key"),
    h("details", {}, h("summary", { tabindex: 0 }, t("more")), more),
  );
  const options = (): Options => {
    const chosen: Options = {};
    for (const { name, type, value, checked } of el.querySelectorAll<HTMLInputElement>("[name]")) {
      if (value) chosen[name] = type === "checkbox" ? checked : type === "number" ? Number(value) : value;
    }
    const manuscript = chosen.letters === "manuscript";
    const letters = manuscript || chosen.letters === "filled" ? "solution" : chosen.letters;
    return { ...chosen, letters, manuscript, bar_color: chosen.block_color };
  };
  return { el, more, options };
}

/** The command that saves a print. `hasAnswers` says whether this user may print them now. */
export function printCommand(shell: Shell, hasAnswers: () => boolean, ticked = {}): Command {
  const t = printWords(shell.lang);
  /** Kept, so that a second print begins from the choices of the first. */
  const kept = new Map<boolean, ReturnType<typeof printFields>>();
  const save = (suffix: string, options: Options, agreed = false): Promise<void> =>
    shell.link.ask<Printed>("print", { suffix, options, agreed }).then((printed) => {
      if (printed.needsAgreement) {
        return confirm(shell, t("locked"), shell.t("withAnswers"), () => save(suffix, options, true));
      }
      downloadEncoded(printed.file, printed.data);
      shell.warn(
        "print",
        printed.lost.length > 0 && fromEnglish(shell, printed.lost.join(" "), t("changed")),
      );
      sayUnclued(shell, printed.unclued);
    }, shell.fail);
  const run = () => {
    const answers = hasAnswers();
    const fields = kept.get(answers) ?? printFields(shell, answers, ticked);
    kept.set(answers, fields);
    dialog(
      shell,
      t("save"),
      [fields.el],
      [
        { label: shell.t("cancel") },
        { label: t("asHtml"), run: () => save(".html", fields.options()) },
        { label: t("asPdf"), run: () => save(".pdf", fields.options()), main: true },
      ],
    );
  };
  return { label: `${t("save")}…`, run };
}
