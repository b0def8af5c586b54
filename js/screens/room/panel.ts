/** The host's view of a room: the link, who can reach it, and who is in. `xwidget/handlers/room.py` is the other end. */
import { clockText } from "../../game/clock";
import { Emitter, onAbort } from "../../link/events";
import type { Player } from "../../link/kernel-state";
import type { Link } from "../../link/link";
import { confirm, dialog } from "../../ui/dialog";
import { attribute, type Child, fill, focus, focused, h, outLink, setText } from "../../ui/dom";
import type { Shell } from "../../ui/shell";
import { byName, classCount, type Missed, mostMissed, studentsProgress } from "../class/teacher";
import { type Detail, inOrder, playerItems, wordsFound } from "./players";
import { progressIn, type Race } from "./race";
import { guestWords, hostWords } from "./words";
import "./panel.css";

const HOST = 0;
const REDRAW_MS = 200;

/** The trait `_room`. */
interface Room {
  mode: "together" | "race" | "class";
  title: string;
  reach: "computer" | "network" | "noNetwork" | "public";
  port: number;
  lostPort: number | null;
  players: Record<string, Player>;
  locked: boolean;
  closed: boolean;
  /** Whether the host's crossword has gone on to another puzzle. */
  hostHasLeft: boolean;
  /** The kernel's other open rooms. */
  others: [title: string, mode: Room["mode"]][];
  storeError: string;
  traits: { _race?: Race; _missed?: Missed[] };
}

/** The link comes in a message, since a saved notebook would keep a trait. */
export class Invitation {
  readonly changed = new Emitter();
  current: { url: string; qr: string } | undefined;
  /** How far the kernel's clock is ahead of ours, in seconds. */
  clockOffset = 0;

  constructor(link: Link) {
    link.messages.on((message) => {
      const { link: sent, now } = message as { link?: Invitation["current"]; now: number };
      if (!sent || sent.url === this.current?.url) return;
      this.current = sent;
      this.clockOffset = now - Date.now() / 1000;
      this.changed.emit();
    }, link.signal);
    link.tell("link");
  }
}

export function showPanel(shell: Shell, invitation: Invitation): () => void {
  const { link, signal } = shell;
  const t = hostWords(shell.lang);
  const room = () => link.get<Room>("_room");
  const ask = (name: string, args = {}) => link.ask(name, args).catch(shell.fail);
  const heading = h("div.xw-room-title", { dir: "auto" });
  const lock: HTMLInputElement = h("input", {
    type: "checkbox",
    onchange: () => ask("lock", { locked: lock.checked }),
  });
  const close = () => confirm(shell, t("closeQuestion"), t("closeRoom"), () => ask("close_room"));
  const [qr, address] = linkParts(shell, invitation);
  const reach = h("div.xw-reach");
  const who = h("div");
  const main = h("div.xw-room-main", {}, address, reach, who, starter(shell, invitation, room));
  fill(shell.tabs, heading);
  fill(
    shell.actions,
    h("label.xw-lock", {}, lock, t("lock")),
    h("button.xw-button", { onclick: close }, t("closeRoom")),
  );
  fill(shell.body, h("div.xw-room", {}, qr, main));
  const listMissed = room().mode === "class" ? mostMissed(shell, main, who) : undefined;
  const listPlayers = playerList(shell, who, (name) => ask("remove", { name }));
  const update = () => {
    const now = room();
    const mode = guestWords(shell.lang)(now.mode);
    fill(heading, h("b", {}, now.title || mode), now.title && h("span.xw-muted", {}, mode));
    const how = withCode(t(`${now.reach}How`, { port: now.port }));
    if (now.closed) fill(reach, t("isClosed"));
    else fill(reach, h("b", {}, t(now.reach)), " ", ...how);
    lock.checked = now.locked;
    attribute(shell.root, "data-closed", now.closed);
    showWarnings(shell, now, ask);
    listPlayers(now);
    listMissed?.(now.traits._missed ?? [], Object.keys(now.players).length);
  };
  link.watch("_room", update, signal);
  update();
  return () => focus(shell.root);
}

function showWarnings(shell: Shell, room: Room, ask: (request: string) => void): void {
  const t = hostWords(shell.lang);
  const modeName = guestWords(shell.lang);
  const rooms = room.others.map(([title, mode]) => `${title} (${modeName(mode)})`.trim()).join(", ");
  const n = room.others.length;
  const label = t("closeOthers", { n });
  const closeOthers = () =>
    confirm(shell, t("closeOthersQuestion", { rooms }), label, () => ask("close_others"));
  const others = { text: t("others", { rooms }), calm: true, action: { label, run: closeOthers } };
  const left = {
    text: t("hostHasLeft"),
    calm: true,
    action: { label: t("goBack"), run: () => ask("go_back") },
  };
  shell.warn("port", !!room.lostPort && { text: t("lostPort") });
  shell.warn("store", !!room.storeError && { text: shell.t("notSaving"), detail: room.storeError });
  shell.warn("left", room.hostHasLeft && !room.closed && left);
  shell.warn("others", n > 0 && others);
}

