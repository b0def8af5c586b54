/** A result as a short code. `xwidget/records/league/code.py` reads it; `fixtures/result-codes.json` holds the two equal. */

export interface Result {
  player: string;
  /** Both are hexadecimal. */
  puzzle: string;
  device: string;
  seconds: number;
  checks: number;
  hints?: number;
  reveals: number;
  helped: boolean;
  scripted?: boolean;
  shared?: boolean;
  replay?: boolean;
}

const DIGITS = "0123456789bcdfghjkmnpqrstvwxz";
const PRIME = 16777213n;
const RANGES = {
  seconds: 1e6,
  checks: 1000,
  hints: 100,
  reveals: 1000,
  helped: 2,
  scripted: 2,
  shared: 2,
  replay: 2,
};

export function resultCode(result: Result): string {
  const name = [...new TextEncoder().encode(result.player)].map((byte) => byte.toString(16).padStart(2, "0"));
  let number = BigInt(`0x${name.join("")}${result.puzzle}${result.device}`);
  for (const [field, size] of Object.entries(RANGES)) {
    const value = Math.floor(Number(result[field as keyof typeof RANGES] ?? 0) + 1e-6);
    number = number * BigInt(size) + BigInt(Math.min(value, size - 1));
  }
  const base = BigInt(DIGITS.length);
  let digits = "";
  for (number = number * PRIME + 1n; number; number /= base) digits = DIGITS[Number(number % base)] + digits;
  return `xw1-${digits}`;
}
