/** The dialogs for a draft's size, texts, settings and joined words. */
import { h } from "../../ui/dom";
import { LANGUAGES } from "../../ui/words";
import type { EditorContext } from "./context";
import { area, form, input, labelled, linesOf, row, select, tick } from "./form";
import { markupField } from "./markup";
import type { TextName } from "./state";
import { namedWords } from "./word-names";

/** The fields for a grid's size and separator, and a call that reads them. */
export function sizeFields({ t, sync }: EditorContext) {
  const { state } = sync.draft;
  const [rows, cols] = [state.rows, state.cols].map((n) => input(n, { type: "number", min: 2, max: 99 }));
  const separator = select(
    [
      ["block", t("blocks")],
      ["bar", t("bars")],
    ],
    state.separator,
  );
  return {
    size: row(labelled(t("rows"), rows), labelled(t("cols"), cols)),
    separator: labelled(t("separator"), separator),
    read: () => ({ rows: Number(rows.value), cols: Number(cols.value), separator: separator.value }),
  };
}

export function sizeDialog(view: EditorContext): void {
  const { t, sync } = view;
  const { size, separator, read } = sizeFields(view);
  const run = async () => {
    await sync.replace("resize", read());
    view.controller.mode = "grid";
    view.draw();
  };
  form(view, t("size"), [size, separator], { label: t("apply"), run });
}

/** Open the dialog of texts. Each key is an edit at once, so closing it in any way loses nothing. */
export function textsDialog(view: EditorContext): void {
  const { t, sync } = view;
  const { texts, state } = sync.draft;
  const set = (name: TextName, text: string) => sync.make({ kind: "text", name, text });
  const live = (name: TextName, control: HTMLInputElement | HTMLSelectElement) => {
    control.oninput = () => set(name, control.value);
    return labelled(t(name), control);
  };
  const section = (name: "prologue" | "epilogue") => {
    const { field, tools } = markupField(t, { rows: 3, maxlength: 100_000 }, (text) => set(name, text));
    field.value = texts[name];
    return h("div", {}, labelled(t(name), field), tools);
  };
  const languages = Object.entries<string>({ [texts.lang]: texts.lang, ...LANGUAGES });
  const fields = [
    row(live("title", input(texts.title)), live("lang", select(languages, texts.lang))),
    row(live("author", input(texts.author)), live("copyright", input(texts.copyright))),
    section("prologue"),
    section("epilogue"),
    h("div.xw-muted", {}, t("sectionHint", { sequence: state.settings.line_break })),
  ];
  for (const field of fields)
    field.addEventListener("keydown", (event) => view.shell.runKey([view.toolbar.save], event));
  form(view, t("texts"), fields);
}

export function settingsDialog(view: EditorContext): void {
  const { t, sync } = view;
  const { settings } = sync.draft.state;
  const keyword = input(settings.reference_keyword);
  const lineBreak = input(settings.line_break);
  const across = input(settings.across_keywords.join(", "));
  const down = input(settings.down_keywords.join(", "));
  const pattern = input(settings.length_pattern ?? "");
  const substitutions = area(2, settings.length_substitutions.join("\n"));
  const characters = input(settings.entry_characters, { placeholder: t("anyCharacter") });
  const [implicitLabel, implicit] = tick(t("implicitDirection"), settings.implicit_direction);
  const usual = () => {
    pattern.value = sync.draft.state.usualPattern;
  };
  const run = () =>
    sync.ask("settings", {
      reference_keyword: keyword.value,
      line_break: lineBreak.value,
      across_keywords: across.value,
      down_keywords: down.value,
      length_pattern: pattern.value,
      length_substitutions: linesOf(substitutions),
      entry_characters: characters.value,
      implicit_direction: implicit.checked,
    });
  const fields = [
    row(labelled(t("referenceKeyword"), keyword), labelled(t("lineBreak"), lineBreak)),
    row(labelled(t("acrossKeywords"), across), labelled(t("downKeywords"), down)),
    labelled(t("lengthPattern"), pattern, t("lengthPatternHint")),
    h("div.xw-buttons", {}, h("button.xw-button", { onclick: usual }, t("usualPattern"))),
    labelled(t("lengthSubstitutions"), substitutions, t("substitutionsHint")),
    row(labelled(t("entryCharacters"), characters), implicitLabel),
  ];
  form(view, t("settings"), fields, { label: t("apply"), run });
}

export function joinDialog(view: EditorContext): void {
  const { t, sync, shell } = view;
  const { word } = view.controller;
  if (!word) return;
  const others = input(word.later.join(", "));
  const [shareLabel, share] = tick(t("share"));
  const run = () => {
    const named = namedWords(shell.t, others.value, sync.draft.numbering, word.direction);
    const unknown = named.find(({ id }) => !id);
    if (unknown) return t("noSuchWord", { word: unknown.typed });
    return sync.ask("join", { id: word.id, others: named.map(({ id }) => id).join(), share: share.checked });
  };
  const field = labelled(t("goesOn", { word: word.id }), others, t("goesOnHint"));
  form(view, t("join"), [field, shareLabel], { label: t("apply"), run });
}
