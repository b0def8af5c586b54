/** What a room's panel shows of a class. It may be on a projector, so it has no answer and no one's marks. */
import type { Player } from "../../link/kernel-state";
import { fill, h } from "../../ui/dom";
import type { Shell } from "../../ui/shell";
import type { Detail } from "../room/players";
import { hostWords } from "../room/words";
import "./teacher.css";

const MOST_MISSED = 5;

type Words = ReturnType<typeof hostWords>;

interface Student extends Player {
  squares?: number;
  handedIn?: boolean;
  /** Whether the grid differs from what was handed in. */
  typedOn?: boolean;
}

/** How many students have a word wrong, and how many right. */
export interface Missed {
  id: string;
  clue: string;
  missed: number;
  right: number;
}

/** By name, so that no one moves while the teacher looks for them. */
export const byName = (lang: string) => {
  const { compare } = new Intl.Collator(lang, { numeric: true });
  return (players: Record<string, Player>) =>
    Object.entries(players)
      .map(([number, player]): [number, Player] => [+number, player])
      .sort(([, a], [, b]) => compare(a.name, b.name));
};

export function classCount(t: Words, players: Record<string, Student>): string {
  const students = Object.values(players);
  const handedIn = students.filter((student) => student.handedIn).length;
  return `${t("students", { n: students.length })} · ${t("handedInCount", { n: handedIn })}`;
}

/** How full a student's grid is, and whether it was handed in. */
export const studentsProgress =
  (t: Words): Detail =>
  ({ name, filled = 0, squares = 1, handedIn, typedOn }: Student) => {
    const label = t(typedOn ? "typedOn" : "handedIn");
    const bar = h("progress.xw-progress", { max: squares, value: filled, "aria-label": name });
    if (!handedIn) return [bar, h("span.xw-student-state", {}, `${Math.floor((100 * filled) / squares)}%`)];
    const about = { role: "img", title: label, "aria-label": label };
    return [bar, h("b.xw-student-state", about, typedOn ? "✓ ✎" : "✓")];
  };

/** Puts the students and the most-missed words below the link, and returns the call that draws the words. */
export function mostMissed(shell: Shell, main: HTMLElement, students: HTMLElement) {
  const t = hostWords(shell.lang);
  const body = h("div");
  const details = h("details.xw-most-missed", { open: true }, h("summary", {}, t("mostMissed")), body);
  main.after(h("div.xw-class", {}, students, details));
  return (words: Missed[], n: number): void => {
    const item = ({ id, clue, missed, right }: Missed) => {
      const bar = h("span.xw-missed-bar", { "aria-hidden": "true" });
      bar.style.cssText = `--missed: ${(100 * missed) / n}%; --answered: ${(100 * (missed + right)) / n}%`;
      const asked = h("span.xw-missed-clue", { title: clue }, h("b", {}, id), " ", h("bdi", {}, clue));
      return h("li", {}, asked, bar, h("span.xw-muted", {}, t("missedBy", { missed, right })));
    };
    const list = h("ol", {}, ...words.slice(0, MOST_MISSED).map(item));
    details.hidden = !n;
    fill(body, words.length ? list : h("div.xw-muted", {}, t("noneMissed")));
  };
}
