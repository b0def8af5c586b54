/** What the browser keeps of a handout's student, beside their letters. */
import { nameKey } from "../../link/editions";
import type { Play } from "../../link/play";
import { readStored, writeStored } from "../../link/storage";
import type { ExercisePuzzle } from "./state";

export interface Student {
  name: string;
  /** The `workOf` that was last handed in. */
  handedIn?: string;
}

const keyOf = ({ link, game }: Play) =>
  nameKey(link.get("_store_id"), (game?.puzzle as ExercisePuzzle | undefined)?.handIn?.exercise);

export const storedStudent = (play: Play) => readStored<Student>(keyOf(play));

export const storeStudent = (play: Play, student: Student) => writeStored(keyOf(play), student);

export const tidyName = (name: string): string => name.replace(/\s+/g, " ").trim();

export const isName = (name: string): boolean => /[\p{L}\p{N}]/u.test(name);

/** The name and the letters as they stand, to tell whether they have changed. */
export const workOf = (play: Play, name: string): string =>
  JSON.stringify([tidyName(name), play.game?.solve.letters]);
