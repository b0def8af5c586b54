import en from "../../../xwidget/locales/en/solve.json";
import pl from "../../../xwidget/locales/pl/solve.json";
import tr from "../../../xwidget/locales/tr/solve.json";
import { catalogue } from "../../ui/words";

export const words = catalogue({ en, tr, pl });
export type Words = ReturnType<typeof words>;
