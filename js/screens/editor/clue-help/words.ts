import type en from "../../../../xwidget/locales/en/clueing.json";
import { catalogue } from "../../../ui/words";

export const words = catalogue<keyof typeof en>("clueing");
export type Words = ReturnType<typeof words>;
