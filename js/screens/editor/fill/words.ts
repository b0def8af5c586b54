import type en from "../../../../xwidget/locales/en/fill.json";
import { catalogue } from "../../../ui/words";

export const words = catalogue<keyof typeof en>("fill");
export type Words = ReturnType<typeof words>;
