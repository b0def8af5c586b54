import en from "../../../xwidget/locales/en/editor.json";
import enProblems from "../../../xwidget/locales/en/problems.json";
import pl from "../../../xwidget/locales/pl/editor.json";
import plProblems from "../../../xwidget/locales/pl/problems.json";
import tr from "../../../xwidget/locales/tr/editor.json";
import trProblems from "../../../xwidget/locales/tr/problems.json";
import { catalogue, type Lang } from "../../ui/words";
import type { Problem } from "./state";

export const words = catalogue({ en, tr, pl });
export type Words = ReturnType<typeof words>;
export type Label = Parameters<Words>[0];

const problems = catalogue<string>({ en: enProblems, tr: trProblems, pl: plProblems });

export const problemText = (lang: Lang, { code, word, slots }: Problem): string =>
  problems(lang)(code, { word, ...slots });
