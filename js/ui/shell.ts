/** The frame that every widget is drawn in: its bar, its notices and its body. */
import { Emitter, onAbort } from "../link/events";
import type { Failure, Link } from "../link/link";
import { type Command, commandFor, isHeldDown, isMac } from "./commands";
import { attribute, embedFrame, focus, focused, h } from "./dom";
import { Errors } from "./errors";
import { type Circumstances, explain } from "./failures";
import { hideKeysFromHost, NO_SHORTCUTS } from "./focus";
import { type Notice, Notices } from "./notices";
import { followTheme } from "./theme";
import { type Common, common, type Lang } from "./words";
import "./theme.css";
import "./shell.css";

const NARROW = 640;
const PHONE = 420;
const TINY = 300;
const FLASH_MS = 6000;

export class Shell {
  readonly t: Common;
  readonly tabs = h("div.xw-tabs");
  readonly actions = h("div.xw-actions");
  readonly bar = h("div.xw-bar", {}, this.tabs, this.actions);
  readonly body = h("div.xw-body");
  readonly root: HTMLElement;
  /** The root's width, whenever it or `warningsHeight` changes. A view that is off screen keeps its last one. */
  readonly resized = new Emitter<number>();
  readonly themeChanged = new Emitter<boolean>();
  /** A dialog has opened or closed. */
  readonly dialogChanged = new Emitter();
  /** Gives the keyboard to the screen that is on show. */
  refocus = (): void => focus(this.root);
  width = 0;
  /** On a touch screen, the height of the warnings, which float over the top of what is in sight. */
  warningsHeight = 0;
  dialogs = 0;
  /** Leaves the widget. Tab cannot, since it walks the clues. */
  readonly leave: Command;
  private readonly notices: Notices;
  private readonly errors: Errors;
  private readonly exit: HTMLElement = h("span.xw-exit", {
    onblur: () => attribute(this.exit, "tabindex", false),
  });
  private flashing: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly link: Link,
    readonly lang: Lang,
    readonly signal: AbortSignal,
  ) {
    this.t = common(lang);
    this.notices = new Notices(this.t, () => this.refocus(), signal);
    this.errors = new Errors(this.notices, link, signal);
    const attributes = { lang, tabindex: -1, [NO_SHORTCUTS]: "true" };
    this.root = h("div.xw-crossword", attributes, this.bar, this.notices.el, this.body, this.exit);
    this.leave = {
      label: this.t("leave"),
      keys: [isMac ? "Ctrl+M" : "Mod+M"],
      run: () => this.leaveWidget(),
    };
    hideKeysFromHost(this.root);
    // Captured, since menus, dialogs and fields keep their keys to themselves.
    const onKey = (event: KeyboardEvent) => this.runKey([this.leave], event) && event.stopPropagation();
    this.root.addEventListener("keydown", onKey, { capture: true });
    followTheme((dark) => {
      this.root.dataset.theme = dark ? "dark" : "light";
      this.themeChanged.emit(dark);
    }, signal);
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.measure()));
    observer.observe(this.root);
    onAbort(signal, () => observer.disconnect());
    link.failures.on((failure) => this.fail(failure), signal);
  }

  /** The width that a screen has for its parts. */
  get bodyWidth(): number {
    return (this.width || 900) - 2 * this.padding;
  }

  private get padding(): number {
    if (!this.width || this.width >= NARROW) return 18;
    return this.width < PHONE ? 6 : 10;
  }

  get dark(): boolean {
    return this.root.dataset.theme === "dark";
  }

  /** Whether the keyboard is in the widget. Nothing may take focus unless it is. */
  get hasFocus(): boolean {
    return this.root.contains(focused(this.root));
  }

  /** Say how things stand on `topic`, until that is replaced, or withdrawn with no text. */
  say(topic: string, text?: string | false, action?: Notice["action"]): void {
    this.notices.set(topic, "status", text ? { text, action } : undefined);
  }

  /** Say something for a few seconds. This is for news that does no harm if it is missed. */
  flash(text: string): void {
    clearTimeout(this.flashing);
    this.say("flash", text);
    this.flashing = setTimeout(() => this.say("flash"), FLASH_MS + text.length * 50);
  }

  /** Warn of a state of affairs, until the user dismisses the warning or it is withdrawn with no notice. */
  warn(topic: string, notice?: Notice | false): void {
    this.notices.set(topic, "warning", notice || undefined);
  }

  /** Tell of something that has just gone wrong. It stays until it is dismissed, or `request` succeeds. */
  error(notice: Notice, request?: string): void {
    this.errors.show(notice, request);
  }

  /** Withdraw the errors, when the user leaves the screen that they were about. */
  clearErrors(): void {
    this.errors.clear();
  }

  /** Show why a request failed: `link.ask("name").catch(shell.fail)`. */
  readonly fail = (failure: Failure, circumstances?: Circumstances): void => {
    if (failure.kind !== "Cancelled") this.error(explain(this, failure, circumstances), failure.request);
  };

  run(command: Command): void {
    const reason = command.off?.();
    if (reason) this.flash(reason);
    else command.run();
  }

  /** Run the command that a key stands for. False if there is none. */
  runKey(commands: Command[], event: KeyboardEvent): boolean {
    const command = commandFor(commands, event);
    if (!command) return false;
    event.preventDefault();
    if (!isHeldDown(event)) this.run(command);
    return true;
  }

  measure(): void {
    const width = this.root.clientWidth;
    const warningsHeight = this.root.hasAttribute("data-touch") ? this.notices.el.offsetHeight : 0;
    if (!width || (width === this.width && warningsHeight === this.warningsHeight)) return;
    this.width = width;
    this.warningsHeight = warningsHeight;
    this.root.style.setProperty("--warnings", `${warningsHeight}px`);
    attribute(this.root, "data-narrow", width < NARROW);
    attribute(this.root, "data-tiny", width < TINY);
    this.root.style.setProperty("--padding", `${this.padding}px`);
    this.resized.emit(width);
  }

  /** Move focus to the notebook's cell if the host allows, or else to the end of the widget or its frame. */
  private leaveWidget(): void {
    const frame = embedFrame();
    frame?.after(this.exit);
    // In a shadow root, Tab from what is no tab stop goes back to the widget's start.
    this.exit.tabIndex = 0;
    focus(this.exit);
    focus((frame ?? this.root).closest(".jp-Cell"));
  }
}
