/** What a widget has to tell its user. It stands under the bar, or at the top of whatever part is in sight. */
import { onAbort } from "../link/events";
import { type Child, h } from "./dom";
import type { Common } from "./words";
import "./notices.css";

export interface Notice {
  /** Plain words, in the interface's language. */
  text: string;
  /** Python's own words, which are shown only when asked for. */
  detail?: string;
  action?: { label: string; run(): void };
  /** For a warning that tells of nothing wrong, and so is not drawn in red. */
  calm?: boolean;
}

/** A "status" floats over the page until it is withdrawn. A "warning" has a row, and can be dismissed. */
export type NoticeKind = "status" | "warning";

/** A notice's text, and its detail behind a disclosure. */
export function noticeText(t: Common, { text, detail }: Notice): Child[] {
  const disclosure = h(
    "details.xw-detail",
    {},
    h("summary", {}, t("details")),
    h("div", { lang: "en" }, detail),
  );
  return [text, detail && disclosure];
}

export class Notices {
  private readonly lists = {
    warning: h("div"),
    status: h("div.xw-statuses", { role: "status" }),
  };
  readonly el = h("div.xw-notice", {}, this.lists.warning, this.lists.status);
  /** By topic. A dismissed notice keeps its entry, so that saying the same again does not bring it back. */
  private readonly shown = new Map<string, { content: string; el: HTMLElement }>();
  private readonly sight = new IntersectionObserver((entries) => this.follow(entries[entries.length - 1]));

  /** `refocus` is called when a button that had the keyboard goes away. */
  constructor(
    private readonly t: Common,
    private readonly refocus: () => void,
    signal: AbortSignal,
  ) {
    addEventListener("scroll", () => this.shown.size && this.locate(), { capture: true, signal });
    onAbort(signal, () => this.sight.disconnect());
  }

  /** Show a notice in place of the last one on its topic. With none, withdraw that. */
  set(topic: string, kind: NoticeKind, notice?: Notice): void {
    const content = notice ? [notice.text, notice.detail, notice.action?.label].join("\n") : undefined;
    const old = this.shown.get(topic);
    if (old?.content === content) return;
    if (old) this.remove(old.el);
    this.shown.delete(topic);
    if (!notice || !content) return;
    this.shown.set(topic, { content, el: this.lists[kind].appendChild(this.draw(kind, notice)) });
    this.locate();
  }

  private draw(kind: NoticeKind, notice: Notice): HTMLElement {
    const { t } = this;
    const { action } = notice;
    const dismiss = { "aria-label": t("dismiss"), title: t("dismiss"), onclick: () => this.remove(el) };
    const el: HTMLElement = h(
      `div.xw-${kind}${notice.calm ? ".xw-calm" : ""}`,
      // A press on a button or on the disclosure leaves the keyboard in the grid. Text can be selected.
      {
        role: kind === "warning" && "alert",
        onmousedown: (event: Event) =>
          (event.target as Element).closest("button, summary") && event.preventDefault(),
      },
      h("div", {}, ...noticeText(t, notice)),
      action && h("button.xw-notice-action", { onclick: () => action.run() }, action.label),
      kind === "warning" && h("button.xw-dismiss", dismiss),
    );
    return el;
  }

  private remove(el: HTMLElement): void {
    if (el.matches(":focus-within")) this.refocus();
    el.remove();
  }

  /** Keep the notices in sight. Hosts put an output in a box where `position: sticky` does nothing. */
  private locate(): void {
    this.sight.disconnect();
    if (this.el.parentElement) this.sight.observe(this.el.parentElement);
  }

  private follow({ boundingClientRect: whole, intersectionRect: visible }: IntersectionObserverEntry): void {
    const hidden = visible.height ? visible.top - whole.top : 0;
    // A status hangs half above the warnings' lower edge, so it needs some room over it.
    const room = this.el.offsetHeight ? 0 : 16;
    this.el.style.translate = `0 ${Math.max(0, hidden + room - this.el.offsetTop)}px`;
  }
}
