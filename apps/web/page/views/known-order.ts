import type { Plan } from "../answers";
import { type Child, button, h, panel } from "../dom";
import { amount } from "../format";
import { Form, freshSeed, shownWhen, switcher } from "../parts/form";
import { playAlong } from "../parts/play-along";
import { profitGraph } from "../parts/profit-graph";
import { planRounds } from "../parts/rounds";
import { ruleEditor, rulesOf } from "../parts/rule-editor";
import { type Fields, ask } from "../solver";
import { pick, state, update } from "../state";

// A line belongs to the shoe and the table that it was played at.
const resets = { line: "", round: "" };

async function deal(): Promise<void> {
  const dealt = (await ask("blackjack deal", { ...rulesOf("blackjack"), seed: freshSeed() }))
    ?.answer;
  if (dealt) update({ shoe: dealt.cards.join(" "), ...resets });
}

function drawPlan(plan: Plan): Child {
  return [
    h("p", { class: "headline" }, h("strong", {}, amount(plan.profit)), " is the best profit"),
    plan.rounds.length > 0 && profitGraph(plan.rounds),
    planRounds(plan),
  ];
}

export function knownOrderView(shown: () => boolean): HTMLElement {
  const form = new Form(shown);
  const playing = (): boolean => state.mode === "play";
  const table = (): Fields => ({
    ...rulesOf("blackjack"),
    ...pick("cut", "bankroll"),
    cards: state.shoe,
    min_bet: state.minBet,
    max_bet: state.maxBet,
  });
  const number = { numeric: true, resets };

  const inputs = panel(
    "The shoe",
    "",
    form.field("shoe", "Cards, top first", { lines: 4, resets, source: "cards" }),
    h(
      "div",
      { class: "buttons" },
      button("Deal a shoe", () => void deal()),
    ),
    h(
      "div",
      { class: "fields" },
      form.field("minBet", "Minimum bet", { ...number, source: "min_bet" }),
      form.field("maxBet", "Maximum bet", { ...number, source: "max_bet" }),
    ),
    h(
      "div",
      { class: "fields" },
      form.field("cut", "Cards behind the cut", { ...number, placeholder: "0" }),
      form.field("bankroll", "Bankroll", { ...number, placeholder: "no limit" }),
    ),
    ruleEditor(form, "blackjack", "blackjack"),
  );
  const results = panel(
    "At the table",
    "",
    switcher("mode", "What to show", { plan: "See the best plan", play: "Play it yourself" }),
    form.result("plan", () => (playing() ? undefined : table()), drawPlan),
    shownWhen(
      playing,
      playAlong(form, () => (playing() ? table() : undefined)),
    ),
  );
  return h("div", { class: "view side" }, inputs, results);
}
