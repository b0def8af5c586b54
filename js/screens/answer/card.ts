/** An answer's history, laid out. `xwidget/records/answer_card.py` sends every figure and word of it. */
import { type Child, h } from "../../ui/dom";
import "./answer.css";

interface Bar {
  height: number;
  met: number;
  count: string;
  year: string;
  text: string;
}

interface Clue {
  clue: string;
  lang: string;
  met: boolean;
  uses: string[];
}

export interface Card {
  answer: string;
  about: string;
  figures: [value: string, label: string][];
  chart_title: string;
  met_key: string;
  bars: Bar[];
  clues_title: string;
  clues: Clue[];
  more_title: string;
  more: Clue[];
  held_back: string;
  notes: string[];
}

const muted = (text: string) => h("div.xw-muted", {}, text);

const bar = ({ height, met, count, year, text }: Bar) =>
  h(
    "div",
    { title: text, style: `--height:${height};--met:${met * 100}%` },
    h("span", {}, count),
    h("div"),
    h("span", {}, year),
  );

/** A clue with its latest use. One that came again opens to show the earlier ones. */
function clueRow({ clue, lang, met, uses }: Clue): HTMLElement {
  const [latest, ...earlier] = uses.map(muted);
  const times = earlier.length > 0 && h("b", {}, ` ×${uses.length} ▾`);
  const row = [h(met ? "span.xw-met" : "span", { lang, dir: "auto" }, clue, times), latest];
  return times
    ? h("details.xw-answer-clue", {}, h("summary.xw-use", {}, ...row), ...earlier)
    : h("div.xw-answer-clue.xw-use", {}, ...row);
}

/** `link` stands beside the names of the sources. */
export function cardView(card: Card, link: Child): HTMLElement {
  const { bars, clues, more, met_key } = card;
  const chart = { role: "img", "aria-label": bars.map(({ text }) => text).join(", ") };
  return h(
    "div.xw-answer-card",
    {},
    h("div.xw-use", {}, muted(card.about), link),
    h(
      "div.xw-answer-figures",
      {},
      ...card.figures.map(([value, label]) => h("div", {}, h("b", {}, value), " ", muted(label))),
    ),
    ...[card.held_back, ...card.notes].map((note) => note && h("div.xw-answer-note", {}, note)),
    bars.length > 0 &&
      h(
        "section",
        {},
        h("div.xw-use", {}, h("b", {}, card.chart_title), met_key && h("span.xw-met", {}, met_key)),
        h("div.xw-years", chart, ...bars.map(bar)),
      ),
    clues.length > 0 && h("section", {}, h("b", {}, card.clues_title), ...clues.map(clueRow)),
    more.length > 0 && h("details", {}, h("summary", {}, card.more_title), ...more.map(clueRow)),
  );
}
