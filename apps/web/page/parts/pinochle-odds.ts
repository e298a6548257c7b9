import type { Bury, Odds } from "../answers";
import { type Child, h, table } from "../dom";
import { amount, capital, oneIn, percent, signed } from "../format";
import { bar, cardRow, trumpName } from "./cards";

const MOST_BARS = 14;
const RARE = 0.002;

function chart({ distribution }: Odds): HTMLElement {
  const likely = distribution.filter((total, at) => at < 8 || total.at_least >= RARE);
  const step = Math.ceil(likely.length / MOST_BARS);
  const rows = likely
    .filter((_, at) => at % step === 0)
    .map((total) => [
      amount(total.meld),
      h("span", { class: "measure" }, bar(total.at_least), percent(total.at_least)),
    ]);
  return table(["At least", "Chance"], rows, "bars");
}

function kitty({ kitty, draw }: Odds): Child {
  if (!kitty) return undefined;
  if (draw === 0)
    return h(
      "p",
      { class: "note" },
      "The hand is full. Give a number of cards to draw for the odds of more meld.",
    );
  const rows = kitty.helpful.map(({ card, gain, chance }) => [
    cardRow([card], "small"),
    signed(gain),
    percent(chance),
  ]);
  return [
    h(
      "h3",
      {},
      `The kitty raises your ${amount(kitty.meld_now)} in ${percent(kitty.improves.chance)} of deals`,
    ),
    rows.length > 0 && table(["Card that helps", "Adds", "In the kitty"], rows),
  ];
}

export function drawOdds(odds: Odds): Child {
  const chances = odds.melds.map(({ name, chance }) => [
    capital(name),
    percent(chance),
    oneIn(chance),
  ]);
  return [
    h("p", { class: "headline" }, h("strong", {}, odds.mean.toFixed(2)), " meld on average"),
    h(
      "p",
      { class: "note" },
      `All ${amount(BigInt(odds.deals))} ways to draw ${amount(odds.draw)} of the ${amount(odds.unseen)} unseen cards.`,
    ),
    chart(odds),
    kitty(odds),
    chances.length > 0 &&
      h(
        "details",
        { open: !odds.kitty },
        h("summary", {}, "The chance of each meld"),
        table(["Meld", "Chance", "Odds"], chances),
      ),
  ];
}

export function drawBury({ trump, options: [best, ...others] }: Bury): Child {
  if (!best) return undefined;
  const rows = others.map(({ bury, meld, cost, gives_up }) => [
    cardRow(bury, "small"),
    amount(meld),
    cost === 0 ? "no meld" : gives_up.join(", "),
  ]);
  return [
    h("div", { class: "felt facing" }, "Bury", cardRow(best.bury)),
    h(
      "p",
      { class: "headline" },
      h("strong", {}, amount(best.meld)),
      ` meld stays, with ${trumpName(trump)}`,
    ),
    rows.length > 0 && table(["Or bury", "Meld", "Gives up"], rows),
    h("p", { class: "note" }, "This weighs meld, not tricks."),
  ];
}
