/** The notice over a puzzle that was opened as today's, and is an earlier day's. */
import type { Failure } from "../../link/link";
import type { Play } from "../../link/play";
import { explain } from "../../ui/failures";
import type { Shell } from "../../ui/shell";
import { dayText } from "../../ui/words";
import { words } from "./items";

interface Earlier {
  site: string;
  date: string | null;
  /** Null if the site answered, and has no puzzle for today. */
  failure: Failure | null;
}

export function sayWhenEarlier(shell: Shell, play: Play): void {
  const { link, lang } = shell;
  const t = words(lang);
  const retry = () => {
    play.flush();
    const { site } = link.get<Earlier>("_earlier");
    link.replace<{ earlier: boolean } | null>("retry").then(
      (reply) => reply?.earlier && shell.flash(t("stillEarlier")),
      (failure) => shell.fail(failure, { site }),
    );
  };
  const draw = () => {
    const earlier = link.get<Earlier | null>("_earlier");
    if (!earlier) return shell.warn("earlier", false);
    const { site, date, failure } = earlier;
    const why = failure ? explain(shell, failure, { site }) : { text: t("noneToday", { site }) };
    const text = date ? `${t("earlier", { date: dayText(lang, date) })} ${why.text}` : why.text;
    shell.warn("earlier", { ...why, text, action: { label: shell.t("retry"), run: retry } });
  };
  link.watch("_earlier", draw, shell.signal);
  draw();
}
