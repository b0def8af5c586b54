import type { Play } from "../link/play";
import type { Shell } from "../ui/shell";

/** Say when letters have not reached Python, or cannot be stored. */
export function showSaving(shell: Shell, play: Play): void {
  const update = () => {
    const detail = play.head?.storeError;
    shell.warn("store", !!detail && { text: shell.t("notSaving"), detail });
    shell.warn("copy", play.copy.refused && { text: shell.t("notKept") });
    shell.say("saving", !detail && play.unsaved && shell.t("unsaved"));
  };
  play.changed.on(update, shell.signal);
  update();
}
