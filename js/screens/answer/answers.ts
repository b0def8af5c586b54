/** The answers of a finished puzzle. Each stands beside its clue, and opens its history or a dictionary. */
import type { Game } from "../../game/game";
import type { Word } from "../../game/puzzle";
import { within } from "../../link/events";
import type { Command } from "../../ui/commands";
import { dialog } from "../../ui/dialog";
import { outLink } from "../../ui/dom";
import type { App } from "../app";
import { hasRecord } from "../stats/record";
import { words } from "../stats/words";
import { type Card, cardView } from "./card";

export class Answers {
  private asking: AbortController | undefined;

  constructor(
    private readonly app: App,
    private readonly game: Game,
    private readonly signal: AbortSignal,
  ) {}

  /** A word's answer as a link to the dictionary. Where there is a record, a plain click opens its history. */
  link(word: Word, className: string): HTMLElement {
    const answer = this.answerOf(word);
    const link = outLink(this.dictionary(answer), answer);
    link.className = className;
    if (hasRecord(this.app)) {
      link.ariaHasPopup = "dialog";
      link.title = words(this.app.shell.lang)("answer");
      link.onclick = (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        this.open(word);
      };
    }
    return link;
  }

  /** Opens the selected word's history. It has the key of Hint, which is off when this is on. */
  command(): Command {
    const { solve, cursor } = this.game;
    const t = words(this.app.shell.lang);
    return {
      label: t("answer"),
      keys: ["Mod+I"],
      run: () => cursor.word && this.open(cursor.word),
      off: () => (solve.finished ? undefined : t("answer_not_yet")),
    };
  }

  /** Show a word's history. Spoilers are asked for each time, so that no later click gives any away. */
  private open(word: Word, spoilers = false): void {
    const { shell, link, play } = this.app;
    const t = words(shell.lang);
    const answer = this.answerOf(word);
    this.asking?.abort();
    this.asking = within(this.signal);
    const { signal } = this.asking;
    const show = (card: Card) => {
      // A busy kernel may answer when the user has gone on to something else.
      if (signal.aborted || !shell.hasFocus || shell.dialogs) return;
      const all = { label: t("spoilers"), run: () => this.open(word, true) };
      const choices = [...(card.held_back ? [all] : []), { label: shell.t("close"), main: true }];
      const view = cardView(card, outLink(this.dictionary(answer), `${t("dictionary")} ↗`));
      signal.addEventListener("abort", dialog(shell, card.answer, [view], choices));
    };
    if (!shell.hasFocus) shell.refocus();
    play.flush();
    link.ask<Card>("answer", { word: answer, lang: shell.lang, spoilers }, { signal }).then(show, shell.fail);
  }

  private answerOf(part: Word): string {
    const { puzzle, solve, cursor } = this.game;
    const word = (part.partOf && cursor.byId.get(part.partOf)) || part;
    const reading = (place: number) => {
      const entry = puzzle.answers?.[place] || solve.letters[place];
      return /^[^/]+\/[^/]+$/.test(entry) ? entry.split("/")[word.direction === "across" ? 0 : 1] : entry;
    };
    return word.squares.map(reading).join("");
  }

  private dictionary(answer: string): string {
    const lang = /^[a-z]{2,3}\b/.exec(this.game.puzzle.lang.toLowerCase())?.[0] ?? "en";
    return `https://${lang}.wiktionary.org/wiki/${encodeURIComponent(answer.toLocaleLowerCase(lang))}`;
  }
}
