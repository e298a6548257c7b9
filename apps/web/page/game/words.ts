// What is going on at the table, in a player's words.

import type { BarredCard, Deal, ScoreSheet } from "../answers";
import type { Child } from "../dom";
import { amount, counted, signed } from "../format";
import { cardRow, trumpName } from "../parts/cards";
import { YOU, after, does, nameOf, namesOf, showsMeld, together } from "./players";

export const cardsToGive = ({ phase, rules }: Deal): number =>
  phase === "bury" ? rules.kitty : phase === "pass" ? rules.pass : 0;

/** The cards that have just come into your hand. */
export function newCards(deal: Deal): string[] {
  const { phase, bidder, kitty, passed, hands } = deal;
  if (phase === "trump" || phase === "bury") return bidder === YOU ? kitty : [];
  const fromPartner = hands.length === 4 ? (passed[after(deal, YOU, 2) - 1] ?? []) : [];
  return phase === "pass" || (showsMeld(deal) && bidder !== YOU) ? fromPartner : [];
}

export function whyNot({ duty, to }: BarredCard): Child {
  const [suit, card] = [trumpName(to.charAt(1)), cardRow([to], "small")];
  return {
    follow: `You must follow suit: you hold ${suit}.`,
    beat: ["You must beat ", card, ", since you can."],
    trump: `You have no ${suit}, so you must play a trump.`,
    overtrump: ["You must overtrump ", card, ", since you can."],
  }[duty];
}

function cardDue({ trick = [], barred = [] }: Deal): Child {
  const { duty, to = "" } = barred.find(({ duty }) => duty.match(/beat|over/)) ?? barred[0] ?? {};
  if (trick.length === 0) return "lead any card";
  if (duty === "follow") return `follow suit in ${trumpName(to.charAt(1))}`;
  if (duty === "trump") return "play a trump";
  return duty ? [`${duty} `, cardRow([to], "small")] : "play any card";
}

function due(deal: Deal): Child {
  const cards = counted(cardsToGive(deal), "card");
  const yours = deal.turn === YOU;
  switch (deal.phase) {
    case "auction":
      return yours ? "bid or pass" : "call";
    case "trump":
      return "name trump";
    case "bury":
      return `bury ${cards}`;
    case "pass":
      return `pass ${deal.turn === deal.bidder ? "back " : ""}${cards}`;
    default:
      return yours ? cardDue(deal) : deal.trick?.length ? "play" : "lead";
  }
}

export function outcome(deal: Deal): string {
  const [bidder, bid] = [deal.bidder ?? YOU, amount(deal.bid ?? 0)];
  if (deal.score?.made) return `${does(deal, bidder, "make")} ${bid}`;
  return `${does(deal, bidder, "go", "goes")} set at ${bid}${deal.open ? "" : ", with no marriage to name trump"}`;
}

export function whatIsDue(deal: Deal): Child {
  if (deal.phase === "over")
    return `${outcome(deal)}. ${deal.hands.length === 4 ? "We" : "You"} score ${signed(deal.score?.players[0] ?? 0)}.`;
  return [deal.turn === YOU ? "Your turn: " : `${nameOf(deal, deal.turn)} is to `, due(deal)];
}

/** The latest thing that happened. */
export function latest(deal: Deal): Child {
  const { phase, auction, callers, bidder, bid, trick = [], tricks = [], turn } = deal;
  const [call, last, card] = [auction.at(-1), tricks.at(-1), trick.at(-1)];
  const got = newCards(deal);
  if (got.length > 0)
    return [
      phase === "trump" || phase === "bury" ? "The kitty was " : "Partner passed you ",
      cardRow(got, "small"),
    ];
  if (card) return [`${nameOf(deal, after(deal, turn, -1))} played `, cardRow([card], "small")];
  if (last)
    return `${does(deal, last.winner, "take")} the trick, with ${counted(last.points, "point")}.`;
  if (showsMeld(deal)) return "The meld is down.";
  if (call === undefined) return `${does(deal, deal.dealer, "deal")}.`;
  if (phase === "auction") {
    const caller = callers.at(-1) ?? YOU;
    return call === "pass"
      ? `${does(deal, caller, "pass", "passes")}.`
      : `${does(deal, caller, "bid")} ${amount(call)}.`;
  }
  const stuck = auction.every((each) => each === "pass");
  return `${stuck ? "All passed to the dealer. " : ""}${does(deal, bidder ?? YOU, "have", "has")} the bid at ${amount(bid ?? 0)}.`;
}

/** One for each column of the score sheet: two partnerships, or three players. */
export const sidesOf = ({ totals }: ScoreSheet): string[] =>
  totals.length === 4 ? ["We", "They"] : namesOf(totals.length);

export function victory({ winners, totals }: ScoreSheet): string | undefined {
  if (winners.length === 0) return undefined;
  const names = winners.map((player) => namesOf(totals.length)[player - 1] ?? "");
  return `${together(names)} ${winners.length > 1 || winners[0] === YOU ? "win" : "wins"} the game.`;
}
