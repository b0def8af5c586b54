/** An exercise, drawn afresh whenever it is edited or started over. */
import { showSaving } from "../../grid/saving";
import { within } from "../../link/events";
import type { Play } from "../../link/play";
import type { Command } from "../../ui/commands";
import type { Shell } from "../../ui/shell";
import type { HandInForm } from "./context";
import { HandIn } from "./hand-in";
import { ExerciseView } from "./view";

/** `extras` are further commands for its menu. */
export function showExercise(
  shell: Shell,
  play: Play,
  extras: Command[] = [],
  Form: HandInForm = HandIn,
): () => void {
  let life: AbortController | undefined;
  let view: ExerciseView | undefined;
  const draw = () => {
    const hadFocus = shell.hasFocus;
    life?.abort();
    life = within(shell.signal);
    view = play.game && new ExerciseView(shell, play, play.game, extras, Form, life.signal);
    if (hadFocus) view?.gameView.focus();
  };
  shell.root.classList.add("xw-task");
  play.opened.on(draw, shell.signal);
  showSaving(shell, play);
  draw();
  return () => view?.gameView.focus();
}
