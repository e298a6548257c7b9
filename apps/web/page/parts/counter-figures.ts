// What a counter wins and risks. Every figure from the simulation is an estimate.

import type { Rating, Returns, Simulation } from "../answers";
import { type Child, h, headline, note, rulesNote, table } from "../dom";
import { amount, capital, counted, signed, withError } from "../format";
import { editButton } from "./controls";

export function winInBrief({ mean, error, ruin, ruin_error }: Simulation): Child {
  return [
    headline(`${mean > 0 ? "+" : ""}${withError(mean, error, 100)}`, " units"),
    h(
      "p",
      {},
      "in 100 rounds",
      ruin !== null && `; ruin ${withError(ruin, ruin_error, 100, "%", 2)}`,
    ),
  ];
}

export function rampInWords({ ramp, ramp_from }: Rating): string {
  const [first = 0, last = 0] = [ramp[0], ramp.at(-1)];
  if (ramp.length === 1) return `${amount(first)} at any count`;
  return `${amount(first)} at ${signed(ramp_from)} or less, up to ${amount(last)} at ${signed(ramp_from + ramp.length - 1)} or more`;
}

function bestRamp({ best, best_ramp, ramp }: Simulation): Child {
  const bets = best_ramp.join(", ");
  if (best.mean <= 0) return "No ramp with this spread was found to win.";
  if (bets === ramp.join(", ")) return "Your ramp has the best SCORE for its spread.";
  return [
    `The ramp with the best SCORE for this spread is ${bets}. `,
    editButton("Use it", () => ({ ramp: bets })),
  ];
}

export function drawReturns(run: Simulation): Child {
  const spread = new Set(run.ramp).size > 1;
  const compares = spread && run.best.mean > 0 && run.best_ramp.join() !== run.ramp.join();
  const sides: Returns[] = compares ? [run, run.best] : [run];
  const row = (
    name: string,
    figure: "deviation" | "mean_bet" | "played" | "n0" | "score" | "ruin" | "safe_bankroll",
    times = 1,
    unit = "",
  ): Child[][] => {
    const cells = sides.map((side) => {
      const value = side[figure];
      return value === null ? "none" : withError(value, side[`${figure}_error`], times, unit);
    });
    return cells.every((cell) => cell === "none") ? [] : [[name, ...cells]];
  };
  const rows = [
    ["Win in 100 rounds", ...sides.map(({ mean, error }) => withError(mean, error, 100))],
    ...row("Deviation of 100 rounds", "deviation", 10),
    ...row("Mean bet", "mean_bet"),
    ...(sides.some(({ played }) => played < 1) ? row("Rounds played", "played", 100, "%") : []),
    ...row("N0, in rounds", "n0"),
    ...row("SCORE", "score"),
    ...row(`Risk of losing ${amount(run.bankroll ?? 0)}`, "ruin", 100, "%"),
    ...row("Bankroll for a 5% risk", "safe_bankroll"),
  ];

  return [
    table(["In units", "Your ramp", ...(compares ? ["Best ramp"] : [])], rows, "estimates"),
    spread
      ? h("p", { class: "edge" }, bestRamp(run))
      : note("The bet is flat. Give a ramp to bet by the count."),
    note(
      `Estimates from ${counted(run.rounds, "round")} in ${counted(run.shoes, "shoe")}; ± is one standard error. After N0 rounds the expected win is one deviation, and SCORE is a million over N0.`,
      compares && " The best ramp is fitted to the same shoes, so a short run flatters it.",
    ),
    rulesNote(run),
  ];
}

export function drawEdgeByCount({ chart, by_count, system }: Simulation): Child {
  const widest = Math.max(1e-9, ...chart.map(({ mean }) => Math.abs(mean)));
  const betAt = (count: number): string =>
    amount(by_count.find((each) => each.count === count)?.bet ?? 0);
  const rows = chart.map(({ lowest, highest, frequency, mean, error }, at) => {
    const end =
      chart.length === 1 ? "any" : at === 0 ? `≤ ${signed(highest)}` : `≥ ${signed(lowest)}`;
    const filled = h("span", { class: mean < 0 ? "loss" : "" });
    filled.style.width = `${String((50 * Math.abs(mean)) / widest)}%`;
    return [
      lowest === highest ? signed(lowest) : end,
      [...new Set([lowest, highest].map(betAt))].join("–"),
      `${(100 * frequency).toFixed(1)}%`,
      h("span", { class: "both-ways", "aria-hidden": "true" }, filled),
      `${signed(100 * mean, 2)}% ± ${error === null ? "?" : (100 * error).toFixed(2)}`,
    ];
  });
  return [
    table(
      ["Count", "Bet", "Rounds", h("span", { class: "spoken" }, "Chart"), "Edge"],
      rows,
      "bars by-count",
    ),
    note(
      "Estimates of the profit on a bet of 1, in rounds that begin at that count. ",
      system.balanced
        ? "It is the true count, rounded down."
        : `It is the running count, which starts at ${signed(system.start)}.`,
    ),
  ];
}

export function drawRating({
  betting_correlation,
  playing_efficiency,
  insurance_correlation,
  indices,
  system,
}: Rating): Child {
  const rows = indices.map(({ hand, up, play, instead_of, when, index, gain }) => [
    capital(play === "insure" ? hand : `${hand} against ${up}`).replaceAll(/\bT\b/g, "10"),
    [h("b", {}, play), h("small", {}, `not ${instead_of}`)],
    `${when} ${signed(index)}`,
    (100 * gain).toFixed(4),
  ]);
  return [
    rows.length > 0
      ? table(["Hand", "Play", system.balanced ? "True count" : "Count", "Gain"], rows, "indices")
      : note("The play is by the chart alone, with no insurance."),
    rows.length > 0 && note("A gain is an estimate, in units for 100 rounds with your ramp."),
    table(
      ["The system", "Of 1"],
      [
        ["Betting correlation", betting_correlation.toFixed(3)],
        ["Playing efficiency", playing_efficiency.toFixed(3)],
        ["Insurance correlation", insurance_correlation.toFixed(3)],
      ],
    ),
  ];
}
