import { Cursor, type Step } from "./cursor";
import type { Word } from "./puzzle";

/** An exercise's cursor. It skips nothing and never leaves a word unasked, so it can be followed by ear. */
export class ExerciseCursor extends Cursor {
  /** The clue after or before this one. Beyond either end there is none. */
  neighbour(step: Step): Word | undefined {
    return this.word && this.order[this.order.indexOf(this.word) + step];
  }

  /** Answers have only letters, and digits if the exercise says so. Anything else is passed over. */
  override takes(letter: string): boolean {
    return /^[\p{L}\p{M}]/u.test(letter) || (!!this.shape.digits && /^\p{Nd}$/u.test(letter));
  }

  override toWord(word: Word, place = word.squares[0]): void {
    super.toWord(word, place);
  }

  override nextWord(step: Step): void {
    this.toWord(this.neighbour(step) ?? this.order[step > 0 ? 0 : this.order.length - 1]);
  }

  override advance(): void {
    this.toIndex(this.index + 1);
  }

  override retreat(): void {
    this.toIndex(this.index - 1);
  }
}
