/** Python's errors, in the user's language. */
import type { Failure } from "../link/link";
import type { Notice } from "./notices";
import type { Common, Lang } from "./words";

type Key = Parameters<Common>[0];
/** The part of a `Shell` that says which language it speaks. */
type Language = { t: Common; lang: Lang };

/** By the class of the exception. An `Offline` goes by its reason instead. */
const MEANINGS: Record<string, Key> = {
  NoKernel: "noKernel",
  NoPuzzle: "noPuzzle",
  EndOfView: "endOfView",
  SiteChanged: "siteChanged",
  StoreError: "storeFailed",
  MissingExtra: "missingExtra",
  MissingTypesetter: "missingTypesetter",
  MissingFont: "missingFont",
  FileNotFoundError: "noSuchFile",
  FileInUse: "fileInUse",
  PermissionError: "notAllowed",
  IsADirectoryError: "fileFailed",
  NotADirectoryError: "fileFailed",
  OSError: "fileFailed",
};
const REASONS: Record<string, Key> = { timeout: "timeout", busy: "busy", refused: "refused" };

export interface Circumstances {
  /** The name of the site that was asked. */
  site?: string;
  /** What did not happen, as in "The file could not be opened.", for input that Python refuses. */
  refusal?: string;
}

/** Plain words for a failure, with Python's own as the detail. */
export function explain(shell: Language, failure: Failure, { site, refusal }: Circumstances = {}): Notice {
  const { t } = shell;
  const { kind, reason, message } = failure;
  const meaning = kind === "Offline" ? (REASONS[reason] ?? "network") : MEANINGS[kind];
  if (meaning) return { text: t(meaning, { site: site || t("someSite"), letters: reason }), detail: message };
  // Python puts the class before the message of an error that it did not expect.
  if (!kind || message.startsWith(`${kind}:`)) return { text: t("unexpected"), detail: message };
  return fromEnglish(shell, message, refusal ?? t("notDone"));
}

/** Python's plain English stands as it is in an English interface. In another, `gist` comes before it. */
export function fromEnglish({ lang }: Language, english: string, gist: string): Notice {
  return lang === "en" ? { text: english } : { text: gist, detail: english };
}
