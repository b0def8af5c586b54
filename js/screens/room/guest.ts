/** A room's page, whatever is played in it: the joining, and the state of the connection. */
import { within } from "../../link/events";
import type { Link } from "../../link/link";
import type { Play } from "../../link/play";
import { RoomModel, type SeatState } from "../../link/room-model";
import { fill, focus, h } from "../../ui/dom";
import type { Shell } from "../../ui/shell";
import { readPage, runPage } from "../../ui/standalone";
import type { Catalogues } from "../../ui/words";
import { type GuestKey, guestWords } from "./words";
import "./guest.css";

type Focus = () => void;

/** `build` draws what a guest with a seat sees, and returns how to give it the keyboard. */
export function runGuest<P extends Play>(
  share: (link: Link) => P,
  build: (shell: Shell, play: P) => Focus,
  Model = RoomModel,
): void {
  const page = readPage();
  reword(page.traits._words as Catalogues);
  const shareAndCatchUp = (link: Link) => {
    const play = share(link);
    link.watch("_online", () => link.get("_online") && play.flush());
    return play;
  };
  runPage(new Model(page), shareAndCatchUp, (shell, play) => showGuest(shell, () => build(shell, play)));
}

/** A card in the middle of the page, under the puzzle's title. */
export function card(shell: Shell, ...parts: HTMLElement[]): HTMLElement {
  const { title, lang } = shell.link.get<{ title: string; lang: string }>("_cover");
  const heading = h(
    "h1.xw-title",
    { lang: title && lang, dir: "auto" },
    title || guestWords(shell.lang)("untitled"),
  );
  return h("div.xw-card", {}, heading, ...parts);
}

/** A key such as "common.waiting" in any catalogue replaces that text, which was written for another page. */
function reword(catalogues: Catalogues): void {
  for (const areas of Object.values(catalogues))
    for (const [name, text] of Object.values(areas).flatMap((texts) => Object.entries(texts))) {
      const [area, key] = name.split(".");
      if (key && areas[area]) areas[area][key] = text;
    }
}

function showGuest(shell: Shell, build: () => Focus): Focus {
  const { link, signal } = shell;
  const t = guestWords(shell.lang);
  const door = within(signal);
  let refocus = askName(shell, door.signal);
  const update = () => {
    const { stage, refusal } = link.get<SeatState>("_seat");
    const isOffline = link.get("_online") === false && stage === "in";
    const over = stage === "out" ? (refusal as GuestKey) : link.get<boolean>("_closed") && "closed";
    shell.warn("room", over && { text: t(over), calm: over === "closed" });
    shell.warn("room-store", link.get<boolean>("_not_saving") && { text: t("notSaving") });
    shell.say("connection", isOffline && !over && t("offline"));
    shell.root.toggleAttribute("data-offline", isOffline);
    if (door.signal.aborted) {
      // The room no longer knows this seat, or has ended it: the page starts afresh, and shows no grid.
      if (stage === "asked" || refusal === "removed") location.reload();
      shell.bar.inert = shell.body.inert = stage === "out";
    } else if (stage === "in") {
      door.abort();
      refocus = build();
      refocus();
    }
  };
  for (const trait of ["_seat", "_online", "_closed", "_not_saving"]) link.watch(trait, update, signal);
  shell.root.classList.add("xw-guest");
  shell.warn("storage", link.get<boolean>("_storage_refused") && { text: t("seatNotKept") });
  update();
  return () => refocus();
}

function askName(shell: Shell, signal: AbortSignal): Focus {
  const { link } = shell;
  const t = guestWords(shell.lang);
  const name = h("input.xw-field", {
    type: "text",
    maxlength: 40,
    autocomplete: "nickname",
    enterkeyhint: "go",
    dir: "auto",
  });
  const said = h("div.xw-muted", { role: "status" });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    if (!name.value.trim()) fill(said, h("span.xw-refusal", {}, t("nameNeeded")));
    else if (link.get<SeatState>("_seat").stage === "asked") link.tell("join", { name: name.value });
  };
  const button = h("button.xw-button.xw-main", { type: "submit" }, t("join"));
  const form = h("form.xw-join", { onsubmit }, h("label", {}, t("name"), name), button);
  const update = () => {
    const { stage, refusal } = link.get<SeatState>("_seat");
    form.hidden = stage === "out" || (stage === "joining" && !name.value);
    const why = refusal && h("span.xw-refusal", {}, t(refusal as GuestKey));
    fill(said, stage !== "out" && (why || t(stage === "asked" ? "nameHint" : "connecting")));
    if (stage === "asked" && refusal) name.select();
  };
  link.watch("_seat", update, signal);
  update();
  fill(shell.body, card(shell, form, said));
  return () => focus(name);
}
