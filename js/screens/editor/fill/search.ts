/** The Fill and Improve buttons. A search runs in Python a slice at a time, for as long as this asks. */
import { randomName, within } from "../../../link/events";
import type { Failure } from "../../../link/link";
import { type Child, fill, h, outLink, setText } from "../../../ui/dom";
import { explain } from "../../../ui/failures";
import { keepFocus } from "../../../ui/menu";
import { noticeText } from "../../../ui/notices";
import type { EditorContext } from "../context";
import { linkButton, select } from "../form";
import { type Region, SCOPES, type Scope } from "./region";
import { fillKey, type Letters, type Step, type WrittenWord } from "./state";
import type { Words } from "./words";

const SECONDS = 10;
const FREE_LIST = "https://github.com/Crossword-Nexus/collaborative-word-list";

/** One kind of search: how it begins, and what is said of each way in which it can end. */
interface Job {
  begin(common: { token: string; seed: number }): Promise<unknown>;
  filled(step: Step): Child[];
  impossible(step: Step): string;
  outOfTime(step: Step): string;
  /** Whether its failure is reason to try a larger word list. */
  needsWords?: boolean;
}

export class SearchControls {
  readonly el: HTMLElement;
  /** The squares of the words at which the last search failed. */
  blamed: number[] = [];
  /** The squares whose written letters the last search changed. */
  changed: number[] = [];
  private readonly button: HTMLElement;
  private readonly improveButton: HTMLButtonElement;
  private readonly scope: HTMLSelectElement;
  private readonly progress: HTMLProgressElement;
  private readonly outcome = h("div.xw-fill-outcome", { role: "status" });
  private running: AbortController | undefined;
  /** Ends the running search with the fill that it has found so far, if it has one. */
  private settleFor: (() => void) | undefined;
  private seed = 0;
  /** The grid that the running search, or the outcome on show, is about. */
  private key = "";

  constructor(
    private readonly view: EditorContext,
    private readonly t: Words,
    private readonly region: Region,
    private readonly minScore: () => number,
    scoreField: HTMLElement,
  ) {
    const startOrStop = (event: MouseEvent) => {
      if (event.detail > 1) return; // a double click would stop what it began
      if (!this.running) this.fillRegion();
      else if (this.settleFor) this.settleFor();
      else this.stop(t("stopped"));
    };
    this.button = h("button.xw-button.xw-main", { onmousedown: keepFocus, onclick: startOrStop });
    this.improveButton = h(
      "button.xw-button",
      { onmousedown: keepFocus, onclick: () => this.improve(), title: t("improveHint") },
      t("improve"),
    );
    this.scope = select(SCOPES.map((name) => [name, t(name)]));
    this.scope.ariaLabel = t("scope");
    this.scope.onchange = () => view.drawAfter(() => this.choose(this.scope.value as Scope));
    this.progress = h("progress", { "aria-label": t("filling") });
    const row = h("div.xw-fill-row.xw-buttons", {}, this.button, this.scope, this.improveButton, scoreField);
    this.el = h("div", {}, row, this.progress, this.outcome);
  }

  draw(): void {
    this.dropIfOutdated();
    this.drawButtons();
  }

  /** Stop, and go back to the whole grid. */
  reset(): void {
    if (this.running) this.view.shell.flash(this.t("stopped"));
    this.stop();
    this.choose("wholeGrid");
  }

  /** Take a written word out, and change as few others as can be. */
  refill({ id, word }: WrittenWord): void {
    const { t, view } = this;
    this.begin({
      begin: (common) =>
        view.sync.ask("refill_begin", { ...common, word: id, min_score: this.minScore(), seconds: SECONDS }),
      filled: ({ changes }) => [t("replaced", { word, n: Object.keys(changes).length })],
      impossible: () => t("irreplaceable", { word }),
      outOfTime: ({ seconds }) => t("notReplaced", { word, seconds: Math.round(seconds) }),
    });
  }

  private improve(): void {
    const { t, view } = this;
    const format = new Intl.NumberFormat(view.shell.lang, {
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    });
    this.begin({
      begin: (common) => view.sync.ask("improve_begin", { ...common, seconds: SECONDS }),
      filled: ({ changes, meanScores }) => {
        const [before, after] = (meanScores ?? []).map(format.format);
        return [t("improved", { n: Object.keys(changes).length, before, after })];
      },
      impossible: () => t("best"),
      outOfTime: ({ seconds }) => t("notImproved", { seconds: Math.round(seconds) }),
    });
  }

