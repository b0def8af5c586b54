/** A guest's solve, which keeps the kernel's time: a phone's own may be minutes off. */
import { Play } from "./play";

export class RoomPlay extends Play {
  /** The most that the clock has shown in this solve. */
  private peak: { solve?: string; seconds: number } | undefined;

  get now(): number {
    return super.now + (this.link.get<number | undefined>("_clock_offset") ?? 0);
  }

  /** A race's clock runs from its start. Another follows the room's, and never goes back. */
  get seconds(): number {
    const { head, link, solveId: solve } = this;
    if (head?.status === "solved" || head?.status === "helped") return head.seconds;
    const starts = link.get<{ starts: number | null } | undefined>("_race")?.starts;
    if (starts) return Math.max(0, this.now - starts);
    const seconds = link.get("_online") ? (head?.seconds ?? 0) + this.clock.elapsed : super.seconds;
    if (!this.peak || this.peak.solve !== solve || seconds > this.peak.seconds)
      this.peak = { solve, seconds };
    return this.peak.seconds;
  }
}
