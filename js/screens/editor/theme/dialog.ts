/** The dialog that begins a new draft round a theme. Python searches a slice at a time, while this asks. */
import type en from "../../../../xwidget/locales/en/theme.json";
import { randomName, within } from "../../../link/events";
import type { Failure } from "../../../link/link";
import { dialog } from "../../../ui/dialog";
import { type Child, fill, h, setText } from "../../../ui/dom";
import { explain } from "../../../ui/failures";
import { noticeText } from "../../../ui/notices";
import { catalogue, LANGUAGES } from "../../../ui/words";
import type { EditorContext } from "../context";
import { words as fillWords } from "../fill/words";
import { area, input, labelled, row, select } from "../form";
import { drawPreview, emptyGrid, type ThemeGrid } from "./preview";
import "./theme.css";

type Key = keyof typeof en;
export const themeWords = catalogue<Key>("theme");

const SIZES = {
  american: [11, 13, 15, 17, 21],
  british: [11, 13, 15],
  kare: [8, 10, 12],
};
const SECONDS = 30;

interface Refusal {
  faults?: { code: Key; slots: Record<string, string | number> }[];
}
interface Step extends Refusal {
  found: boolean;
  seconds: number;
  tried: number;
  grid: ThemeGrid | null;
}

/** Each editor keeps its dialog, so that what was typed and found is there when it is opened again. */
const kept = new WeakMap<EditorContext, ThemeDialog>();

export function themeDialog(view: EditorContext): void {
  const opened = kept.get(view) ?? new ThemeDialog(view);
  kept.set(view, opened);
  opened.open();
}

class ThemeDialog {
  private readonly entries = area(5);
  private readonly minScore = input(50, { type: "number", step: "any" });
  private readonly preview = h("div.xw-theme-preview", { role: "img" });
  private readonly progress = h("progress");
  private readonly outcome = h("div.xw-outcome", { role: "status" });
  private readonly make = h("button.xw-button", { onclick: (event: MouseEvent) => this.press(event) });
  private readonly take = h("button.xw-button", { onclick: () => this.takeGrid() });
  private kind = select([]);
  private lang = select([]);
  private close = () => {};
  private running: AbortController | undefined;
  private found: { token: string; grid: ThemeGrid; list: string } | undefined;
  private seed = 0;
  private isLangChosen = false;

  constructor(private readonly view: EditorContext) {}

  private get t() {
    return themeWords(this.view.shell.lang);
  }

  private get chosen() {
    const [style, size] = this.kind.value.split(" ");
    return { style, size: Number(size), lang: this.lang.value };
  }

  open(): void {
    const { t } = this;
    const { shell, sync } = this.view;
    const say = fillWords(shell.lang);
    const own = sync.draft.state.texts.lang;
    const kinds = Object.entries(SIZES).flatMap(([style, sizes]) =>
      sizes.map((size): [string, string] => [
        `${style} ${size}`,
        `${say(style as keyof typeof SIZES)} ${size}×${size}`,
      ]),
    );
    const languages = { [own]: own, en: LANGUAGES.en, tr: LANGUAGES.tr };
    this.kind = select(kinds, this.kind.value || "american 15");
    this.lang = select(Object.entries(languages), this.entries.value ? this.lang.value : own);
    const { entries, kind, lang, minScore, preview, progress } = this;
    kind.onchange = () => {
      // As in Python, a kare is Turkish, until the setter chooses a language.
      if (!this.isLangChosen) lang.value = this.chosen.style === "kare" ? "tr" : own;
    };
    lang.onchange = () => {
      this.isLangChosen = true;
    };
    entries.dir = preview.dir = "auto";
    progress.ariaLabel = t("searching");
    preview.ariaLabel = t("preview");
    const fields = h(
      "div.xw-theme-fields",
      { oninput: () => this.forget() },
      labelled(t("entries"), entries, t("entriesHint")),
      row(labelled(t("kind"), kind), labelled(t("language"), lang), labelled(say("minScore"), minScore)),
    );
    const cancel = h("button.xw-button", { onclick: () => this.close() }, shell.t("cancel"));
    const buttons = h("div.xw-buttons", {}, cancel, this.make, this.take);
    const foot = h("div.xw-form-foot", {}, this.outcome, buttons);
    const sides = h("div.xw-theme-sides", {}, fields, h("div.xw-theme-result", {}, preview, progress));
    this.rest();
    this.close = dialog(shell, t("title"), [h("div.xw-form.xw-theme", {}, sides, foot)], []);
    const open = within(shell.signal);
    shell.dialogChanged.on(() => {
      if (foot.isConnected) return;
      open.abort();
      this.running?.abort();
      if (this.take.ariaBusy) shell.link.cancel();
    }, open.signal);
  }

