import assert from "node:assert/strict";
import { test } from "node:test";
import { type Column, NO_QUERY, type Query, Table } from "../../js/screens/explorer/table";

const column = (name: string, kind: Column["kind"], ...values: Column["values"]) => ({ name, kind, values });
const table = () =>
  new Table({
    columns: [
      column("title", "text", "Puzzle 10", "IŞIL Çözüm", "Puzzle 9", "Łódź"),
      column("author", "text", "Ada", "Can", null, "Ada"),
      column("source", "text", "mine", "sabah", "mine", "mine"),
      column("date", "date", "2024-03-03", "2024-03-01 00:00:00", null, "2024-03-10"),
      column("rows", "number", 15, 8, 15, null),
      column("cols", "number", 15, 8, 21, null),
      column("stars", "number", 2, null, 10, 2),
    ],
    standings: [
      ["solved", 1, 90],
      ["new", 0, 0],
      ["filled", 1, 30],
      ["helped", 1, 200],
    ],
  });
const rows = (query: Partial<Query>, byClue: number[] = []) =>
  table().select({ ...NO_QUERY, ...query }, new Set(byClue));

test("a search takes its words in any order, whatever their case and accents, and adds the clues' rows", () => {
  assert.deepEqual(rows({ text: "cozum isil" }), [1]);
  assert.deepEqual(rows({ text: " LODZ ada " }), [3]);
  assert.deepEqual(rows({ text: "puzzle" }, [3]), [0, 2, 3]);
  assert.deepEqual(rows({ text: "null" }), []);
  assert.deepEqual(rows({ text: ".*" }), []);
});

test("each filter narrows the rows, and a row with no date is in no range", () => {
  assert.deepEqual(rows({ status: "finished" }), [0, 2, 3]);
  assert.deepEqual(rows({ status: "playing" }), []);
  assert.deepEqual(rows({ status: "filled" }), [2]);
  assert.deepEqual(rows({ source: "sabah" }, [0]), [1]);
  assert.deepEqual(rows({ size: "21×15" }), [2]);
  assert.deepEqual(rows({ weekday: "0" }), [0, 3]);
  assert.deepEqual(rows({ since: "2024-03-03" }), [0, 3]);
  assert.deepEqual(rows({ until: "2024-03-03" }), [0, 1]);
  assert.deepEqual(rows({ weekday: "0", status: "solved", text: "ada" }), [0]);
});

test("any column sorts, with numbers as numbers, ties in order and missing values last", () => {
  assert.deepEqual(rows({ sort: "title" }), [1, 3, 2, 0]);
  assert.deepEqual(rows({ sort: "stars" }), [0, 3, 2, 1]);
  assert.deepEqual(rows({ sort: "stars", descending: true }), [2, 0, 3, 1]);
  assert.deepEqual(rows({ sort: "date", descending: true }), [3, 0, 1, 2]);
  assert.deepEqual(rows({ sort: "size" }), [1, 0, 2, 3]);
  assert.deepEqual(rows({ sort: "seconds" }), [2, 0, 3, 1]);
  assert.deepEqual(rows({ descending: true }), [3, 2, 1, 0]);
});

test("a new standing moves its row in the order by status", () => {
  const [mine, query] = [table(), { ...NO_QUERY, sort: "status" }];
  assert.deepEqual(mine.select(query, new Set()), [1, 2, 3, 0]);
  mine.setStandings({ 1: ["skipped", 0, 0] });
  assert.deepEqual(mine.select(query, new Set()), [2, 3, 0, 1]);
});
