/** The interface's words, from the catalogues in `xwidget/locales`, which Python sends as data. */
import type en from "../../xwidget/locales/en/common.json";

export const LANGUAGES = { en: "English", tr: "Türkçe", pl: "Polski" };
export type Lang = keyof typeof LANGUAGES;

type Message = string | Record<string, string>;
/** By language, area and key. */
export type Catalogues = Record<string, Record<string, Record<string, Message>>>;
export type Translate<Key> = (key: Key, slots?: Record<string, string | number>) => string;

/** The `locale` setting, else the first of the browser's languages that has a catalogue. */
export function chooseLang(setting: string | null, browser: readonly string[] = navigator.languages): Lang {
  const tags = [setting ?? "", ...browser].map((tag) => tag.split("-")[0]);
  return (tags.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en") as Lang;
}

export const known: Catalogues = {};

/** Take in the catalogues that Python has sent, and say whether `lang` is among them. */
export function learn(catalogues: Catalogues, lang: Lang): boolean {
  return lang in Object.assign(known, catalogues);
}

/** `const words = catalogue("solve")`, then `words(lang)("key", { n: 2 })`. `n` picks the plural. */
export function catalogue<Key extends string>(area: string) {
  return (lang: Lang): Translate<Key> => {
    let plurals: Intl.PluralRules | undefined;
    return (key, slots) => {
      let message: Message = known[lang][area][key];
      if (typeof message !== "string") {
        plurals ??= new Intl.PluralRules(lang);
        message = message[plurals.select(Number(slots?.n))];
      }
      return slots ? message.replace(/\{(\w+)\}/g, (_, name) => `${slots[name]}`) : message;
    };
  };
}

export const common = catalogue<keyof typeof en>("common");
export type Common = ReturnType<typeof common>;

/** An ISO day in words: "Friday 25 December", with the year unless it is this one. */
export function dayText(lang: Lang, day: string, length: "long" | "short" = "long"): string {
  const date = new Date(`${day}T12:00`);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const options = { weekday: length, day: "numeric", month: length, year } as const;
  return date.toLocaleDateString(lang === "en" ? "en-GB" : lang, options);
}

/** A word's name from its label. In "1, 4d", the first number has the word's direction and the others their own. */
export function wordName(
  t: Common,
  word: { label: string; direction: "across" | "down" },
  form: "Short" | "Long",
) {
  const parts = word.label.split(", ").map((part, index) => {
    const [, number, letter] = part.match(/^(\d+)([ad])$/i) ?? [];
    if (letter) return t(`${letter.toLowerCase() === "a" ? "across" : "down"}${form}`, { number });
    return index ? part : t(`${word.direction}${form}`, { number: part });
  });
  return parts.join(", ");
}
