import type en from "../../../xwidget/locales/en/capture.json";
import { catalogue } from "../../ui/words";

export const captureWords = catalogue<keyof typeof en>("capture");
export type Words = ReturnType<typeof captureWords>;
