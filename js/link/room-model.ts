/**
 * A guest's way to the host's kernel. It carries the same requests as a widget's model, and makes the same traits
 * of the room's messages, so the screens run unchanged. `xwidget/rooms/guests.py` is the other end.
 */
import type { Puzzle } from "../game/puzzle";
import { randomName } from "./events";
import type { Base, Company, Head, Player, Square } from "./kernel-state";
import { type PageData, PageModel, type Request } from "./page-model";
import type { Batch } from "./pending-store";
import { RoomSocket } from "./room-socket";
import { readStored, writeStored } from "./storage";

/** The trait `_seat`. A guest who is "asked" gives a name; "out" is for good. */
export interface SeatState {
  stage: "asked" | "joining" | "in" | "out";
  /** Why the room last refused. */
  refusal?: string;
}

/** Whoever has the token has the seat. The browser makes it, so a kernel that dies at the joining loses nothing. */
interface Ticket {
  token: string;
  name: string;
}

/** Any of the parts may come together. With `solve` comes the whole grid, and otherwise what has changed. */
interface Message {
  you?: number;
  now?: number;
  refused?: string;
  traits?: Record<string, unknown>;
  players?: Record<string, Player | null>;
  puzzle?: Puzzle;
  solve?: string;
  squares?: Square[];
  head?: Partial<Head> & Pick<Company, "found">;
  cursors?: Company["cursors"];
  stored?: number;
  id?: string;
}

const ASKED_AGAIN = ["nameNeeded", "nameTaken", "full", "locked"];
/** Well within the room's limit, even at three bytes to a character. */
const MESSAGE_CHARACTERS = 32_000;
/** What a room does not send: each page keeps its own cursor, and hears by messages which moves are stored. */
const OWN_PART = { squares: [], heard: {}, word: "", cursor: -1, cursorMoves: 0, storeError: "" };

export class RoomModel extends PageModel {
  private readonly socket = new RoomSocket({
    opened: () => this.socket.send({ ask: "join", id: "", args: this.ticket }),
    heard: (message) => this.hear(message),
    dropped: () => this.goOffline(),
  });
  protected readonly key: string;
  private ticket: Ticket | undefined;
  private online = false;
  /** The number of the last move that this connection has carried from each origin. */
  private readonly sent = new Map<string, number>();
  /** The time of the last move that was sent, until anything is heard. */
  private lastMove: number | undefined;
  private readonly squares = new Map<number, Square>();
  private company: Company = { you: -1, players: {}, cursors: {} };
  private head: Message["head"] = {};
  private solve = "";
  private edition = "";
  private serial = 0;
  private version = 0;

  constructor(page: PageData) {
    super(page);
    this.key = `xwidget:1:seat:${page.traits._room}`;
    this.ticket = readStored<Ticket>(this.key);
    const _seat: SeatState = { stage: this.ticket ? "joining" : "asked" };
    Object.assign(this.traits, { _seat, _cover: page.puzzle, _store_id: `room-${page.traits._room}` });
    if (this.ticket) this.socket.connect();
  }

  send(request: Request): void {
    const { ask, id, args } = request;
    if (ask === "join") this.join(args);
    else if (ask === "configure") this.configure(args);
    else if (ask === "moves") this.sendMoves(args);
    else if (ask !== "refresh") {
      if (!this.online) throw new Error("There is no connection.");
      this.socket.send(request);
      return;
    }
    if (id) this.reply({ id });
  }

  private join({ name }: { name: string }): void {
    // Another tab may have taken a seat since this one was opened.
    const token =
      (readStored<Ticket>(this.key) ?? this.ticket)?.token ?? Array.from({ length: 4 }, randomName).join("");
    this.ticket = { token, name };
    writeStored(this.key, this.ticket);
    this.set({ _seat: { stage: "joining" } });
    this.socket.connect();
  }

  /** An outbox repeats all that is not stored. A socket loses nothing, so only the new moves go. */
  private sendMoves({ solve, origin, moves }: Batch): void {
    if (!this.online) return;
    const rest = moves.filter(({ seq }) => seq > (this.sent.get(origin) ?? 0));
    while (rest.length) {
      let size = 0;
      const last = rest.findIndex((move) => {
        size += JSON.stringify(move).length;
        return size > MESSAGE_CHARACTERS;
      });
      const part = rest.splice(0, last < 0 ? rest.length : last + 1);
      this.socket.send({ ask: "moves", id: "", args: { solve, origin, moves: part } });
      const { seq, at } = part[part.length - 1];
      this.sent.set(origin, seq);
      this.lastMove = at;
    }
  }

  private hear(message: Message): void {
    if (message.id !== undefined || message.stored) this.reply(message);
    if (message.refused) this.beRefused(message.refused);
    // After an acknowledgement too, since the page then shows the room's grid with none of its own moves on top.
    else if (message.id === undefined) this.take(message);
  }

  private take(message: Message): void {
    const { you, now = 0, traits, players, puzzle, solve, squares = [], head, cursors } = message;
    if (you !== undefined) {
      this.company = { ...this.company, you, players: {} };
      this.set({ _seat: { stage: "in" }, _clock_offset: now - Date.now() / 1000 });
    }
    if (traits) this.set(traits);
    if (players) {
      const all = Object.entries({ ...this.company.players, ...players });
      const staying = all.filter((pair): pair is [string, Player] => !!pair[1]);
      this.company = { ...this.company, players: Object.fromEntries(staying) };
      this.set({ _players: this.company.players, _you: this.company.you });
    }
    if (puzzle && solve) this.open(puzzle, solve);
    for (const square of squares) this.squares.set(square[0], square);
    this.head = { ...this.head, ...head };
    this.company = {
      ...this.company,
      cursors: { ...this.company.cursors, ...cursors },
      found: this.head.found,
    };
    if (this.solve && !this.isEcho(message)) this.publish();
    this.lastMove = undefined;
    // Moves wait for the grid that they are for.
    if (solve || (you !== undefined && !this.solve)) {
      this.online = true;
      this.set({ _online: true });
    }
  }

  /** Whether a message tells only of this page's last move, which is on the page until it is acknowledged. */
  private isEcho({ squares = [], head = {}, cursors = {}, ...rest }: Message): boolean {
    return (
      squares.length > 0 &&
      squares.every(([, , , stamp]) => stamp === this.lastMove) &&
      Object.keys(head).every((name) => name === "seconds") &&
      Object.keys(cursors).every((number) => +number === this.company.you) &&
      !Object.keys(rest).length
    );
  }

  private open(puzzle: Puzzle, solve: string): void {
    const edition = JSON.stringify(puzzle);
    if (edition !== this.edition) this.set({ _puzzle: { ...puzzle, serial: ++this.serial } });
    this.edition = edition;
    this.solve = solve;
    this.squares.clear();
    this.company = { ...this.company, cursors: {} };
  }

  private publish(): void {
    const { serial, solve, company } = this;
    const version = ++this.version;
    const _base: Base = { version, serial, solve, squares: [...this.squares.values()] };
    this.set({ _base, _head: { ...this.head, ...OWN_PART, version, company } });
  }

  private beRefused(refusal: string): void {
    const stage = ASKED_AGAIN.includes(refusal) ? "asked" : "out";
    if (stage === "asked") writeStored(this.key, undefined);
    this.socket.close();
    this.goOffline();
    this.set({ _seat: { stage, refusal } });
  }

  private goOffline(): void {
    this.online = false;
    this.sent.clear();
    this.set({ _online: false });
    this.emit("comm_live_update");
  }
}
