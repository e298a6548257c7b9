import type { Review, ReviewedRound, RoundInPlay } from "../answers";
import { type Child, button, fill, h, pagedList } from "../dom";
import { ACTION_LETTERS, amount, capital, inWords, signed } from "../format";
import type { Fields } from "../solver";
import { pick, state, update } from "../state";
import { cardRow } from "./cards";
import { type Form, shownWhen } from "./form";
import { roundOnFelt } from "./rounds";

const CARDS_AHEAD = 24;

function verdict({ cost, better }: ReviewedRound): string {
  if (!better) return "No cost: this was a best play.";
  const best =
    better === "leave"
      ? "leave the table"
      : `bet ${[amount(better.bet), inWords(better.actions)].filter(Boolean).join(", ")} (${signed(better.profit)})`;
  return `Cost ${amount(cost)}. Best: ${best}.`;
}

function takeBack(): void {
  update(
    state.round
      ? { round: "" }
      : { line: state.line.trimEnd().split("\n").slice(0, -1).join("\n") },
  );
}

function startRound(bet: string): void {
  update({ round: `${bet} ` });
}

function betButtons({ next_round }: Review): Child {
  if (!next_round) return h("p", { class: "note" }, "No further round can be dealt.");
  const bets = [...new Set([next_round.min_bet, next_round.max_bet])];
  return bets.map((bet) =>
    button(
      `Bet ${amount(bet)}`,
      () => {
        startRound(String(bet));
      },
      { class: "primary" },
    ),
  );
}

function choiceButtons({ choices }: RoundInPlay): Child {
  return choices.map((choice) =>
    button(
      capital(choice),
      () => {
        update({ round: state.round + (ACTION_LETTERS[choice] ?? "") });
      },
      { class: "primary" },
    ),
  );
}

/** Playing the shoe with every card face up. `table` is undefined while this is not shown. */
export function playAlong(form: Form, table: () => Fields | undefined): HTMLElement {
  const score = h("div", { "aria-live": "polite" });
  const ahead = h("div", { class: "ahead" });
  const buttons = h("div", { class: "buttons" });
  let cards: string[] = [];
  let review: Review | undefined;
  let open: RoundInPlay | undefined;

  const showTable = (): void => {
    const last = (state.round ? open : undefined) ?? review?.rounds.at(-1);
    const next = last ? last.first_card + last.cards_used : 0;
    fill(
      ahead,
      h("span", {}, `Next in the shoe (${amount(cards.length - next)} left)`),
      cardRow(cards.slice(next, next + CARDS_AHEAD), "small"),
    );
    fill(buttons, state.round && open ? choiceButtons(open) : review && betButtons(review));
  };
  const withTable = (more: () => Fields | undefined) => (): Fields | undefined => {
    const [fields, extra] = [table(), more()];
    return fields && extra && { ...fields, ...extra };
  };

  const shoe = form.result(
    "cards",
    () => table() && { cards: state.shoe },
    (answer) => {
      cards = answer.cards;
      showTable();
      return undefined;
    },
  );
  const history = form.result(
    "review",
    withTable(() => pick("line")),
    (answer) => {
      review = answer;
      const inReach = answer.profit + answer.unplayed;
      fill(
        score,
        h("p", { class: "headline" }, h("strong", {}, signed(answer.profit)), " so far"),
        h(
          "p",
          { class: "note" },
          `The best from this shoe is ${amount(answer.best_profit)}, and ${amount(inReach)} is still within reach.`,
        ),
      );
      showTable();
      return pagedList("rounds", [...answer.rounds].reverse(), (round, at) =>
        roundOnFelt(round, answer.rounds.length - at, verdict(round)),
      );
    },
  );
  const current = form.result(
    "round",
    withTable(() => (state.round ? pick("line", "round") : undefined)),
    (answer) => {
      open = answer.choices.length > 0 ? answer : undefined;
      if (!open) {
        update({
          line: `${state.line.trimEnd()}\n${String(answer.bet)} ${answer.actions}`.trim(),
          round: "",
        });
        return undefined;
      }
      showTable();
      return roundOnFelt(answer, (review?.rounds.length ?? 0) + 1, undefined, answer.active);
    },
  );

  const otherBet = h(
    "div",
    { class: "fields" },
    form.field("bet", "Another bet", { numeric: true, source: "round" }),
    button("Deal", () => {
      startRound(state.bet);
    }),
  );
  return h(
    "div",
    { class: "play" },
    score,
    shoe,
    ahead,
    current,
    buttons,
    h(
      "details",
      {},
      h("summary", {}, "Another bet, or a line already played"),
      otherBet,
      form.field("line", "The line, a round to a row", { lines: 4, resets: { round: "" } }),
    ),
    shownWhen(
      () => Boolean(state.line || state.round),
      h(
        "div",
        { class: "buttons" },
        button("Take back", () => {
          takeBack();
          showTable();
        }),
        button("Start again", () => {
          update({ line: "", round: "" });
          showTable();
        }),
      ),
    ),
    history,
  );
}
