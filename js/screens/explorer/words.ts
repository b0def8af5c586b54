import type en from "../../../xwidget/locales/en/explorer.json";
import { catalogue } from "../../ui/words";

export const words = catalogue<keyof typeof en>("explorer");
