/** The figures of the grid and its fill. */
import { type Child, h } from "../../../ui/dom";
import type { EditorContext } from "../context";
import { linkButton } from "../form";
import type { Report } from "./state";
import type { Words } from "./words";

export function reportView(view: EditorContext, t: Words, report: Report): Child[] {
  const number = (value: number | null) =>
    value?.toLocaleString(view.shell.lang, { maximumFractionDigits: 2 }) ?? "–";
  const figures = (["words", "mean_length", "blocks", "unchecked", "empty", "mean_score"] as const).map(
    (name) => h("div", {}, h("b", {}, number(report[name])), t(name)),
  );
  const section = (title: string, ...content: Child[]) =>
    content.length > 0 &&
    h("div", {}, h("div.xw-heading", {}, title), h("div.xw-fill-items", {}, ...content));
  const lowest = report.lowest.map(([id, text, score]) => {
    const go = () => {
      const word = view.controller.draft.numbering.words.find((each) => each.id === id);
      if (word) view.drawAfter(() => view.controller.toWord(word));
    };
    return linkButton(`${text} ${number(score)}`, go);
  });
  const items = (texts: string[]) => texts.map((text) => h("span", {}, text));
  const content = [
    h("div.xw-fill-figures", {}, ...figures),
    section(t("lowest"), ...lowest),
    section(t("near_repeats"), ...items(report.near_repeats.map((pair) => pair.join(" / ")))),
    section(t("unlistedWords"), ...items(report.unlisted)),
    section(t("lengths"), ...bars(report.lengths)),
    section(t("letters"), ...bars(report.letters)),
  ];
  return [h("div.xw-fill-report", { tabindex: 0, role: "group", "aria-label": t("report") }, ...content)];
}

function bars(counts: Record<string, number>): HTMLElement[] {
  const most = Math.max(...Object.values(counts));
  return Object.entries(counts).map(([label, count]) => {
    const bar = h("i");
    bar.style.height = `${Math.ceil((28 * count) / most)}px`;
    const attributes = { role: "img", "aria-label": `${label}: ${count}` };
    return h("span.xw-fill-bar", attributes, h("small", {}, `${count}`), bar, label);
  });
}
