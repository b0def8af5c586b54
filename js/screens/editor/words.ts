import type en from "../../../xwidget/locales/en/editor.json";
import { catalogue, type Lang } from "../../ui/words";
import type { Problem } from "./state";

export const words = catalogue<keyof typeof en>("editor");
export type Words = ReturnType<typeof words>;
export type Label = Parameters<Words>[0];

const problems = catalogue<string>("problems");

export const problemText = (lang: Lang, { code, word, slots }: Problem): string =>
  problems(lang)(code, { word, ...slots });
