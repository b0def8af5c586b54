/** Says that a request is waiting, and lets the user cancel one that would replace the grid. */
import type { Shell } from "./shell";

const WAIT_BEFORE_SAYING_MS = 150;

export function showWaiting(shell: Shell): void {
  const { link, root, signal, t } = shell;
  const cancel = { label: t("cancel"), run: () => link.cancel() };
  const say = () => {
    const { activity, cancellable } = link;
    // "Cancelled." would seem to speak of this request.
    if (cancellable) shell.say("flash");
    shell.say("activity", activity && t(activity), cancellable ? cancel : undefined);
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || !link.cancellable || root.querySelector(".xw-menu, .xw-dialog")) return;
    event.preventDefault();
    event.stopPropagation();
    link.cancel();
  };
  link.activityChanged.on(() => (link.activity ? setTimeout(say, WAIT_BEFORE_SAYING_MS) : say()), signal);
  link.cancelled.on(() => shell.flash(t("cancelled")), signal);
  link.cancelledTooLate.on(() => shell.flash(t("tooLateToCancel")), signal);
  root.addEventListener("keydown", onKey, { capture: true });
}
