import en from "../../../xwidget/locales/en/inspector.json";
import pl from "../../../xwidget/locales/pl/inspector.json";
import tr from "../../../xwidget/locales/tr/inspector.json";
import { catalogue } from "../../ui/words";

export const words = catalogue({ en, tr, pl });
