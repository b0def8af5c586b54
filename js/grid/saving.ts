import type { Play } from "../link/play";
import type { Shell } from "../ui/shell";

/** Say when letters have not reached Python, or Python cannot store them. */
export function showSaving(shell: Shell, play: Play): void {
  const update = () => {
    const detail = play.head?.trouble;
    shell.warn("store", !!detail && { text: shell.t("notSaving"), detail });
    shell.say("saving", !detail && play.unsaved && shell.t("unsaved"));
  };
  play.changed.on(update, shell.signal);
  update();
}
