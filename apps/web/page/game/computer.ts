import type { Deal } from "../answers";
import type { Query } from "../query";
import { notify, state, update, watch } from "../state/state";
import { type Counsel, position } from "./counsel";
import { withMove } from "./moves";
import { YOU, showsMeld } from "./players";

export const PACES = { steady: "Steady", brisk: "Brisk", instant: "At once" };
const PAUSES_MS: Record<string, number> = { steady: 600, brisk: 250, instant: 0 };

/** Makes the other seats' moves, slowly enough to follow. */
export class Computer {
  private meldSeenAt: string | undefined;

  constructor(round: Query<"pinochle round">, counsel: Counsel, shown: () => boolean) {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let latest = { position: "", since: 0 };
    watch(() => {
      clearTimeout(timer);
      const deal = round.answer;
      // A hidden tab keeps still, or two tabs would play one game.
      if (!deal || !this.isToMove(deal) || !shown() || document.hidden) return;
      if (latest.position !== position(deal))
        latest = { position: position(deal), since: performance.now() };
      const move = counsel.move(deal);
      // A finished trick lies a little longer.
      const longer = deal.trick?.length === 0 && !showsMeld(deal) ? 1.5 : 1;
      const pause = (PAUSES_MS[state.pace] ?? 0) * longer;
      if (move === undefined) return;
      timer = setTimeout(
        () => {
          update(withMove(deal, move));
        },
        latest.since + pause - performance.now(),
      );
    });
    document.addEventListener("visibilitychange", notify);
  }

  /** It does not lead until you have looked at the meld. */
  waits(deal: Deal): boolean {
    return deal.turn !== YOU && showsMeld(deal) && this.meldSeenAt !== position(deal);
  }

  isToMove(deal: Deal): boolean {
    return deal.phase !== "over" && deal.turn !== YOU && !this.waits(deal);
  }

  lead(deal: Deal): void {
    this.meldSeenAt = position(deal);
    notify();
  }
}