  /** Fill the chosen squares or, in place of the `earlier` fills of some squares, fill those another way. */
  private fillRegion(earlier: Letters[] = []): void {
    const { t, view } = this;
    const named = ({ where, seconds }: Step) => ({ words: where.join(", "), seconds: Math.round(seconds) });
    this.begin({
      begin: async (common) => {
        const chosen = this.region.places?.map((place) => view.controller.draft.square(place));
        const region = earlier[0]?.squares ?? chosen ?? null;
        if (region?.length === 0) return this.stop(t("noRegion"));
        const [banned] = earlier.length ? [] : await view.sync.ask<WrittenWord[]>("fill_banned", { region });
        if (!banned)
          return view.sync.ask("fill_begin", { ...common, region, earlier, min_score: this.minScore() });
        const replace = linkButton(t("replaceIt"), () => this.refill(banned));
        this.stop(t("stillBanned", { word: banned.word }), " ", replace);
      },
      filled: ({ squares, letters }) => {
        if (!squares.length) return [t("nothingEmpty")];
        const another = linkButton(t("another"), () => this.fillRegion([...earlier, { squares, letters }]));
        return [t("filled", { n: squares.length }), " ", another];
      },
      impossible: (step) => (earlier.length ? t("noOther") : t("impossible", named(step))),
      outOfTime: (step) => t("outOfTime", named(step)),
      needsWords: !earlier.length,
    });
  }

  private begin(job: Job): void {
    const token = randomName();
    this.key = "";
    this.follow(job, token, SECONDS, () => {
      this.key = fillKey(this.view.controller.draft);
      return job.begin({ token, seed: this.seed++ });
    });
  }

  /**
   * Ask for slices of the search until it ends, or has run for `limit` seconds in all.
   *
   * An undo may be on its way to Python at either end, so the grid is looked at only once it has settled.
   */
  private async follow(
    job: Job,
    token: string,
    limit: number,
    prepare?: () => Promise<unknown>,
  ): Promise<void> {
    const { shell, sync } = this.view;
    this.stop();
    const running = within(shell.signal);
    const { signal } = running;
    const end = async (step: Step | null) => {
      await sync.settle(signal);
      this.dropIfOutdated(); // nothing is drawn while another screen is on show
      if (signal.aborted) return;
      this.stop(step ? undefined : this.t("stopped"));
      if (step) this.conclude(job, step, () => this.follow(job, token, 3 * limit));
      this.view.draw();
    };
    const fail = (failure: unknown) => {
      if (!signal.aborted) this.stop(...noticeText(shell.t, explain(shell, failure as Failure)));
      this.view.draw();
    };
    this.running = running;
    this.progress.removeAttribute("value");
    this.view.draw();
    try {
      await sync.settle(signal);
      await prepare?.();
      while (!signal.aborted) {
        const step = await shell.link.ask<Step | null>("fill_step", { token }, { signal });
        if (signal.aborted) return;
        if (!step || step.finished || step.seconds >= limit) return await end(step);
        this.progress.value = step.progress;
        if (step.status === "filled") this.settleFor = () => end(step).catch(fail);
      }
    } catch (failure) {
      fail(failure);
    }
  }

  private conclude(job: Job, step: Step, goOn: () => void): void {
    const { t, view } = this;
    const { status, where, squares, letters, changes } = step;
    const { draft } = view.controller;
    if (status === "filled") {
      this.key = "";
      if (squares.length)
        view.sync.make({ kind: "write", layer: "solution", squares, letters, respell: true });
      this.key = fillKey(view.controller.draft);
      this.say(...job.filled(step));
      if (Object.keys(changes).length) this.changed = squares.flatMap((square) => draft.place(square) ?? []);
      return;
    }
    const advice =
      job.needsWords &&
      /^en\b/.test(draft.texts.lang) &&
      h("div.xw-muted", {}, t("freeList"), " ", outLink(FREE_LIST, "Collaborative Word List"));
    if (status === "impossible") this.say(job.impossible(step), advice);
    else this.say(job.outOfTime(step), " ", linkButton(t("goOn"), goOn), advice);
    this.blamed = draft.numbering.words
      .filter(({ id }) => where.includes(id))
      .flatMap((word) => word.squares);
  }

  private dropIfOutdated(): void {
    if (!this.key || this.key === fillKey(this.view.controller.draft)) return;
    this.key = "";
    if (this.running) this.stop(this.t("gridChanged"));
    else this.say();
  }

  private choose(scope: Scope): void {
    this.scope.value = scope;
    this.region.choose(scope);
    this.say();
  }

  private stop(...message: Child[]): void {
    this.running?.abort();
    this.running = this.settleFor = undefined;
    this.say(...message);
    this.drawButtons();
  }

  private drawButtons(): void {
    setText(this.button, this.t(this.running ? "stop" : "start"));
    this.improveButton.disabled = !!this.running || !this.view.controller.draft.solution.some(Boolean);
    this.progress.hidden = !this.running;
  }

  private say(...message: Child[]): void {
    const hadFocus = this.outcome.matches(":focus-within");
    this.blamed = [];
    this.changed = [];
    fill(this.outcome, ...message);
    if (hadFocus) this.view.focus();
  }
}
