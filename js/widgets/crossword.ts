import { Play } from "../link/play";
import { showApp } from "../screens/app";
import { nowRow } from "../screens/browse/now";
import { browseScreen } from "../screens/browse/screen";
import { solveScreen } from "../screens/solve/screen";
import { statsScreen } from "../screens/stats/screen";
import { widget } from "../ui/widget";

export default widget(
  (link) => new Play(link),
  (shell, play) =>
    nowRow(shell, () =>
      showApp(shell, play, { solve: solveScreen, browse: browseScreen, stats: statsScreen }),
    ),
);
