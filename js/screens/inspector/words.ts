import type en from "../../../xwidget/locales/en/inspector.json";
import { catalogue } from "../../ui/words";

export const words = catalogue<keyof typeof en>("inspector");
