/** The finish's line on a new best or the streak. Only Python knows the record. */
import { h, setText } from "../../ui/dom";
import type { App } from "../app";

export function news({ play, link, shell }: App, signal: AbortSignal, shown: () => void): HTMLElement {
  const el = h("div.xw-news", {}, shell.t("waiting"));
  let asked = false;
  const ask = () => {
    if (asked || play.head?.status !== "solved") return;
    asked = true;
    link
      .ask<string>("news", { solve: play.solveId, lang: shell.lang }, { quiet: true })
      .catch(() => "")
      .then((text) => {
        setText(el, text);
        if (!signal.aborted) shown();
      });
  };
  play.changed.on(ask, signal);
  ask();
  return el;
}
