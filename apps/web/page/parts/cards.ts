import { type Child, button, h } from "../dom";

export const SUITS: Record<string, { symbol: string; name: string }> = {
  C: { symbol: "♣", name: "clubs" },
  D: { symbol: "♦", name: "diamonds" },
  H: { symbol: "♥", name: "hearts" },
  S: { symbol: "♠", name: "spades" },
};

const RANK_NAMES: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };

// Keeps a phone from drawing the suit as an emoji.
const AS_TEXT = "\uFE0E";

export const suitSymbol = (letter: string): string => (SUITS[letter]?.symbol ?? "") + AS_TEXT;
export const trumpName = (letter: string): string => SUITS[letter]?.name ?? "no trump";

/** `code` is a rank, with a suit after it in pinochle. */
function cardName(code: string): string {
  const rank = RANK_NAMES[code.charAt(0)] ?? code.charAt(0);
  return code.length > 1 ? `${rank} of ${trumpName(code.charAt(1))}` : rank;
}

function cardFace(code: string): Child {
  const suit = code.charAt(1);
  return [
    h("b", { class: suit && `suit-${suit}` }, code.charAt(0).replace("T", "10")),
    suit && h("span", { class: `suit-${suit}` }, suitSymbol(suit)),
  ];
}

/** A card to tap. A screen reader hears the verb and the card's name. */
export function cardButton(verb: string, code: string, onclick: () => void): HTMLButtonElement {
  const face = h("span", { class: "face", "aria-hidden": "true" }, cardFace(code));
  return button([face, h("span", { class: "spoken" }, `${verb} ${cardName(code)}`)], onclick, {
    class: "card",
  });
}

export function cardRow(codes: string[], size = ""): HTMLElement {
  return h(
    "span",
    {
      class: `cards ${size}`,
      role: "img",
      "aria-label": codes.map(cardName).join(", ") || "no cards",
    },
    codes.map((code) => h("span", { class: "card" }, cardFace(code))),
  );
}

/** A bar that fills that share of its track. The figure beside it says the same in text. */
export function bar(share: number, className = ""): HTMLElement {
  const filled = h("span");
  filled.style.width = `${String(100 * share)}%`;
  return h("span", { class: `bar ${className}`, "aria-hidden": "true" }, filled);
}
