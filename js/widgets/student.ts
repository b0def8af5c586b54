/** A class's page: a handout's screen, with the teacher's kernel behind a WebSocket. */
import { StudentModel, StudentPlay } from "../screens/class/play";
import { showStudent } from "../screens/class/student";
import { runGuest } from "../screens/room/guest";
import "../screens/solve/print.css";
import "../screens/exercise/print.css";

runGuest((link) => new StudentPlay(link), showStudent, StudentModel);
