/** Days as ISO text, which sorts as they do. They are worked out in UTC, where no clock changes. */

/** The day some `days` and `months` on. A month that is too short gives its last day. */
export function shift(day: string, days: number, months = 0): string {
  const [year, month, date] = day.split("-").map(Number);
  const length = new Date(Date.UTC(year, month + months, 0)).getUTCDate();
  return new Date(Date.UTC(year, month - 1 + months, Math.min(date, length) + days))
    .toISOString()
    .slice(0, 10);
}

export const monthOf = (day: string): string => day.slice(0, 7);

export const daysOfMonth = (day: string): string[] =>
  Array.from({ length: 31 }, (_, index) => shift(`${monthOf(day)}-01`, index)).filter(
    (other) => monthOf(other) === monthOf(day),
  );

export const spell = (lang: string, day: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(`${day}T12:00`).toLocaleDateString(lang, options);
