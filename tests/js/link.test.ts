import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { Link } from "../../js/link/link";
import { Play } from "../../js/link/play";
import { puzzleOf } from "./playing";

const pending = new Map<string, string>();
globalThis.localStorage = {
  get length() {
    return pending.size;
  },
  key: (index) => [...pending.keys()][index],
  getItem: (key) => pending.get(key),
  setItem: (key, value) => pending.set(key, value),
  removeItem: (key) => pending.delete(key),
};

beforeEach(() => {
  pending.clear();
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout"] });
});

function pass(ms: number) {
  for (let gone = 0; gone < ms; gone += 20) mock.timers.tick(20);
}

/** A widget whose Python says only what the test has it say. */
function widget() {
  const head = {
    version: 1,
    squares: [],
    heard: {},
    seconds: 0,
    word: "",
    cursor: -1,
    cursorMoves: 0,
    storeError: "",
  };
  const base = { version: 1, serial: 1, solve: "s", squares: [] };
  const traits = { _store_id: "store", _puzzle: puzzleOf(["ABCDE"]), _base: base, _head: head };
  const listeners = {};
  const sent = [];
  const model = {
    get: (name) => traits[name],
    on: (event, listener) => Object.assign(listeners, { [event]: listener }),
    off() {},
    send: (message) => sent.push(message),
  };
  const play = new Play(new Link(model, new AbortController().signal));
  const say = (changes) => {
    traits._head = { ...traits._head, ...changes };
    listeners["change:_head"]();
  };
  const hear = (seq, changes = {}) => say({ heard: { [sent[0].args.origin]: seq }, ...changes });
  const answer = async (ask) => {
    listeners["msg:custom"]({ id: sent.findLast((message) => message.ask === ask).id, value: null });
    await new Promise((resume) => setImmediate(resume));
  };
  return { play, traits, sent, say, hear, answer, letters: () => play.game.solve.letters.join() };
}

test("the page shows Python's squares plus the moves still unheard", () => {
  const { play, sent, hear, letters } = widget();
  play.game.type("xy");
  pass(240);
  hear(1, {
    squares: [
      [0, "X", 0, 1],
      [4, "Q", 0, 1],
    ],
  });
  assert.equal(letters(), "X,Y,,,Q");
  pass(240);
  assert.deepEqual(
    sent.map(({ args }) => args.moves.map((move) => move.seq)),
    [[1, 2], [2]],
  );
});

test("a busy kernel finds few messages, and the last has every move", () => {
  const { play, sent } = widget();
  for (let count = 0; count < 300; count++) {
    play.game.press("Tab");
    play.game.clear("square");
    pass(100);
  }
  pass(15_000);
  assert.equal(sent.length, 2);
  assert.equal(sent.at(-1).args.moves.length, 600);
  assert.ok(play.unsaved);
});

test("a kernel that becomes free is sent the rest at once, but nothing that already waits for it", () => {
  const { play, sent, hear } = widget();
  for (const letter of "xy") {
    play.game.type(letter);
    pass(1500);
  }
  play.game.type("z");
  hear(1);
  pass(20);
  assert.deepEqual([sent.length, play.unsaved], [2, true]);
  hear(2);
  pass(20);
  assert.deepEqual([sent[2].args.moves.map((move) => move.seq), play.unsaved], [[3], false]);
});

test("the next widget takes up unsaved moves with their cursor, and they go once stored", () => {
  widget().play.game.type("xy");
  pass(400);
  const { play, hear, letters } = widget();
  assert.deepEqual([letters(), play.game.cursor.place], ["X,Y,,,", 2]);
  hear(2);
  assert.equal(pending.size, 0);
});

test("moves that Python heard but could not store are kept, and count once", () => {
  const { play, hear } = widget();
  play.game.type("x");
  pass(400);
  hear(1, { storeError: "disk full", seconds: 5 });
  assert.deepEqual([pending.size, play.seconds, play.judged], [1, 5, true]);
  hear(1, { storeError: "" });
  assert.equal(pending.size, 0);
});

test("while Python cannot store, each letter still reaches it at once", () => {
  const { play, sent, say } = widget();
  say({ storeError: "disk full" });
  play.game.type("x");
  pass(60_000);
  play.game.type("y");
  assert.deepEqual(sent.at(-1).args.moves.at(-1).letters, ["Y"]);
});

test("a game that has been replaced makes no move in the new one", () => {
  const { play, traits, say, letters } = widget();
  const old = play.game;
  traits._base = { ...traits._base, version: 2, solve: "t" };
  say({ version: 2 });
  old.reveal("grid");
  assert.equal(letters(), ",,,,");
});

test("a head that does not match the base is asked for again", () => {
  const { sent, say, letters } = widget();
  say({ version: 2, squares: [[0, "X", 0, 1]] });
  pass(1100);
  assert.deepEqual([letters(), sent[0].ask], [",,,,", "resend"]);
});

test("only Python's select moves the cursor", () => {
  const { play, say } = widget();
  say({ word: "1A", cursor: 3 });
  assert.equal(play.game.cursor.place, 0);
  say({ cursorMoves: 1 });
  assert.equal(play.game.cursor.place, 3);
});

test("rubbish in the browser's storage is passed by", () => {
  pending.set("xwidget:1:store:a", "{").set("xwidget:1:store:b", '{"moves":[null]}');
  assert.deepEqual(widget().sent, []);
});

test("letters typed too late to cancel Start over go into the new grid", async () => {
  const { play, traits, sent, say, answer, letters } = widget();
  play.game.type("ab");
  const restarted = play.restart();
  await answer("ping");
  play.game.type("xy");
  traits._base = { ...traits._base, version: 2, solve: "again" };
  say({ version: 2 });
  play.game.type("z");
  await answer("restart");
  await restarted;
  play.flush();
  const { solve, moves } = sent.at(-1).args;
  assert.equal(letters(), ",,X,Y,Z");
  assert.deepEqual([solve, moves.map(({ seq, letters }) => seq + letters)], ["again", ["1X", "2Y", "3Z"]]);
  assert.ok(!sent.some(({ ask }) => ask === "cancel"));
});
