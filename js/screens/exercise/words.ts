import en from "../../../xwidget/locales/en/exercise.json";
import pl from "../../../xwidget/locales/pl/exercise.json";
import tr from "../../../xwidget/locales/tr/exercise.json";
import { catalogue } from "../../ui/words";

export const words = catalogue({ en, tr, pl });
