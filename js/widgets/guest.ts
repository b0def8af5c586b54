/** A room's page: the Solve screen, with the host's kernel behind a WebSocket. */
import { RoomPlay } from "../link/room-play";
import { showApp } from "../screens/app";
import { runGuest } from "../screens/room/guest";
import { guestScreen } from "../screens/room/solving";

runGuest(
  (link) => new RoomPlay(link),
  (shell, play) => showApp(shell, play, { solve: guestScreen }),
);