  private press(event: MouseEvent): void {
    if (event.detail > 1) return; // a double click would stop what it began
    if (this.running) this.rest(this.t("stopped"));
    else this.search();
  }

  /** The grid on show is of the fields as they were. */
  private forget(): void {
    this.found = undefined;
    this.seed = 0;
    this.rest();
  }

  private async search(): Promise<void> {
    const { t, progress } = this;
    const { shell, sync } = this.view;
    const token = randomName();
    this.running = within(shell.signal);
    const { signal } = this.running;
    progress.removeAttribute("value");
    this.draw(h("span.xw-muted", {}, t("searching")));
    progress.scrollIntoView({ block: "nearest" }); // on a phone, the grid is under the fields
    try {
      await sync.settle(signal);
      const asked = {
        entries: this.entries.value,
        min_score: Number(this.minScore.value),
        seed: this.seed++,
      };
      const args = { token, ...asked, ...this.chosen };
      const begun = await shell.link.ask<Refusal & { list: string }>("theme_begin", args, { signal });
      if (signal.aborted) return;
      if (begun.faults) return this.refuse(begun);
      for (;;) {
        const step = await shell.link.ask<Step | null>("theme_step", { token }, { signal });
        if (signal.aborted) return;
        if (!step) return this.rest(t("stopped"));
        if (step.faults) return this.refuse(step);
        if (step.found && step.grid) {
          this.found = { token, grid: step.grid, list: begun.list };
          return this.rest();
        }
        if (step.seconds >= SECONDS) return this.rest(t("notFound", { seconds: SECONDS }));
        progress.value = step.seconds / SECONDS;
        if (step.grid) drawPreview(this.preview, step.grid);
      }
    } catch (failure) {
      if (!signal.aborted) this.fail(failure as Failure);
    }
  }

  private async takeGrid(): Promise<void> {
    if (!this.found || this.take.ariaBusy) return;
    this.rest(h("span.xw-muted", {}, this.view.shell.t("waiting")));
    this.take.ariaBusy = "true";
    try {
      await this.view.sync.replace("theme_take", { token: this.found.token });
      this.take.ariaBusy = null;
      this.close();
      this.view.shell.flash(this.t("taken"));
    } catch (failure) {
      this.take.ariaBusy = null;
      if ((failure as Failure).kind !== "Cancelled") this.fail(failure as Failure);
    }
  }

  private refuse({ faults = [] }: Refusal): void {
    this.rest(...faults.map(({ code, slots }) => h("div.xw-theme-fault", {}, this.t(code, slots))));
  }

  private fail(failure: Failure): void {
    const { shell } = this.view;
    this.rest(...noticeText(shell.t, explain(shell, failure)));
  }

  /** End any search, and show the last grid that was found. With no `message`, its figures are said. */
  private rest(...message: Child[]): void {
    this.running?.abort();
    this.running = undefined;
    drawPreview(this.preview, this.found?.grid ?? emptyGrid(this.chosen.size));
    if (message.length || !this.found) this.draw(...message);
    else {
      const { grid, list } = this.found;
      const figures = this.t("figures", { words: grid.words, blocks: grid.blocks });
      this.draw(figures, list && h("span.xw-muted", {}, ` ${this.t("list", { list })}`));
    }
  }

  private draw(...message: Child[]): void {
    const { t, make, take, running, found } = this;
    setText(make, running ? fillWords(this.view.shell.lang)("stop") : t(found ? "another" : "make"));
    setText(take, t("take"));
    take.toggleAttribute("disabled", !found);
    make.classList.toggle("xw-main", !found);
    take.classList.toggle("xw-main", !!found);
    this.progress.style.visibility = running ? "" : "hidden";
    fill(this.outcome, ...message);
  }
}