/** The QR code, and the link with its button. */
function linkParts(shell: Shell, invitation: Invitation): HTMLElement[] {
  const t = hostWords(shell.lang);
  const enlarge = () => attribute(qr, "aria-pressed", String(qr.ariaPressed !== "true"));
  const qr: HTMLElement = h("button.xw-qr", { onclick: enlarge, title: t("qr"), "aria-pressed": "false" });
  const address = h("div.xw-address");
  const draw = () => {
    const { current } = invitation;
    qr.hidden = !current;
    if (!current) return fill(address, h("span.xw-muted", {}, t("noLink")));
    const anchor = outLink(current.url, current.url);
    anchor.title = t("link");
    const copy = async () => {
      try {
        await navigator.clipboard.writeText(current.url);
        shell.flash(t("copied"));
      } catch {
        getSelection()?.selectAllChildren(anchor);
        shell.flash(t("copyByHand"));
      }
    };
    fill(qr, h("img", { src: current.qr, alt: t("qr") }));
    fill(address, anchor, h("div.xw-buttons", {}, h("button.xw-button", { onclick: copy }, t("copy"))));
  };
  invitation.changed.on(draw, shell.signal);
  draw();
  return [qr, address];
}

/** Returns the call that draws the players. It waits while a button is pressed, so that the click lands. */
function playerList(shell: Shell, el: HTMLElement, remove: (name: string) => void): (room: Room) => void {
  const t = hostWords(shell.lang);
  let pressed = false;
  let latest: Room | undefined;
  const removeButton = ({ name }: Player, number: number) => {
    const onclick = () =>
      dialog(
        shell,
        t("removeQuestion", { name }),
        [t("removeNote", { lock: t("lock") })],
        [{ label: shell.t("cancel") }, { label: t("removeYes"), main: true, run: () => remove(name) }],
      );
    const label = t("remove", { name });
    return h("button.xw-remove", { onclick, "aria-label": label, title: label, "data-number": number }, "×");
  };
  const draw = (room: Room) => {
    latest = room;
    if (pressed) return;
    const { players, closed, traits } = room;
    const isClass = room.mode === "class";
    const inGame = traits._race ? progressIn(traits._race) : wordsFound(shell.t);
    const standing = isClass ? studentsProgress(t) : inGame;
    const detail: Detail = (player, number) => [
      ...standing(player, number),
      number !== HOST && !closed && removeButton(player, number),
    ];
    const n = Object.keys(players).filter((number) => +number !== HOST).length;
    const withKeyboard = el.contains(focused(el)) && focused(el)?.getAttribute("data-number");
    const items = playerItems(shell.t, players, HOST, detail, isClass ? byName(shell.lang) : inOrder);
    const list = n > 0 && h("ul.xw-players", { "aria-label": shell.t("players") }, ...items);
    const count = isClass ? classCount(t, players) : t("joined", { n });
    const scrolled = el.querySelector("ul")?.scrollTop ?? 0;
    fill(el, h("div.xw-muted", {}, n ? count : t("nobody")), list);
    if (list && scrolled) list.scrollTop = scrolled;
    if (withKeyboard) focus(el.querySelector(`[data-number="${withKeyboard}"]`) ?? shell.root);
  };
  const release = () =>
    pressed &&
    setTimeout(() => {
      pressed = false;
      if (latest) draw(latest);
    });
  el.onpointerdown = () => {
    pressed = true;
  };
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, release, { signal: shell.signal, capture: true });
  return draw;
}

/** The button that starts a race, and then its countdown and its clock. */
function starter(shell: Shell, invitation: Invitation, room: () => Room): Child {
  if (!room().traits._race) return undefined;
  const t = hostWords(shell.lang);
  const button = h(
    "button.xw-button.xw-main",
    { onclick: () => shell.link.ask("start").catch(shell.fail) },
    t("start"),
  );
  const [clock, hint] = [h("b", { role: "timer" }), h("span.xw-muted", {}, t("raceToo"))];
  const draw = () => {
    const { traits, players } = room();
    const starts = traits._race?.starts;
    const seconds = Date.now() / 1000 + invitation.clockOffset - (starts ?? 0);
    const isRunning = !!starts && !!invitation.current && Object.values(players).some(({ rank }) => !rank);
    button.hidden = hint.hidden = !!starts;
    const text =
      seconds < 0 ? guestWords(shell.lang)("countdown", { n: Math.ceil(-seconds) }) : clockText(seconds);
    setText(clock, isRunning ? text : "");
  };
  const timer = setInterval(draw, REDRAW_MS);
  onAbort(shell.signal, () => clearInterval(timer));
  draw();
  return h("div.xw-starter", {}, button, hint, clock);
}

/** A text whose parts in backticks are code. */
const withCode = (text: string): Child[] =>
  text.split("`").map((part, n) => (n % 2 ? h("code", {}, part) : part));
