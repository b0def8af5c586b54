import en from "../../../xwidget/locales/en/capture.json";
import pl from "../../../xwidget/locales/pl/capture.json";
import tr from "../../../xwidget/locales/tr/capture.json";
import { catalogue } from "../../ui/words";

export const captureWords = catalogue({ en, tr, pl });
export type Words = ReturnType<typeof captureWords>;
