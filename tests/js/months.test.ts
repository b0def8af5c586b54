import assert from "node:assert/strict";
import { test } from "node:test";
import { monthsOf, stepped } from "../../js/screens/browse/tabs";

test("a site offers every month from its first to its last", () => {
  const months = monthsOf({ first: "2023-11-30", last: "2024-02-01" });
  assert.deepEqual(months, ["2023-11", "2023-12", "2024-01", "2024-02"]);
});

test("the picker's keys pass over the months and years that have no puzzle", () => {
  const months = ["1913-12", "2024-02", "2024-09", "2026-01", "2026-08"];
  assert.equal(stepped(months, "2024-02-01", -1), "1913-12-01");
  assert.equal(stepped(months, "2024-09-01", 0, 1), "2026-08-01");
  assert.equal(stepped(months, "2024-09-01", 0, -1), "1913-12-01");
  assert.equal(stepped(months, "2026-08-01", 1), "2026-08-01");
  assert.equal(stepped(months, "1913-12-01", 0, -1), "1913-12-01");
  assert.equal(stepped(months, "2025-12-31"), "2026-01-01");
});
