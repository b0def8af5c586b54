/** A column's values cut into the bars of a histogram, and the brushes that choose among them. No DOM. */

export type Value = string | number | null;

/** Some of a column's values: those `among` these, and those from the range's start to just below its end. */
export interface Brush {
  label: string;
  range?: [start: number, end: number] | [start: string, end: string];
  among?: Value[];
}

export interface Bin extends Brush {
  /** A range's lowest and highest value, in words. */
  ends?: [string, string];
  /** It gathers the rare or the missing values, so its height says nothing of the column's shape. */
  rest?: boolean;
}

const MOST_NUMBERS = 13;
const MOST_DATES = 31;
/** So that one solve of three hours does not squeeze all the others into a bar. */
const USUAL_SHARE = 0.99;
const DAY_MS = 86_400_000;
const ROUND_STEPS = Array.from({ length: 40 }, (_, power) => 10 ** (power - 12)).flatMap((ten) =>
  [1, 2, 5].map((times) => times * ten),
);
export const CLOCK_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 36_000, 360_000];
const MONTH_STEPS = [1, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 6000];

/** The test of whether a value is in a brush or a bin. */
export function holder({ range, among }: Brush): (value: Value) => boolean {
  const listed = new Set(among);
  if (!range) return (value) => listed.has(value);
  const [start, end] = range;
  return (value) => (value === null ? listed.has(null) : value >= start && value < end);
}

/** Whether a brush takes in any of a bin. */
export function touches(brush: Brush, bin: Bin): boolean {
  if (!bin.range) return !!bin.among?.some(holder(brush));
  return !!brush.range && brush.range[0] < bin.range[1] && bin.range[0] < brush.range[1];
}

/** The brush over some neighbouring bins. */
export function brushOver(bins: Bin[]): Brush {
  const ranges = bins.filter((bin) => bin.range);
  const named = bins.filter((bin) => bin.among);
  const [first, last] = [ranges[0], ranges.at(-1)];
  const labels = [first && span(first.ends?.[0], last?.ends?.[1]), ...named.map((bin) => bin.label)];
  return {
    label: labels.filter(Boolean).join(", "),
    range: first && ([first.range?.[0], last?.range?.[1]] as Brush["range"]),
    among: named.flatMap((bin) => bin.among ?? []),
  };
}

/** The place in `bins` of each value. */
export function placesIn(bins: Bin[], values: Value[]): Uint8Array {
  const tests = bins.map(holder);
  return Uint8Array.from(values, (value) => tests.findIndex((holds) => holds(value)));
}

/** How many of `rows` each bin has. */
export function tally(bins: Bin[], places: Uint8Array, rows: Iterable<number>): number[] {
  const counts = bins.map(() => 0);
  for (const row of rows) counts[places[row]]++;
  return counts;
}

/** Bins of one round width. The last one reaches to the highest number, however far that is. */
export function numberBins(numbers: number[], text: (n: number) => string, steps = ROUND_STEPS): Bin[] {
  const sorted = Float64Array.from(numbers).sort();
  const [lowest, highest] = [sorted[0], sorted[sorted.length - 1]];
  const usual = sorted[Math.ceil((sorted.length - 1) * USUAL_SHARE)];
  const whole = numbers.every(Number.isInteger);
  const countBy = (step: number) => {
    const reach = whole && step === 1 ? usual + 1 : usual;
    return Math.max(1, Math.ceil(rounded(reach / step)) - Math.floor(rounded(lowest / step)));
  };
  const step = steps.find((step) => (step >= 1 || !whole) && countBy(step) <= MOST_NUMBERS);
  const beyond = highest + Math.max(Math.abs(highest), 1) * 1e-12;
  if (!step || lowest === highest) return [ranged([lowest, beyond], text(lowest), text(highest))];
  const edge = (index: number) => rounded((Math.floor(rounded(lowest / step)) + index) * step);
  return Array.from({ length: countBy(step) }, (_, index) => {
    const [start, end] = [edge(index), edge(index + 1)];
    const isLast = index === countBy(step) - 1;
    const top = Math.max(whole ? end - 1 : end, isLast ? highest : start);
    const range: Brush["range"] = [
      index ? start : Math.min(start, lowest),
      isLast ? Math.max(end, beyond) : end,
    ];
    return ranged(range, text(start), text(top));
  });
}

/** Bins of a day, a week, some months or some years each, for ISO days. */
export function dateBins(days: string[], locale: string): Bin[] {
  const sorted = [...days].sort();
  const [first, last] = [sorted[0], sorted[sorted.length - 1]].map(Date.parse);
  const monthOf = (time: number) => new Date(time).getUTCFullYear() * 12 + new Date(time).getUTCMonth();
  const monday = first - ((new Date(first).getUTCDay() + 6) % 7) * DAY_MS;
  const year = { year: "numeric", timeZone: "UTC" } as const;
  const month = { ...year, month: "short" } as const;
  const day = { ...month, day: "numeric" } as const;
  const scales = [
    { parts: day, edge: (index: number) => first + index * DAY_MS },
    { parts: day, edge: (index: number) => monday + index * 7 * DAY_MS },
    ...MONTH_STEPS.map((step) => ({
      parts: step < 12 ? month : year,
      edge: (index: number) =>
        new Date(0).setUTCFullYear(0, (Math.floor(monthOf(first) / step) + index) * step),
    })),
  ];
  const { parts, edge } = scales.find(({ edge }) => edge(MOST_DATES) > last) ?? scales[scales.length - 1];
  const { format } = new Intl.DateTimeFormat(locale, parts);
  const bins: Bin[] = [];
  for (let index = 0; edge(index) <= last; index++) {
    const [start, end] = [edge(index), Math.min(edge(index + 1), last + DAY_MS)];
    bins.push(ranged([isoDay(start), isoDay(end)], format(Math.max(start, first)), format(end - DAY_MS)));
  }
  return bins;
}

/** A bin for each of the `most` commonest names, the commonest first, and one for all the `others`. */
export function categoryBins(
  names: string[],
  text: (name: string) => string,
  most: number,
  others: (n: number) => string,
): Bin[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const ranked = [...counts].sort((one, other) => other[1] - one[1]).map(([name]) => name);
  const rare = ranked.length > most + 1 ? ranked.splice(most) : [];
  const bins: Bin[] = ranked.map((name) => ({ label: text(name), among: [name] }));
  return rare.length ? [...bins, { label: others(rare.length), among: rare, rest: true }] : bins;
}

const rounded = (number: number) => Number(number.toPrecision(15));
const span = (low = "", high = "") => (low === high ? low : `${low}–${high}`);
/** A day past the year 9999 is given a name that still sorts last. */
const isoDay = (time: number) => new Date(time).toISOString().slice(0, 10).replace(/^\+.*/, "9999-99");
const ranged = (range: Brush["range"], low: string, high: string): Bin => ({
  label: span(low, high),
  range,
  ends: [low, high],
});
