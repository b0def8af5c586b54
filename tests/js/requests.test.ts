import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { Link } from "../../js/link/link";
import { Errors } from "../../js/ui/errors";

const stored = new Map<string, string>();
globalThis.localStorage = {
  getItem: (key) => stored.get(key),
  setItem: (key, value) => stored.set(key, value),
  removeItem: (key) => stored.delete(key),
};

beforeEach(() => {
  stored.clear();
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout"] });
});

const settle = () => new Promise((resume) => setImmediate(resume));

/** A link whose Python says only what the test has it say. */
function connect() {
  const traits = { _store_id: "store", _settings: { autocheck: false } };
  const listeners = {};
  const sent = [];
  const model = {
    get: (name) => traits[name],
    on: (event, listener) => Object.assign(listeners, { [event]: listener }),
    off() {},
    send: (message) => sent.push(message),
  };
  const link = new Link(model, new AbortController().signal);
  return {
    link,
    sent,
    asked: () => sent.map(({ ask }) => ask).join(" "),
    async answer(index: number, reply = {}) {
      listeners["msg:custom"]({ id: sent[index].id, ...reply });
      await settle();
    },
    set(name: string, value: unknown) {
      traits[name] = value;
      listeners[`change:${name}`]();
    },
  };
}

test("a request that replaces the grid is sent once, and only when Python is free", async () => {
  const { link, asked, answer } = connect();
  const replies = [link.replace("next", { serial: 1 }), link.replace("next", { serial: 1 })];
  assert.equal(asked(), "ping");
  await answer(0);
  await answer(1, { value: "done" });
  assert.deepEqual(
    [asked(), await Promise.all(replies), link.cancellable],
    ["ping next", ["done", "done"], false],
  );
});

test("cancelled while the kernel is busy, it is never sent", async () => {
  const { link, asked, answer } = connect();
  const reply = link.replace("restart");
  link.cancel();
  await assert.rejects(reply, { kind: "Cancelled" });
  await answer(0);
  assert.deepEqual([asked(), link.activity], ["ping cancel", undefined]);
});

test("a second pick cancels the first, which Python is working on", async () => {
  const { link, sent, asked, answer } = connect();
  const first = link.replace("pick", { date: "2024-03-01" });
  await answer(0);
  await answer(1, { working: true });
  link.replace("pick", { date: "2024-03-02" });
  await assert.rejects(first, { kind: "Cancelled" });
  assert.deepEqual([asked(), sent[2].args.id, link.cancellable], ["ping pick cancel ping", sent[1].id, true]);
});

test("a request that was carried out before its cancellation arrived is reported", async () => {
  const { link, answer } = connect();
  const tooLate = mock.fn();
  link.cancelledTooLate.on(tooLate);
  link.replace("restart").catch(() => {});
  await answer(0);
  link.cancel();
  await answer(1, { value: null });
  assert.equal(tooLate.mock.callCount(), 1);
});

test("slow work is polled for, and no polls pile up before a busy kernel", async () => {
  const { link, sent, asked, answer } = connect();
  const reply = link.ask("list");
  await answer(0, { working: true });
  for (let second = 0; second < 9; second++) mock.timers.tick(1000);
  assert.equal(asked(), "list ping");
  await answer(1);
  assert.deepEqual(sent[2], { ask: "poll", id: "", args: { ids: [sent[0].id] } });
  await answer(0, { value: 7 });
  assert.equal(await reply, 7);
});

test("a setting holds until Python has answered every change of it", async () => {
  const { link, set, answer } = connect();
  const values = [true, false, true];
  for (const autocheck of values) link.configure({ autocheck });
  for (const [index, autocheck] of values.entries()) {
    set("_settings", { autocheck });
    await answer(index);
    assert.equal(link.settings.autocheck, true);
  }
  set("_settings", { autocheck: false });
  assert.deepEqual([link.settings.autocheck, stored.size], [false, 0]);
});

test("a setting that no kernel heard of is sent by the next page", () => {
  connect().link.configure({ autocheck: true });
  const { link, sent } = connect();
  assert.deepEqual([link.settings.autocheck, sent[0].args], [true, { autocheck: true }]);
});

/** A link, and the errors that its failed requests leave on show. */
function connectWithErrors() {
  const python = connect();
  const shown = new Set<string>();
  const notices = { set: (topic, _, notice) => (notice ? shown.add(topic) : shown.delete(topic)) };
  const errors = new Errors(notices, python.link, python.link.signal);
  const attempt = async (name: string, message?: string, options = {}) => {
    python.link.ask(name, {}, options).catch(({ request }) => errors.show({ text: message }, request));
    await python.answer(python.sent.length - 1, message && { error: { kind: "PuzzleError", message } });
    return [...shown];
  };
  return { ...python, errors, shown, attempt };
}

test("an error outlasts other work, and goes when its own request is next answered", async () => {
  const { attempt } = connectWithErrors();
  await attempt("save", "Disk full");
  assert.deepEqual(await attempt("unlock", "Wrong"), ["Disk full", "Wrong"]);
  assert.deepEqual(await attempt("unlock"), ["Disk full"]);
  assert.deepEqual(await attempt("save", "No folder"), ["No folder"]);
  assert.deepEqual(await attempt("save"), []);
});

test("every error goes when another grid comes", async () => {
  const { attempt, link, shown } = connectWithErrors();
  await attempt("next", "Last row");
  link.replaced();
  assert.equal(shown.size, 0);
});

test("an error of no request goes when something that the user asks for later succeeds", async (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => ++now);
  const { attempt, answer, errors, link } = connectWithErrors();
  link.ask("earlier");
  errors.show({ text: "Too large" });
  await answer(0);
  assert.deepEqual(await attempt("background", undefined, { quiet: true }), ["Too large"]);
  assert.deepEqual(await attempt("open"), []);
});

test("withheld traits are asked for again until they come", async () => {
  const { set, asked, answer } = connect();
  set("_withheld", ["_state"]);
  mock.timers.tick(2000);
  assert.equal(asked(), "send_traits send_traits");
  await answer(1, { withheld: { _state: {} } });
  mock.timers.tick(60_000);
  assert.equal(asked(), "send_traits send_traits");
});
