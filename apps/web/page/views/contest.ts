import type { BlackjackCase, Game, Judged, PinochleCase } from "../answers";
import { type Child, h, pagedList, panel, table } from "../dom";
import { amount, capital } from "../format";
import { cardRow, trumpName } from "../parts/cards";
import { Form, shownWhen, switcher } from "../parts/form";
import { planRounds } from "../parts/rounds";
import { ruleEditor, rulesOf } from "../parts/rule-editor";
import type { Fields } from "../solver";
import { state } from "../state";

// Past this, the explanations would be more than a page can hold.
const MOST_EXPLAINED = 200_000;
const OPEN_AT_FIRST = 4;

function question(key: "decks" | "hands"): Fields {
  return {
    ...rulesOf(key),
    input: state[key],
    explain: state[key].length <= MOST_EXPLAINED ? "yes" : "",
  };
}

function drawCases<Case>(
  { cases, warning }: Judged<Case>,
  answer: (judged: Case) => number,
  explain: (judged: Case) => Child,
): Child {
  const item = (judged: Case, at: number): Child => {
    const details = h(
      "details",
      {},
      h("summary", {}, `Case ${String(at + 1)}: `, h("b", {}, amount(answer(judged)))),
    );
    const draw = (): void => {
      if (details.childElementCount === 1)
        details.append(
          h(
            "div",
            {},
            explain(judged) ??
              "This input is too long to explain here: use --explain on the command line.",
          ),
        );
    };
    details.ontoggle = draw;
    details.open = cases.length <= OPEN_AT_FIRST;
    if (details.open) draw();
    return details;
  };
  const output = h(
    "textarea",
    { readonly: true, rows: String(Math.min(Math.max(cases.length, 1), 6)) },
    cases.map((judged) => String(answer(judged))).join("\n"),
  );
  return [
    h("label", { class: "field" }, h("span", {}, "Output"), output),
    warning && h("p", { class: "note" }, `${capital(warning)}.`),
    pagedList("cases", cases, item),
  ];
}

function explainDeck({ rounds, leaves }: BlackjackCase): Child {
  if (!rounds) return undefined;
  return rounds.length > 0
    ? planRounds({ rounds, leaves: leaves === true })
    : h("p", { class: "note" }, "No round is played.");
}

function explainHand({ trump, melds }: PinochleCase): Child {
  if (!melds) return undefined;
  const rows = melds.map((meld) => [
    (meld.case > 0 ? `${String(meld.case)}. ` : "") + capital(meld.name),
    cardRow(meld.cards, "small"),
    amount(meld.points),
  ]);
  return rows.length > 0
    ? table([`With ${trumpName(trump ?? "")}`, "Cards", "Points"], rows, "melds")
    : h("p", { class: "note" }, "No meld.");
}

export function contestView(shown: () => boolean): HTMLElement {
  const is = (game: Game) => (): boolean => (state.game === "pinochle") === (game === "pinochle");
  const decks = new Form(() => shown() && is("blackjack")());
  const hands = new Form(() => shown() && is("pinochle")());
  const inputs = panel(
    "The input",
    "",
    switcher("game", "Which problem", { blackjack: "Blackjack", pinochle: "Pinochle" }),
    shownWhen(
      is("blackjack"),
      h(
        "div",
        {},
        decks.field("decks", "Cases, then each deck's size, bets and cards", {
          lines: 9,
          source: "input",
        }),
        ruleEditor(decks, "decks", "blackjack"),
      ),
    ),
    shownWhen(
      is("pinochle"),
      h(
        "div",
        {},
        hands.field("hands", "Trump, diamonds, clubs, spades, hearts", {
          lines: 9,
          source: "input",
        }),
        ruleEditor(hands, "hands", "pinochle"),
      ),
    ),
  );
  const answers = panel(
    "The answers",
    "",
    shownWhen(
      is("blackjack"),
      decks.result(
        "blackjack judge",
        () => question("decks"),
        (judged) => drawCases(judged, (deck) => deck.profit, explainDeck),
        "input",
      ),
    ),
    shownWhen(
      is("pinochle"),
      hands.result(
        "pinochle judge",
        () => question("hands"),
        (judged) => drawCases(judged, (hand) => hand.score, explainHand),
        "input",
      ),
    ),
  );
  return h("div", { class: "view side" }, inputs, answers);
}
