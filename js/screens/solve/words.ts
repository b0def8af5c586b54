import type en from "../../../xwidget/locales/en/solve.json";
import { catalogue } from "../../ui/words";

export const words = catalogue<keyof typeof en>("solve");
export type Words = ReturnType<typeof words>;
