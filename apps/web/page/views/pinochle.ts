import type { Meld } from "../answers";
import { button, h, panel } from "../dom";
import { amount } from "../format";
import { SUITS, cardButton } from "../parts/cards";
import { Form, freshSeed, shownWhen } from "../parts/form";
import { drawMeld } from "../parts/meld";
import { drawBury, drawOdds } from "../parts/pinochle-odds";
import { ruleEditor, rulesOf } from "../parts/rule-editor";
import { type Fields, ask } from "../solver";
import { pick, state, update } from "../state";

/** A key for each card of the deck, and a way to show how many of each are held. */
function deckKeys(): [HTMLElement, (meld: Meld) => void] {
  const codes = Object.keys(SUITS).flatMap((suit) => Array.from("ATKQJ9", (rank) => rank + suit));
  const keys = codes.map((code) => {
    const key = cardButton("Add", code, () => {
      if (key.ariaDisabled !== "true")
        update({ hand: `${state.hand.trimEnd()} ${code}`.trimStart() });
    });
    return { code, key };
  });
  const show = ({ hand, rules }: Meld): void => {
    for (const { code, key } of keys) {
      const held = hand.filter((card) => card === code).length;
      key.dataset.held = String(held);
      key.ariaDisabled = String(held === rules.copies || (code.startsWith("9") && !rules.nines));
    }
  };
  return [
    h(
      "div",
      { class: "deck", role: "group", "aria-label": "The deck" },
      keys.map(({ key }) => key),
    ),
    show,
  ];
}

async function deal(withKitty: boolean): Promise<void> {
  const dealt = (await ask("pinochle deal", { ...rulesOf("pinochle"), seed: freshSeed() }))?.answer;
  if (dealt)
    update({
      hand: [...(dealt.hands[0] ?? []), ...(withKitty ? dealt.kitty : [])].join(" "),
      seen: "",
    });
}

export function pinochleView(shown: () => boolean): HTMLElement {
  const form = new Form(shown);
  const question = (field = "cards"): Fields => ({
    ...rulesOf("pinochle"),
    [field]: state.hand,
    trump: state.trump,
  });
  const [deck, showHeld] = deckKeys();

  // On a phone the meld's own panel is below the fold while the deck is being tapped.
  const tally = h("p", { class: "tally", "aria-hidden": "true" });
  // Whether there are cards to bury is known only once the library has read the hand.
  let overfull = false;
  const buries = (): boolean => overfull || state.count.trim() !== "";
  const meld = form.result("meld", question, (answer) => {
    showHeld(answer);
    tally.textContent = `${amount(answer.hand.length)} held, ${amount(answer.total)} meld`;
    if (overfull !== answer.hand.length > answer.rules.hand_size) {
      overfull = !overfull;
      update({});
    }
    return drawMeld(answer);
  });
  meld.ariaLive = "polite";

  const hand = panel(
    "Your hand",
    "",
    tally,
    form.field("hand", "Type the cards, or tap them", {
      source: "cards",
      placeholder: "AS 10S KS, or S: A 10 K",
    }),
    deck,
    h(
      "div",
      { class: "buttons" },
      button("Deal", () => void deal(false)),
      button("Deal with kitty", () => void deal(true)),
      button("Clear", () => {
        update({ hand: "" });
      }),
    ),
    ruleEditor(form, "pinochle", "pinochle"),
  );
  const odds = panel(
    "Odds",
    "",
    h(
      "div",
      { class: "fields" },
      form.field("seen", "Cards seen elsewhere"),
      form.field("draw", "Cards to draw", { numeric: true, placeholder: "as dealt" }),
    ),
    form.result(
      "odds",
      () => ({
        ...question("hold"),
        ...pick("seen", "draw"),
        ...(overfull && !state.draw && { draw: "0" }),
      }),
      drawOdds,
    ),
  );
  const bury = panel(
    "What to bury",
    "",
    form.field("count", "Cards to bury", { numeric: true, placeholder: "all beyond a full hand" }),
    shownWhen(
      () => !buries(),
      h(
        "p",
        { class: "note" },
        "Add the kitty's cards to your hand, or give a number, to see which discards keep the most meld.",
      ),
    ),
    form.result(
      "bury",
      () => (buries() ? { ...question(), ...pick("count") } : undefined),
      drawBury,
      "count",
    ),
  );
  return h("div", { class: "view two" }, hand, panel("Meld", "", meld), bury, odds);
}
