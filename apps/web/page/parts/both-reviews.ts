import type { FairReview, Review } from "../answers";
import { type Child, h, note, table } from "../dom";
import { amount, counted, signed } from "../format";

/** A line judged by hindsight and by the odds, the latest round first. */
export function bothReviews(hindsight: Review, fair: FairReview): Child {
  const slips = fair.rounds.flatMap(({ costs }, at) =>
    costs.flatMap(({ choice, better, cost }) =>
      better
        ? [
            h(
              "li",
              {},
              `Round ${amount(at + 1)}: ${choice} cost ${amount(cost ?? 0)}; the odds said ${better}.`,
            ),
          ]
        : [],
    ),
  );
  const costOf = ({ cost }: { cost: number }): number => cost;
  const rows = hindsight.rounds.map((round, at) => {
    const judged = fair.rounds[at];
    const luck = judged?.luck ?? null;
    return [
      amount(at + 1),
      signed(round.profit),
      amount(round.cost),
      (judged?.cost ?? 0).toFixed(2),
      luck === null ? "–" : signed(luck, 2),
    ];
  });
  const all = [
    "All",
    signed(fair.profit),
    amount(hindsight.rounds.map(costOf).reduce((a, b) => a + b, 0)),
    fair.mistakes.toFixed(2),
    signed(fair.luck, 2),
  ];
  const cards = counted(
    fair.shoe.reduce((a, b) => a + b),
    "card",
  );
  return [
    table(
      ["Round", "Profit", "Cost by hindsight", "Cost by the odds", "Luck"],
      [all, ...rows.reverse()],
      "reviews",
    ),
    slips.length > 0
      ? h("ul", {}, slips.reverse())
      : h("p", {}, "Every play was right by the odds."),
    note(
      `Hindsight knows the order of the shoe. The odds know only the cards seen so far, of a shoe of ${cards}, and judge plays but not bets. With the best play your bets were worth ${signed(fair.expected)}.`,
      fair.rounds.some(({ luck }) => luck === null) &&
        " A round with a dash came too near the end of the shoe for exact odds.",
    ),
  ];
}
