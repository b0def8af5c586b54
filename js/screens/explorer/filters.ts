/** The explorer's filters and its choice of order. A filter that could not narrow the table is left out. */
import { attribute, h } from "../../ui/dom";
import type { Shell } from "../../ui/shell";
import { type ShownColumn, siteOf } from "./columns";
import type { Exploration } from "./exploration";
import { type Query, STATUSES } from "./table";
import { words } from "./words";

type Field = Exclude<keyof Query, "descending" | "brushes" | "like">;
type Option = [value: string, label: string];

const A_MONDAY = Date.UTC(2024, 0, 1);
const DAY_MS = 86_400_000;

export function filters(shell: Shell, exploration: Exploration, columns: ShownColumn[], signal: AbortSignal) {
  const t = words(shell.lang);
  const { table } = exploration;
  const fields = new Map<Field, HTMLInputElement | HTMLSelectElement>();
  const bind = (name: Field, field: HTMLInputElement | HTMLSelectElement) => {
    field.onchange = () =>
      exploration.change({ [name]: field.value, ...(name === "sort" && { like: null }) });
    fields.set(name, field);
    return field;
  };
  /** With nothing chosen, it shows its own name. */
  const select = (name: "status" | "source" | "size" | "weekday" | "sort", options: Option[]) => {
    const all = [["", t(name)], ...options].map(([value, label]) => h("option", { value }, label));
    return options.length > 1 && bind(name, h("select.xw-field", { "aria-label": t(name) }, ...all));
  };
  const day = (name: "since" | "until") =>
    h("label", {}, t(name), bind(name, h("input.xw-field", { type: "date" })));
  const distinct = (values: unknown[] = []) =>
    [...new Set(values.filter(Boolean).map(String))].sort(
      new Intl.Collator(shell.lang, { numeric: true }).compare,
    );
  const weekdays = Array.from({ length: 7 }, (_, days): Option => {
    const date = new Date(A_MONDAY + days * DAY_MS);
    return [`${date.getUTCDay()}`, date.toLocaleDateString(shell.lang, { weekday: "long", timeZone: "UTC" })];
  });
  const statuses = (Object.keys(STATUSES) as (keyof typeof STATUSES)[]).filter(
    (name) => name !== "unreadable" || table.values("status").includes(name),
  );
  const dated = table.columns.get("date")?.values.some(Boolean);
  const turn = () => exploration.change({ descending: !exploration.query.descending, like: null });
  const reverse = h(
    "button.xw-button",
    { "aria-label": t("reverse"), title: t("reverse"), onclick: turn },
    "⇅",
  );
  const el = h(
    "div.xw-filters",
    {},
    select(
      "status",
      statuses.map((name) => [name, t(`${name}Filter`)]),
    ),
    select(
      "source",
      distinct(table.columns.get("source")?.values).map((name) => [name, siteOf(shell, name)]),
    ),
    select(
      "size",
      distinct(table.values("size")).map((size) => [size, size]),
    ),
    dated && select("weekday", weekdays),
    dated && day("since"),
    dated && day("until"),
    h(
      "span",
      {},
      select(
        "sort",
        columns
          .filter(({ name }) => name !== "likeness" || table.columns.has(name))
          .map(({ name, heading }) => [name, heading]),
      ),
      reverse,
    ),
  );
  const draw = () => {
    const { query } = exploration;
    for (const [name, field] of fields) {
      // Setting a date field, even to what it holds, would wipe a date that is half typed.
      if (field.value !== query[name]) field.value = query[name];
      attribute(field, "data-set", !!query[name]);
    }
    attribute(reverse, "aria-pressed", `${query.descending}`);
  };
  exploration.changed.on(draw, signal);
  draw();
  return el;
}
