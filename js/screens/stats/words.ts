import type en from "../../../xwidget/locales/en/stats.json";
import { catalogue } from "../../ui/words";

export const words = catalogue<keyof typeof en>("stats");
