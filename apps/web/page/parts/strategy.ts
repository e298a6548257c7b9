import type { Advice, Chart } from "../answers";
import { type Child, h, table } from "../dom";
import { actionName, amount, capital, perUnit, percent } from "../format";
import { bar, cardRow } from "./cards";

const KINDS: Record<string, string> = { hard: "Hard", soft: "Soft", pair: "Pair" };
const rank = (letters: string): string => letters.replaceAll("T", "10");

export function drawAdvice(advice: Advice): Child {
  const values = Object.entries(advice.ev).sort(([, a], [, b]) => b - a);
  const widest = Math.max(1, ...values.map(([, value]) => Math.abs(value)));
  const actions = values.map(([action, value]) => [
    capital(action) + (action === advice.best ? " ✓" : ""),
    h(
      "span",
      { class: "measure" },
      bar(Math.abs(value) / widest, value < 0 ? "loss" : ""),
      perUnit(value),
    ),
  ]);
  const dealer = Object.entries(advice.dealer).map(([total, chance]) => [
    capital(total),
    h("span", { class: "measure" }, bar(chance), percent(chance)),
  ]);
  const { hand, insurance, before_peek } = advice;
  return [
    h(
      "div",
      { class: "felt facing" },
      cardRow(hand.cards),
      `${hand.soft ? "soft" : "hard"} ${String(hand.total)} against`,
      cardRow([advice.up]),
    ),
    h("p", { class: "headline" }, h("strong", {}, capital(advice.best))),
    table(["Action", "Value per unit bet"], actions, "bars"),
    before_peek !== undefined &&
      h(
        "p",
        { class: "note" },
        `Early surrender comes before the peek, when playing on is worth ${perUnit(before_peek)}.`,
      ),
    insurance &&
      h(
        "p",
        { class: "note" },
        `${insurance.take ? "Take" : "Decline"} insurance: it is worth ${perUnit(insurance.ev)} of its stake.`,
      ),
    table(["Dealer", "Chance"], dealer, "bars"),
  ];
}

function cell(code: string | null): HTMLElement {
  if (!code) return h("span", {}, "–");
  const meaning = Array.from(code, actionName).join(", or else ");
  return h(
    "span",
    { class: `play-${code.charAt(0)}`, title: meaning, role: "img", "aria-label": meaning },
    code,
  );
}

export function drawChart({ upcards, rows, exceptions, shoe, rules }: Chart): Child {
  const grids = Object.entries(KINDS).map(([kind, heading]) =>
    table(
      [heading, ...upcards.map(rank)],
      rows
        .filter((row) => row.kind === kind)
        .map((row) => [rank(row.hand), ...row.plays.map(cell)]),
      `strategy ${kind}`,
    ),
  );
  return [
    h(
      "p",
      { class: "note" },
      `${capital(rules.name)}, ${amount(shoe.reduce((a, b) => a + b))} cards. Your hand is down the side, the dealer's upcard along the top.`,
    ),
    h("div", { class: "grids" }, grids),
    h(
      "p",
      { class: "legend" },
      Array.from("HSDPR", (code) => h("span", {}, cell(code), ` ${actionName(code)} `)),
      h("span", {}, "A small letter is the play where the first is not open."),
    ),
    exceptions.length > 0 && [
      h("h3", {}, "Two-card exceptions"),
      h(
        "ul",
        { class: "exceptions" },
        exceptions.map(({ hand, up, best, instead_of }) =>
          h(
            "li",
            {},
            `${rank(hand.join(","))} against ${rank(up)}: `,
            h("b", {}, best),
            `, not ${instead_of}`,
          ),
        ),
      ),
    ],
  ];
}
