/** The Fill button and its options. The search runs in Python a slice at a time, for as long as this asks. */
import { randomName, within } from "../../../link/events";
import type { Failure } from "../../../link/link";
import { type Child, fill, h, setText } from "../../../ui/dom";
import { explain } from "../../../ui/failures";
import { keepFocus } from "../../../ui/menu";
import { noticeText } from "../../../ui/notices";
import type { EditorContext } from "../context";
import { select } from "../form";
import type { Square } from "../state";
import { type Region, SCOPES, type Scope } from "./region";
import { fillKey, type Step } from "./state";
import type { Words } from "./words";

const SECONDS = 10;

export class SearchControls {
  readonly el: HTMLElement;
  /** The squares of the words at which the last search failed. */
  blamed: number[] = [];
  private readonly button: HTMLElement;
  private readonly scope: HTMLSelectElement;
  private readonly progress: HTMLProgressElement;
  private readonly outcome = h("div.xw-fill-outcome", { role: "status" });
  private running: AbortController | undefined;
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
    const onclick = () => (this.running ? this.stop(t("stopped")) : this.begin([]));
    this.button = h("button.xw-button.xw-main", { onmousedown: keepFocus, onclick });
    this.scope = select(SCOPES.map((name) => [name, t(name)]));
    this.scope.ariaLabel = t("scope");
    this.scope.onchange = () => view.drawAfter(() => this.choose(this.scope.value as Scope));
    this.progress = h("progress", { "aria-label": t("filling") });
    const row = h("div.xw-fill-row", {}, this.button, this.scope, scoreField);
    this.el = h("div", {}, row, this.progress, this.outcome);
  }

  draw(): void {
    this.dropIfOutdated();
    setText(this.button, this.t(this.running ? "stop" : "start"));
    this.progress.hidden = !this.running;
  }

  /** Stop, and go back to the whole grid. */
  reset(): void {
    if (this.running) this.view.shell.flash(this.t("stopped"));
    this.stop();
    this.choose("wholeGrid");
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

  /** Begin a search. `again` are the squares of the last fill, which this one is to replace. */
  private begin(again: Square[]): void {
    const token = randomName();
    this.key = "";
    this.follow(token, SECONDS, async () => {
      const { controller, sync } = this.view;
      const { draft } = controller;
      const chosen = this.region.places;
      const region = again.length ? again : (chosen?.map((place) => draft.square(place)) ?? null);
      if (region?.length === 0) return this.stop(this.t("noRegion"));
      this.key = fillKey(draft);
      await sync.ask("fill_begin", { token, region, again, min_score: this.minScore(), seed: this.seed++ });
    });
  }

  /**
   * Ask for slices of the search until it ends, or has run for `limit` seconds in all.
   *
   * An undo may be on its way to Python at either end, so the grid is looked at only once it has settled.
   */
  private async follow(token: string, limit: number, prepare?: () => Promise<void>): Promise<void> {
    const { shell, sync } = this.view;
    const running = within(shell.signal);
    const { signal } = running;
    this.running = running;
    this.progress.removeAttribute("value");
    this.say();
    this.view.draw();
    try {
      await sync.settle(signal);
      await prepare?.();
      let step: Step | null;
      do {
        step = await shell.link.ask<Step | null>("fill_step", { token }, { signal });
        if (signal.aborted) return;
        this.progress.value = step?.progress ?? 0;
      } while (step?.status === "out of time" && step.seconds < limit);
      await sync.settle(signal);
      this.dropIfOutdated(); // nothing is drawn while another screen is on show
      if (signal.aborted) return;
      this.stop(step ? undefined : this.t("stopped"));
      if (step) this.conclude(step, () => this.follow(token, 3 * limit));
    } catch (failure) {
      if (!signal.aborted) this.stop(...noticeText(shell.t, explain(shell, failure as Failure)));
    }
    this.view.draw();
  }

  private conclude({ status, where, squares, letters, seconds }: Step, goOn: () => void): void {
    const { t, view } = this;
    const action = (label: string, onclick: () => void) =>
      h("button.xw-link", { onmousedown: keepFocus, onclick }, label);
    if (status === "filled" && squares.length) {
      this.key = "";
      view.sync.make({ kind: "write", layer: "solution", squares, letters });
      this.key = fillKey(view.controller.draft);
      this.say(
        t("filled", { n: squares.length }),
        " ",
        action(t("another"), () => this.begin(squares)),
      );
    } else if (status === "filled") this.say(t("nothingEmpty"));
    else {
      const failed = view.controller.draft.numbering.words.filter(({ id }) => where.includes(id));
      const named = { words: where.join(", "), seconds: Math.round(seconds) };
      if (status === "impossible") this.say(t("impossible", named));
      else this.say(t("outOfTime", named), " ", action(t("goOn"), goOn));
      this.blamed = failed.flatMap((word) => word.squares);
    }
  }

  private stop(...message: Child[]): void {
    this.running?.abort();
    this.running = undefined;
    this.say(...message);
    setText(this.button, this.t("start"));
    this.progress.hidden = true;
  }

  private say(...message: Child[]): void {
    const hadFocus = this.outcome.matches(":focus-within");
    this.blamed = [];
    fill(this.outcome, ...message);
    if (hadFocus) this.view.focus();
  }
}
