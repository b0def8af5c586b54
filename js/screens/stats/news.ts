/** The finish's lines on a new best, the streak and the solve's rank. Only Python knows the record. */
import { h, setText } from "../../ui/dom";
import type { App } from "../app";

interface News {
  news?: string;
  rank?: string;
}

/** The lines of news at a finish. `shown` is called once they have their text. */
export function news({ play, link, shell }: App, signal: AbortSignal, shown: () => void): HTMLElement {
  const headline = h("div.xw-news", {}, shell.t("waiting"));
  const rank = h("div.xw-rank");
  let asked = false;
  const ask = () => {
    if (asked || play.head?.status !== "solved") return;
    asked = true;
    link
      .ask<News>("news", { solve: play.solveId, lang: shell.lang }, { quiet: true })
      .catch((): News => ({}))
      .then((reply) => {
        setText(headline, reply.news ?? "");
        setText(rank, reply.rank ?? "");
        if (!signal.aborted) shown();
      });
  };
  play.changed.on(ask, signal);
  ask();
  return h("div", {}, headline, rank);
}
