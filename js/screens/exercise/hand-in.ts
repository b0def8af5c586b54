/** A handout's form: the student's name, Hand in, and the receipt with its code. None of it needs a kernel. */
import { confirm } from "../../ui/dialog";
import { fill, focus, h } from "../../ui/dom";
import { download } from "../../ui/files";
import { commandButton } from "../../ui/menu";
import type { ExerciseContext } from "./context";
import { isName, storedStudent, storeStudent, tidyName, workOf } from "./student";
import { submissionCode, submissionFile } from "./submission";
import { words } from "./words";

export class HandIn {
  readonly el: HTMLElement;
  private readonly name = h("input.xw-field", { maxlength: 200, autocomplete: "name", dir: "auto" });
  private readonly receipt = h("div.xw-receipt", { role: "status" });
  private handedIn: string | undefined;
  private saysOutdated = false;

  constructor(
    private readonly view: ExerciseContext,
    signal: AbortSignal,
  ) {
    const { shell, puzzle, play } = view;
    const t = words(shell.lang);
    const student = storedStudent(play);
    this.name.value = student?.name ?? puzzle.handIn?.student ?? "";
    this.handedIn = student?.handedIn;
    this.name.oninput = () => {
      this.remember();
      this.noteChanges();
    };
    this.name.onkeydown = ({ key, isComposing, repeat }) => {
      if (key === "Enter" && !isComposing && !repeat) this.submit();
    };
    const submit = commandButton(shell, { label: t("handIn"), run: () => this.submit() });
    submit.classList.add("xw-main");
    const leave = commandButton(shell, { label: t("someoneElse"), run: () => this.changeStudent() });
    const form = h("div.xw-hand-in", {}, h("label", {}, t("name"), this.name), submit, leave);
    this.el = h("div", {}, form, this.receipt);
    play.changed.on((places) => places.length && this.noteChanges(), signal);
    this.noteChanges();
  }

  private get studentName(): string {
    return tidyName(this.name.value);
  }

  private get state(): string {
    return workOf(this.view.play, this.name.value);
  }

  private remember(): void {
    storeStudent(this.view.play, { name: this.name.value, handedIn: this.handedIn });
  }

  private async submit(): Promise<void> {
    const { shell, puzzle, game } = this.view;
    const t = words(shell.lang);
    if (!isName(this.studentName)) {
      focus(this.name);
      return this.show(t("nameNeeded"));
    }
    const work = { name: this.studentName, letters: [...game.solve.letters], submitted: new Date() };
    const { file, text } = submissionFile(puzzle, work);
    download(file, text);
    this.handedIn = this.state;
    this.remember();
    const empty = work.letters.filter((letter, place) => !letter && !puzzle.cells[place].kind).length;
    const saved = [
      t(maySaveNothing() ? "perhapsSaved" : "saved", { file }),
      empty > 0 && t("emptySquares", { n: empty }),
    ];
    // A browser too old to compress has the file alone.
    const code = await submissionCode(puzzle, work).catch(() => "");
    this.show(saved.filter(Boolean).join(" "), code ? this.codeBox(code) : undefined);
    this.receipt.scrollIntoView({ block: "nearest" });
  }

  private codeBox(code: string): HTMLElement {
    const { shell } = this.view;
    const t = words(shell.lang);
    const text = h("code.xw-code", { dir: "ltr" }, code);
    const copy = async () => {
      getSelection()?.selectAllChildren(text);
      try {
        await navigator.clipboard.writeText(code);
        shell.flash(t("copied"));
      } catch {
        shell.flash(t("copyYourself"));
      }
    };
    const button = commandButton(shell, { label: t("copyCode"), run: copy });
    return h("div.xw-code-box", {}, h("div", {}, t("orCode")), text, button);
  }

  private show(sentence: string, more?: HTMLElement): void {
    this.saysOutdated = false;
    fill(this.receipt, h("b", {}, sentence), more);
  }

  /** Say that a file or a code from before a change does not hold it. */
  private noteChanges(): void {
    const isOutdated = this.handedIn !== undefined && this.handedIn !== this.state;
    if (isOutdated) this.show(words(this.view.shell.lang)("changedSince"));
    else if (this.saysOutdated || this.handedIn === undefined) fill(this.receipt);
    this.saysOutdated = isOutdated;
  }

  /** Begin for another student. Letters that nobody has handed in are cleared only after a question. */
  private changeStudent(): void {
    const { shell, game, play } = this.view;
    const t = words(shell.lang);
    const clear = () => {
      storeStudent(play, { name: "" });
      const forget = () => {
        this.name.value = "";
        this.handedIn = undefined;
        this.noteChanges();
      };
      play.restart().then(forget, (failure) => {
        this.remember();
        shell.fail(failure);
      });
    };
    if (this.handedIn === this.state || !game.solve.letters.some(Boolean)) clear();
    else confirm(shell, t("someoneElseQuestion"), t("clear"), clear);
  }
}

/** Whether a download may be dropped unsaid, as in a frame, a window that one opened, or a sandbox. */
function maySaveNothing(): boolean {
  return window !== top || !!opener || (origin === "null" && location.protocol !== "file:");
}
