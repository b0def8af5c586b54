/** The Now row: one line that offers today's puzzle, and gives way to the whole widget. */
import { within } from "../../link/events";
import { fill, focus, h } from "../../ui/dom";
import type { Shell } from "../../ui/shell";
import { dotted, type Item, mark, standing, words } from "./items";
import "./items.css";
import "./now.css";

type Focus = () => void;

export function nowRow(shell: Shell, showApp: () => Focus): Focus {
  const { link, lang, root, bar, body } = shell;
  if (link.get("_screen") !== "now") return showApp();
  const life = within(shell.signal);
  const button = h("button.xw-now");
  let takeFocus = () => focus(button);
  const draw = () => {
    const { hasFocus } = shell;
    const item = link.get<Item | null>("_offer");
    bar.hidden = link.get("_screen") === "now";
    root.hidden = bar.hidden && !(item && link.settings.suggest);
    if (!bar.hidden) {
      life.abort();
      takeFocus = showApp();
      if (hasFocus) takeFocus();
    } else if (item) {
      const about = dotted(item.site, item.title, item.status !== "new" && standing(lang, item));
      fill(button, mark(item), words(lang)("today"), h("span.xw-muted", {}, about));
      button.onclick = () => link.replace("take_offer", { source: item.source }).catch(shell.fail);
    }
  };
  for (const trait of ["_screen", "_offer", "_settings"]) link.watch(trait, draw, life.signal);
  fill(body, button);
  draw();
  return () => takeFocus();
}
