/** What a student with a seat sees: a handout's screen, with a Hand in that goes to the teacher's kernel. */
import type en from "../../../xwidget/locales/en/student.json";
import { confirm } from "../../ui/dialog";
import { fill, h, setText } from "../../ui/dom";
import { download } from "../../ui/files";
import { commandButton } from "../../ui/menu";
import type { Shell } from "../../ui/shell";
import { catalogue } from "../../ui/words";
import type { ExerciseContext } from "../exercise/context";
import { showExercise } from "../exercise/screen";
import { submissionFile } from "../exercise/submission";
import { words as exerciseWords } from "../exercise/words";
import { card } from "../room/guest";
import type { StudentPlay } from "./play";
import "./student.css";

const HOUR = { timeStyle: "short", hourCycle: "h23" } as const;

const words = catalogue<keyof typeof en>("student");

export function showStudent(shell: Shell, play: StudentPlay): () => void {
  fill(shell.body, card(shell, h("div", { role: "status" }, words(shell.lang)("preparing"))));
  const refocus = showExercise(shell, play, [], ClassHandIn);
  // The keyboard was in the name's field, which has gone.
  play.opened.on(() => document.activeElement === document.body && refocus(), shell.signal);
  return refocus;
}

class ClassHandIn {
  readonly el: HTMLElement;
  private readonly play: StudentPlay;
  private readonly name: string;
  private readonly said = h("b", { role: "status" });
  private readonly asFile: HTMLElement;
  private readonly receipt: HTMLElement;

  constructor(
    private readonly view: ExerciseContext,
    signal: AbortSignal,
  ) {
    const { shell, puzzle, play } = view;
    const t = exerciseWords(shell.lang);
    this.play = play as StudentPlay;
    this.name = puzzle.handIn?.student ?? "";
    const submit = commandButton(shell, { label: t("handIn"), run: () => this.submit() });
    submit.classList.add("xw-main");
    const leave = commandButton(shell, { label: t("someoneElse"), run: () => this.leave() });
    this.asFile = commandButton(shell, { label: words(shell.lang)("asFile"), run: () => this.saveFile() });
    this.receipt = h("div.xw-receipt.xw-class-receipt", {}, this.said, this.asFile);
    const form = h("div.xw-hand-in", {}, h("bdi.xw-student", {}, this.name), submit, leave);
    this.el = h("div", {}, form, this.receipt);
    this.play.handInChanged.on(() => this.draw(), signal);
    play.changed.on((places) => places.length && this.draw(), signal);
    this.draw();
  }

  private submit(): void {
    this.play.handIn();
    this.receipt.scrollIntoView({ block: "nearest" });
  }

  private draw(): void {
    const { shell, game, puzzle } = this.view;
    const { waiting, receipt } = this.play;
    const t = words(shell.lang);
    const work = waiting ?? receipt;
    this.receipt.hidden = !work;
    if (!work) return;
    const isOnline = shell.link.get<boolean>("_online");
    const time = new Date((receipt?.submitted ?? 0) * 1000).toLocaleTimeString(shell.lang, HOUR);
    const empty = work.letters.filter((letter, place) => !letter && !puzzle.cells[place].kind).length;
    const hasChanged = work.letters.some((letter, place) => letter !== game.solve.letters[place]);
    const sentences = [
      waiting ? t(isOnline ? "sending" : "waiting") : t("handedIn", { time }),
      hasChanged ? t("changedSince") : empty > 0 && exerciseWords(shell.lang)("emptySquares", { n: empty }),
    ];
    setText(this.said, sentences.filter(Boolean).join(" "));
    this.asFile.hidden = !waiting || isOnline;
  }

  /** For a room that does not come back. `Exercise.grade` reads the file. */
  private saveFile(): void {
    const { puzzle, game } = this.view;
    const work = { name: this.name, letters: game.solve.letters, submitted: new Date() };
    const { file, text } = submissionFile(puzzle, work);
    download(file, text);
    this.view.shell.flash(exerciseWords(this.view.shell.lang)("saved", { file }));
  }

  /** Free a shared computer for the next student, once the last one's work is with the teacher. */
  private leave(): void {
    const { shell } = this.view;
    const t = words(shell.lang);
    if (this.play.waiting || !this.play.judged) {
      shell.flash(t("notAllSent"));
      return;
    }
    const go = () => shell.link.ask("leave").then(() => location.reload(), shell.fail);
    confirm(shell, t("leaveQuestion", { name: this.name }), exerciseWords(shell.lang)("begin"), go);
  }
}
