/** The Across and Down lists. */
import type { Direction, Word } from "../game/puzzle";
import { type Child, Highlight, h, styled, walk } from "../ui/dom";
import { keepFocus } from "../ui/menu";
import { cluePictures } from "./ornaments";
import "./clues.css";

const CHASE_MS = 300;

export const DIRECTIONS: Direction[] = ["across", "down"];

/** Turkish names Across by the way that it runs. */
export const headingKey = (direction: Direction, rtl = false) =>
  rtl && direction === "across" ? "acrossRtl" : direction;

export function clueText({ clue, enumeration, pictures }: Word): Child[] {
  return [...styled(clue), enumeration && ` (${enumeration})`, ...cluePictures(pictures)];
}

export interface ClueOptions {
  /** The lists' titles, across first. */
  headings: string[];
  /** The language of the clues. */
  lang: string;
  pick(word: Word): void;
  /** What a clue shows after its number. */
  text?(word: Word): Child[];
  /** Make both lists one tab stop, rather than one each. */
  oneStop?: boolean;
}

export class Clues {
  readonly el = h("div.xw-clues");
  readonly items = new Map<Word, HTMLElement>();
  private readonly current = new Highlight("xw-selected");
  private readonly crossing = new Highlight("xw-crosses");
  private readonly related = new Highlight("xw-named");
  private readonly stops = new Map<string, HTMLElement>();
  private readonly scrollers = new Map<Direction, Scroller>();
  private word: Word | undefined;
  private chased: Word | undefined;
  private chasing: ReturnType<typeof setTimeout> | undefined;

  constructor(
    words: Word[],
    private readonly options: ClueOptions,
  ) {
    const { headings, lang, text = clueText } = options;
    DIRECTIONS.forEach((direction, index) => {
      const list = h("ol", { "aria-label": headings[index], lang });
      for (const word of words.filter((word) => word.direction === direction)) {
        const parts = [h("b", {}, word.label), h("span", { dir: "auto" }, ...text(word))];
        this.items.set(
          word,
          list.appendChild(h("li.xw-clue", { tabindex: -1, "data-word": word.id }, ...parts)),
        );
        if (!this.stops.has(this.stopOf(word))) this.moveStop(word);
      }
      this.scrollers.set(direction, new Scroller(list));
      const heading = h("div.xw-heading", { "aria-hidden": "true" }, headings[index]);
      if (list.firstChild) this.el.append(h("div.xw-list", {}, heading, list));
    });
    this.el.onmousedown = keepFocus;
    this.el.onclick = (event) => {
      const word = this.wordAt(event);
      if (word && !(event.target as Element).closest("a")) options.pick(word);
    };
    this.el.onkeydown = (event) => this.key(event);
  }

  /** Mark the current clue, the one that crosses it and those that it names, and scroll to the first two. */
  select(word: Word | undefined, crossing: Word | undefined, related: Word[] = []): void {
    if (word !== this.word) {
      if (this.word) this.items.get(this.word)?.removeAttribute("aria-current");
      if (word) this.moveStop(word)?.setAttribute("aria-current", "true");
      this.current.set(this.itemsOf([word]));
      this.related.set(this.itemsOf(related));
      this.word = word;
    }
    this.crossing.set(this.itemsOf([crossing]));
    this.scrollTo(word);
    // The crossing clue changes with every key, and a list that chased it would never be still.
    this.chased = crossing?.direction === word?.direction ? undefined : crossing;
    this.chasing ??= setTimeout(() => {
      this.chasing = undefined;
      this.scrollTo(this.chased);
    }, CHASE_MS);
  }

  setDone(word: Word, done: boolean): void {
    const item = this.items.get(word);
    if (item && item.classList.contains("xw-done") !== done) item.classList.toggle("xw-done");
  }

  /** Measure the lists again, after they were laid out afresh. */
  remeasure(): void {
    for (const scroller of this.scrollers.values()) scroller.forget();
  }

  private scrollTo(word: Word | undefined): void {
    const item = word && this.items.get(word);
    if (item) this.scrollers.get(word.direction)?.show(item);
  }

  private itemsOf(words: (Word | undefined)[]): HTMLElement[] {
    return words.flatMap((word) => (word && this.items.get(word)) || []);
  }

  private wordAt({ target }: Event): Word | undefined {
    return [...this.items].find(([, item]) => item.contains(target as Node))?.[0];
  }

  private stopOf(word: Word): string {
    return this.options.oneStop ? "" : word.direction;
  }

  private moveStop(word: Word): HTMLElement | undefined {
    const item = this.items.get(word);
    if (!item) return undefined;
    this.stops.get(this.stopOf(word))?.setAttribute("tabindex", "-1");
    this.stops.set(this.stopOf(word), item);
    item.tabIndex = 0;
    return item;
  }

  private key(event: KeyboardEvent): void {
    const word = this.wordAt(event);
    if (!word || event.target !== this.items.get(word) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    const next = walk([...this.items.keys()], word, event.key);
    if (next) this.moveStop(next)?.focus();
    else if (event.key === "Enter" || event.key === " ") this.options.pick(word);
    else return;
    event.preventDefault();
  }
}

/** Scrolls one list, and never the notebook. It remembers where things are, since asking forces a layout. */
class Scroller {
  private places = new Map<HTMLElement, [top: number, bottom: number]>();
  private room: number | undefined;
  private top = 0;
  private shown: HTMLElement | undefined;

  constructor(private readonly list: HTMLElement) {
    list.onscroll = () => {
      this.top = list.scrollTop;
    };
  }

  forget(): void {
    this.places = new Map();
    this.room = this.shown = undefined;
  }

  show(item: HTMLElement): void {
    if (item === this.shown) return;
    this.shown = item;
    if (this.room === undefined) this.measure();
    const [top, bottom] = this.places.get(item) ?? [];
    if (top === undefined || bottom === undefined || !this.room) return;
    if (top >= this.top && bottom <= this.top + this.room) return;
    this.top = Math.max(0, top - Math.max(0, this.room - (bottom - top)) / 4);
    this.list.scrollTop = this.top;
  }

  private measure(): void {
    const { list } = this;
    this.room = list.clientHeight;
    this.top = list.scrollTop;
    if (list.scrollHeight <= this.room) return;
    for (const item of list.children as HTMLCollectionOf<HTMLElement>) {
      this.places.set(item, [item.offsetTop, item.offsetTop + item.offsetHeight]);
    }
  }
}
