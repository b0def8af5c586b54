/** The other players in a solve: their cursors, their names under the grid, and at the finish who found what. */
import type { Company } from "../../link/kernel-state";
import { fill, h } from "../../ui/dom";
import type { SolveView } from "../solve/view";
import { type Detail, inColourOf, playerItems, wordsFound } from "./players";

export function showCompany({ app, gameView }: SolveView, signal: AbortSignal, detail?: Detail): void {
  const { shell, play } = app;
  const { grid, clues } = gameView;
  const list = h("ul.xw-players", { "aria-label": shell.t("players") });
  const cursors = new Map<string, { place: number; el: HTMLElement }>();
  let shown: Partial<Company> = {};
  let credited = false;

  const moveCursors = ({ you, players = {}, cursors: places = {} }: Partial<Company>) => {
    for (const number of new Set([...cursors.keys(), ...Object.keys(places)])) {
      const isDrawn = +number !== you && players[number]?.here && !play.game?.solve.finished;
      const [old, place] = [cursors.get(number), isDrawn ? places[number] : undefined];
      if (old?.place === place) continue;
      old?.el.remove();
      cursors.delete(number);
      if (place === undefined) continue;
      const { cols } = grid.shape;
      const edges = { "data-top": place < cols, "data-late": place % cols >= cols / 2 };
      const el = h(
        "div.xw-other-cursor",
        { "aria-hidden": "true", ...edges },
        h("bdi", {}, players[number].name),
      );
      cursors.set(number, { place, el: inColourOf(+number, grid.over(el, place)) });
    }
  };

  const giveCredit = ({ found, players = {} }: Partial<Company>) => {
    if (credited || !found || !Object.keys(players).length) return;
    credited = true;
    for (const [place, number] of Object.entries(found.letters))
      inColourOf(number, grid.cells[+place]).classList.add("xw-credited");
    for (const [word, item] of clues.items) {
      const number = found.words[word.id];
      if (players[number])
        item.lastElementChild?.append(" ", inColourOf(number, h("bdi.xw-finder", {}, players[number].name)));
    }
    gameView.remeasure();
  };

  const update = () => {
    const company: Partial<Company> = play.head?.company ?? {};
    const { players, you = -1 } = company;
    if (players !== shown.players) {
      fill(list, ...playerItems(shell.t, players ?? {}, you, detail ?? wordsFound(shell.t)));
      if (!players) list.remove();
      else if (!list.parentNode) shell.body.append(list);
    }
    if (company !== shown) moveCursors(company);
    giveCredit(company);
    shown = company;
  };
  play.changed.on(update, signal);
  update();
}
