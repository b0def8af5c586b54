/** On a shared computer, a handout that was handed in shows its letters only to whoever gives the same name. */
import type { Play } from "../../link/play";
import { confirm } from "../../ui/dialog";
import { fill, focus, h } from "../../ui/dom";
import { commandButton } from "../../ui/menu";
import type { Shell } from "../../ui/shell";
import { showExercise } from "./screen";
import { isName, type Student, storedStudent, storeStudent, tidyName, workOf } from "./student";
import { words } from "./words";

/** The exercise, after the question if there is need of one. Returns a way to give it the keyboard. */
export function showHandout(shell: Shell, play: Play): () => void {
  const last = storedStudent(play);
  if (!last?.handedIn || admitted.has(play)) {
    admitted.add(play);
    return showExercise(shell, play);
  }
  let refocus = ask(shell, play, last, () => {
    admitted.add(play);
    refocus = showExercise(shell, play);
    refocus();
  });
  return () => refocus();
}

/** A change of language draws the page anew, for the same student. */
const admitted = new WeakSet<Play>();

function ask(shell: Shell, play: Play, last: Student, admit: () => void): () => void {
  const t = words(shell.lang);
  const { title, lang } = play.game?.puzzle ?? {};
  const name = h("input.xw-field", { maxlength: 200, autocomplete: "off", dir: "auto" });
  const begin = () =>
    play.restart().then(() => {
      storeStudent(play, { name: tidyName(name.value) });
      admit();
    }, shell.fail);
  const enter = () => {
    if (!isName(name.value)) return shell.flash(t("nameNeeded"));
    const known: string[] = [last.name, JSON.parse(last.handedIn ?? "[]")[0]];
    if (known.some((each) => isSameName(each, name.value))) return admit();
    const question = last.handedIn === workOf(play, last.name) ? "newStudent" : "newStudentUnsent";
    confirm(shell, t(question, { name: tidyName(name.value) }), t("begin"), begin);
  };
  name.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing || event.repeat) return;
    event.preventDefault();
    enter();
  };
  const button = commandButton(shell, { label: t("continue"), run: enter });
  button.classList.add("xw-main");
  shell.root.classList.add("xw-task");
  fill(shell.tabs, h("div.xw-title", { lang: title ? lang : null }, title || t("untitled")));
  fill(
    shell.body,
    h("div.xw-prompt", {}, h("b", {}, t("whoIsThere"))),
    h("div.xw-hint", {}, t("handedInHere")),
    h("div.xw-hand-in", {}, h("label", {}, t("name"), name), button),
  );
  return () => focus(name);
}

/** Whether two names differ only in capitals, made the usual way or the Turkish. */
function isSameName(first: string, second: string): boolean {
  const [a, b] = [tidyName(first), tidyName(second)];
  return ["en", "tr"].some((lang) => a.toLocaleLowerCase(lang) === b.toLocaleLowerCase(lang));
}
