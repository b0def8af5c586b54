/** The Browse screen as a bundle of its own, which `screens/browse/loaded.ts` asks Python for. */
export { browseScreen } from "../screens/browse/screen";
export { learn } from "../ui/words";
