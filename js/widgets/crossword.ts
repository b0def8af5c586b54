import { Play } from "../link/play";
import { showApp } from "../screens/app";
import { sayWhenEarlier } from "../screens/browse/earlier";
import { loadedBrowseScreen } from "../screens/browse/loaded";
import { nowRow } from "../screens/browse/now";
import { sayWhenStuck } from "../screens/browse/onward";
import { sayReadingNotes } from "../screens/solve/open";
import { solveScreen } from "../screens/solve/screen";
import { statsScreen } from "../screens/stats/screen";
import { printCommand } from "../ui/print";
import { publishCommand } from "../ui/publish";
import { widget } from "../ui/widget";

export default widget(
  (link) => new Play(link),
  (shell, play) => {
    sayWhenStuck(shell);
    sayReadingNotes(shell);
    const publish = publishCommand(shell, (name, args) => shell.link.ask(name, args));
    const print = printCommand(shell, () => !!play.game?.puzzle.answers);
    sayWhenEarlier(shell, play);
    return nowRow(shell, () =>
      showApp(shell, play, { solve: solveScreen, browse: loadedBrowseScreen, stats: statsScreen }, [
        print,
        publish,
      ]),
    );
  },
);
