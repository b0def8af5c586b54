/** The players of a room, each in a colour of their own. */
import type { Player } from "../../link/kernel-state";
import { type Child, h } from "../../ui/dom";
import type { Common } from "../../ui/words";
import "./players.css";

/** What follows a player's name. */
export type Detail = (player: Player, number: number) => Child[];

/** Turning by the golden angle keeps any few players' colours far apart. */
export function inColourOf(number: number, el: HTMLElement): HTMLElement {
  el.style.setProperty("--hue", `${(305 + number * 222.5) % 360}`);
  return el;
}

export const wordsFound =
  (t: Common): Detail =>
  ({ words, letters = 0 }) => [
    words !== undefined && h("span", {}, `${t("wordsFound", { n: words })}, ${t("letters", { n: letters })}`),
  ];

/** Numbers and players, whoever is ahead first. */
export function inOrder(players: Record<string, Player>): [number, Player][] {
  const score = ({ rank, words, filled }: Player) => (rank ? 1e6 - rank : (words ?? filled ?? 0));
  return Object.entries(players)
    .map(([number, player]): [number, Player] => [+number, player])
    .sort(([, a], [, b]) => score(b) - score(a));
}

/** The items of a `ul.xw-players`. */
export function playerItems(
  t: Common,
  players: Record<string, Player>,
  you: number,
  detail: Detail,
  order = inOrder,
) {
  return order(players).map(([number, player]) => {
    const note = number === you ? t("you") : !player.here && t("away");
    const parts = [
      h("bdi", { title: player.name }, player.name),
      note && h("span", {}, `(${note})`),
      ...detail(player, number),
    ];
    return inColourOf(number, h("li.xw-player", { "data-away": !player.here }, ...parts));
  });
}
