import type { Answers } from "../answers";
import { type Child, button, h, panel } from "../dom";
import { capital } from "../format";
import { cardButton } from "../parts/cards";
import { Form, switcher } from "../parts/form";
import { ruleEditor, rulesOf } from "../parts/rule-editor";
import { drawAdvice, drawChart } from "../parts/strategy";
import type { Fields } from "../solver";
import { pick, state, update, watch } from "../state";

function tap(card: string): void {
  if (state.keypad === "up") {
    update({ up: card });
    return;
  }
  const key = state.keypad === "gone" ? "gone" : "player";
  update({ [key]: `${state[key].trimEnd()} ${card}`.trimStart() });
}

function keypad(): Child {
  const keys = Array.from("A23456789T", (card) =>
    cardButton("Add", card, () => {
      tap(card);
    }),
  );
  const nextRound = (): void => {
    update({
      gone: [state.gone, state.player, state.up, state.hole].join(" ").trim(),
      player: "",
      up: "",
      hole: "",
      keypad: "player",
    });
  };
  return [
    switcher("keypad", "Where a tapped card goes", {
      player: "My hand",
      up: "Dealer",
      gone: "Seen",
    }),
    h("div", { class: "deck keypad", role: "group", "aria-label": "Cards to tap" }, keys),
    h(
      "div",
      { class: "buttons" },
      button("Clear", () => {
        update({ player: "", keypad: "player" });
      }),
      button("Move to seen", nextRound),
      button("Reshuffle", () => {
        update({ gone: "" });
      }),
    ),
  ];
}

function afterSplit(): HTMLElement {
  const box = h("input", {
    type: "checkbox",
    oninput: () => {
      update({ afterSplit: box.checked ? "yes" : "" });
    },
  });
  watch(() => (box.checked = state.afterSplit !== ""));
  return h("label", { class: "rule" }, "The hand came from splitting its first card", box);
}

function drawEdge({ ev, in_words }: Answers["edge"]): Child {
  return h(
    "p",
    { class: "edge" },
    h("b", {}, capital(in_words)),
    ` of each bet from this shoe (${ev.toFixed(6).replace("-", "−")}).`,
  );
}

export function unknownOrderView(shown: () => boolean): HTMLElement {
  const form = new Form(shown);
  const shoe = (): Fields => ({ ...rulesOf("blackjack"), shoe: state.counts, seen: state.gone });
  const dealt = (): boolean => state.player.trim().length > 1 && state.up.trim() !== "";

  const inputs = panel(
    "The cards",
    "no-print",
    h(
      "div",
      { class: "fields" },
      form.field("player", "My hand", { source: "hand" }),
      form.field("up", "Dealer's upcard"),
    ),
    form.field("gone", "Cards seen before", { source: "seen" }),
    keypad(),
    h(
      "details",
      {},
      h("summary", {}, "Splits, the hole card, a shoe by counts"),
      afterSplit(),
      form.field("hole", "Hole card, if seen"),
      form.field("counts", "Counts of A, 2 to 9 and 10", {
        source: "shoe",
        placeholder: "the rules' decks",
      }),
    ),
    ruleEditor(form, "blackjack", "blackjack"),
  );
  const advice = form.result(
    "advise",
    () =>
      dealt()
        ? { ...shoe(), ...pick("up", "hole"), hand: state.player, after_split: state.afterSplit }
        : undefined,
    drawAdvice,
    "hand",
  );
  advice.ariaLive = "polite";
  const chart = form.result("chart", shoe, drawChart);
  const printButton = h(
    "div",
    { class: "buttons no-print" },
    button("Print the chart", () => {
      print();
    }),
  );
  return h(
    "div",
    { class: "view two" },
    inputs,
    panel("Advice", "no-print", advice, form.result("edge", shoe, drawEdge)),
    panel("Strategy chart", "wide", chart, printButton),
  );
}
