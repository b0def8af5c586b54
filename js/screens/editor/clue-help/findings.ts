/** What `xwidget/handlers/clue_help.py` finds for an answer: its meanings, anagrams and earlier clues. */
import { type Child, h } from "../../../ui/dom";
import { keepFocus } from "../../../ui/menu";
import type { PastClue } from "../fill/state";
import type { State } from "../state";
import type { Words } from "./words";

interface Definition {
  part: "noun" | "verb" | "adjective" | "adverb" | "";
  text: string;
  synonyms: string[];
}

/** A list is null where there is no dictionary, or no word list, to look in. */
export interface Findings {
  definitions: Definition[] | null;
  anagrams: string[] | null;
  clues: PastClue[];
  enumeration: string;
}

export function findingsView(
  t: Words,
  found: Findings,
  state: State,
  use: (markup: string) => void,
): Child[] {
  const { lang } = state.texts;
  const section = (name: "definitions" | "anagrams" | "clues", items: Child[][] | undefined) =>
    h(
      `div.xw-found-${name}`,
      {},
      h("div.xw-heading", {}, t(name)),
      items?.length
        ? h(
            "ul",
            { tabindex: 0, "aria-label": t(name) },
            ...items.map((item) => h("li", { lang, dir: "auto" }, ...item)),
          )
        : h("div.xw-muted", {}, t(items ? "none" : "noDictionary")),
    );
  const meaning = ({ part, text, synonyms }: Definition) => [
    part && h("small", {}, `${t(part)} `),
    text,
    synonyms.length > 0 && h("small", {}, ` · ${synonyms.join(", ")}`),
  ];
  const pastClue = ({ clue, markup, origin, where, times }: PastClue) => {
    const title = [t(origin), where].filter(Boolean).join(" · ");
    const note = origin === "own" ? t(origin) : times > 1 && `×${times}`;
    const attributes = { title, onmousedown: keepFocus, onclick: () => use(markup) };
    return [h("button", attributes, clue, note && h("small", {}, ` ${note}`))];
  };
  return [
    section("definitions", found.definitions?.map(meaning)),
    section(
      "anagrams",
      found.anagrams?.map((text) => [text]),
    ),
    section("clues", found.clues.map(pastClue)),
  ];
}
