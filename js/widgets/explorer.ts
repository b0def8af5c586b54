import { Play } from "../link/play";
import { showApp } from "../screens/app";
import { sayWhenStuck } from "../screens/browse/onward";
import { Exploration } from "../screens/explorer/exploration";
import { explorerScreen } from "../screens/explorer/screen";
import { sayReadingNotes } from "../screens/solve/open";
import { solveScreen } from "../screens/solve/screen";
import { statsScreen } from "../screens/stats/screen";
import { printCommand } from "../ui/print";
import { publishCommand } from "../ui/publish";
import { widget } from "../ui/widget";

export default widget(
  (link) => ({ play: new Play(link), exploration: new Exploration(link) }),
  (shell, { play, exploration }) => {
    sayWhenStuck(shell);
    sayReadingNotes(shell);
    const screens = { solve: solveScreen, browse: explorerScreen(exploration), stats: statsScreen };
    return showApp(shell, play, screens, [
      printCommand(shell, () => !!play.game?.puzzle.answers),
      publishCommand(shell, (name, args) => shell.link.ask(name, args)),
    ]);
  },
);
