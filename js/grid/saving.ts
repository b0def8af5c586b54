import type { Play } from "../link/play";
import type { Shell } from "../ui/shell";

/** Say quietly when letters have not reached Python, or Python cannot store them. */
export function showSaving(shell: Shell, play: Play): void {
  const update = () => {
    const reason = play.head?.trouble;
    shell.say("saving", reason ? shell.t("notSaving", { reason }) : play.unsaved && shell.t("unsaved"));
  };
  play.changed.on(update, shell.signal);
  update();
}
