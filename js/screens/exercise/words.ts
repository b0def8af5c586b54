import type en from "../../../xwidget/locales/en/exercise.json";
import { catalogue } from "../../ui/words";

export const words = catalogue<keyof typeof en>("exercise");
