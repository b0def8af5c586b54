import assert from "node:assert/strict";
import { test } from "node:test";
import {
  brushOver,
  categoryBins,
  dateBins,
  holder,
  numberBins,
  placesIn,
  tally,
} from "../../js/screens/explorer/bins";
import { type Column, NO_QUERY, type Query, Table } from "../../js/screens/explorer/table";

const column = (name: string, kind: Column["kind"], ...values: Column["values"]) => ({ name, kind, values });
const table = () =>
  new Table({
    columns: [
      column("title", "text", "Puzzle 10", "IŞIL Çözüm", "Puzzle 9", "Łódź"),
      column("author", "text", "Ada", "Can C. O’Hara", null, "Ada"),
      column("source", "text", "mine", "sabah", "mine", "mine"),
      column("date", "date", "2024-03-03", "2024-03-01 00:00:00", null, "2024-03-10"),
      column("rows", "number", 15, 8, 15, null),
      column("cols", "number", 15, 8, 21, null),
      column("grid", "text", "#../.../..#", "##/..", "#../.#./..#", null),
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
  for (const text of ["O'Hara, Can", "c.c. o‘hara", "can & isil"]) assert.deepEqual(rows({ text }), [1]);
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

test("brushes narrow the rows together with the filters, and can ask for the rows with no value", () => {
  const few = { label: "", range: [0, 5] as [number, number] };
  assert.deepEqual(rows({ brushes: { stars: few } }), [0, 3]);
  assert.deepEqual(rows({ brushes: { stars: { ...few, among: [null] } } }), [0, 1, 3]);
  assert.deepEqual(rows({ brushes: { stars: few, status: { label: "", among: ["helped"] } } }), [3]);
  assert.deepEqual(rows({ brushes: { stars: few }, text: "puzzle" }), [0]);
  assert.deepEqual(rows({ brushes: { date: { label: "", range: ["2024-03-01", "2024-03-03"] } } }), [1]);
});

test("likeness puts the row first, then its size by shared blocks, then other sizes, then no grid", () => {
  const mine = table();
  assert.deepEqual(
    mine.select({ ...NO_QUERY, like: 2, sort: "title", descending: true }, new Set()),
    [2, 0, 1, 3],
  );
  assert.deepEqual(mine.values("likeness"), [2 / 3, null, 1, null]);
  mine.setValues({ grid: { 3: "#../.#./..#" } });
  assert.deepEqual(mine.select({ ...NO_QUERY, like: 3 }, new Set()), [3, 2, 0, 1]);
});

test("bins have round edges, and say what they hold", () => {
  const labels = (bins: { label: string }[]) => bins.map(({ label }) => label);
  const days = (...all: string[]) => labels(dateBins(all, "en-GB"));
  assert.deepEqual(labels(numberBins([3, 1, 1], String)), ["1", "2", "3"]);
  assert.deepEqual(labels(numberBins([0, 100], String)).slice(-2), ["80–89", "90–100"]);
  assert.deepEqual(labels(numberBins([0.05, 1], String)).slice(0, 3), ["0–0.1", "0.1–0.2", "0.2–0.3"]);
  assert.deepEqual(labels(numberBins([...Array(200).fill(1), 2, 2, 900], String)), ["1", "2–900"]);
  assert.deepEqual(days("2024-03-02", "2024-03-01"), ["1 Mar 2024", "2 Mar 2024"]);
  assert.equal(days("2024-01-01", "2024-12-31").length, 12);
  assert.equal(brushOver(dateBins(["1977-05-01", "2018-03-09"], "en-GB").slice(0, 3)).label, "1977–1981");
  assert.deepEqual(labels(categoryBins([..."abbcd"], String, 1, (n) => `${n} more`)), ["b", "3 more"]);
});

test("every value is in one bin, and a brush keeps just as many rows as its bars count", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  for (let round = 0; round < 300; round++) {
    const [scale, middle] = [10 ** (random() * 9 - 3), random() < 0.5 ? 0 : random() * 2000 - 1000];
    const raw = Array.from({ length: 1 + random() ** 2 * 150 }, () => middle + (random() ** 3 - 0.2) * scale);
    const days = raw.map((n) => new Date((n % 500_000) * 86_400_000).toISOString().slice(0, 10));
    const numbers = raw.map((n) => Number(n.toFixed(round % 4)));
    const [values, bins] = round % 3 ? [numbers, numberBins(numbers, String)] : [days, dateBins(days, "en")];
    for (const value of values) assert.equal(bins.filter((bin) => holder(bin)(value)).length, 1, `${value}`);
    const from = Math.floor(random() * bins.length);
    const counts = tally(bins, placesIn(bins, values), values.keys()).slice(from, from + 3);
    const kept = values.filter(holder(brushOver(bins.slice(from, from + 3))));
    assert.equal(
      kept.length,
      counts.reduce((sum, count) => sum + count),
    );
    assert.ok(bins.length <= 31);
  }
});
