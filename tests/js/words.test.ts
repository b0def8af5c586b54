import assert from "node:assert/strict";
import { test } from "node:test";
import { type Common, wordName } from "../../js/ui/words";

const t = ((key, slots) => `${slots?.number}${key === "acrossShort" ? "A" : "D"}`) as Common;

test("a joined clue's label gives each number its own direction", () => {
  const names = ["7", "1, 4a", "1, 4d, 9"].map((label) =>
    wordName(t, { label, direction: "across" }, "Short"),
  );
  assert.deepEqual(names, ["7A", "1A, 4A", "1A, 4D, 9"]);
});
