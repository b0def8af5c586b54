/** A guest's Solve screen, and the wait for a race before it. */
import { onAbort } from "../../link/events";
import type { Player } from "../../link/kernel-state";
import { fill, h, setText } from "../../ui/dom";
import type { App, Screen } from "../app";
import { SolveView } from "../solve/view";
import { showCompany } from "./company";
import { card } from "./guest";
import { inOrder, playerItems } from "./players";
import { progressIn, type Race } from "./race";
import { guestWords } from "./words";

const REDRAW_MS = 200;

export const guestScreen: Screen = (app, signal) => {
  const { link, play, shell } = app;
  if (!play.game) return showLobby(app, signal);
  const race = link.get<Race | undefined>("_race");
  const view = new SolveView(app, play.game, signal);
  showCompany(view, signal, race && progressIn(race));
  showStanding(app, !!race, signal);
  shell.root.toggleAttribute("data-race", !!race);
  // The clock's face is drawn at a change, and a race's clock runs with none.
  if (race) every(signal, () => play.changed.emit([]));
  // The keyboard was in the name's field, or in a lobby, and both have gone.
  queueMicrotask(() => document.activeElement === document.body && view.gameView.focus());
  return () => view.gameView.focus();
};

function showLobby({ link, play, shell }: App, signal: AbortSignal): () => void {
  const t = guestWords(shell.lang);
  const said = h("div", { role: "status" });
  const list = h("ul.xw-players", { "aria-label": shell.t("players") });
  const count = () => {
    const race = link.get<Race | undefined>("_race");
    said.className = race?.starts ? "xw-countdown" : "";
    if (race?.starts) setText(said, t("countdown", { n: Math.max(1, Math.ceil(race.starts - play.now)) }));
    else setText(said, t(race ? "lobby" : "connecting"));
  };
  const listPlayers = () =>
    fill(list, ...playerItems(shell.t, link.get("_players") ?? {}, link.get("_you"), () => []));
  link.watch("_players", listPlayers, signal);
  listPlayers();
  every(signal, count);
  fill(shell.body, card(shell, said, list));
  return () => {};
}

/** In the bar, which a phone has in sight: a racer's place, or else who else is here. */
function showStanding({ link, shell }: App, isRace: boolean, signal: AbortSignal): void {
  const t = guestWords(shell.lang);
  const standing = h("span.xw-room-standing");
  const update = () => {
    const players = inOrder(link.get<Record<string, Player>>("_players") ?? {});
    const place = players.findIndex(([number]) => number === link.get("_you")) + 1;
    const here = players.filter(([, player]) => player.here).length;
    setText(
      standing,
      place ? (isRace ? t("place", { place, n: players.length }) : t("here", { n: here })) : "",
    );
  };
  link.watch("_players", update, signal);
  update();
  fill(shell.tabs, standing);
}

function every(signal: AbortSignal, run: () => void): void {
  const timer = setInterval(run, REDRAW_MS);
  onAbort(signal, () => clearInterval(timer));
  run();
}
