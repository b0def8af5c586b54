/** What was read, what is in doubt, and where the clues disagree. */
import { type Child, h } from "../../ui/dom";
import type { Shell } from "../../ui/shell";
import { problemText } from "../editor/words";
import type { Overlay } from "./overlay";
import type { Captured, Target } from "./state";
import type { Words } from "./words";

export function summary(t: Words, { grid }: Captured, overlay: Overlay): Child[] {
  if (!grid) return [h("div.xw-title", {}, t("noGrid")), h("div", {}, t("noGridHelp"))];
  const doubts = grid.doubtful.length;
  const next = () => overlay.nextDoubtful();
  return [
    h(
      "div.xw-title",
      {},
      t(grid.separator === "bar" ? "barred" : "blocked", { rows: grid.rows, cols: grid.cols }),
    ),
    h("div.xw-muted", {}, t(grid.symmetry ?? "noSymmetry")),
    ...grid.cautions.map((caution) => h("div.xw-capture-caution", {}, t(caution))),
    doubts > 0 && h("button.xw-capture-link", { onclick: next }, t("doubtful", { n: doubts })),
    !doubts && !grid.cautions.length && h("div", {}, t("noDoubt")),
  ];
}

export function disagreements(shell: Shell, t: Words, state: Captured, overlay: Overlay): Child[] {
  const { grid, problems, problemCount, suspects } = state;
  if (!grid || !state.parameters.clues) return [];
  if (!problemCount) return [h("div", {}, `✓ ${t("cluesFit")}`)];
  const where = suspects.map(([row, col]: Target) => t("square", { row: row + 1, col: col + 1 })).join("; ");
  const mend = () => {
    overlay.goTo(suspects[0][0] * grid.cols + suspects[0][1]);
    overlay.toggle(suspects);
  };
  const lines = problems.map((problem) => {
    const [text, square] = [problemText(shell.lang, problem), problem.square];
    const onclick = () => square && overlay.goTo(square[0] * grid.cols + square[1]);
    return h("div", { role: "listitem" }, square ? h("button", { onclick }, text) : text);
  });
  return [
    h("div.xw-capture-caution", {}, t("disagree", { n: problemCount })),
    suspects.length > 0 &&
      h(
        "div.xw-capture-row",
        {},
        h("span", {}, t("suspect", { where })),
        h("div.xw-buttons", {}, h("button.xw-button", { onclick: mend }, t("mend"))),
      ),
    h("div.xw-capture-faults", { role: "list", tabindex: 0, "aria-label": t("faults") }, ...lines),
  ];
}
