import type guest from "../../../xwidget/locales/en/guest.json";
import type room from "../../../xwidget/locales/en/room.json";
import { catalogue } from "../../ui/words";

export type GuestKey = keyof typeof guest;
export const guestWords = catalogue<GuestKey>("guest");
export const hostWords = catalogue<keyof typeof room>("room");
