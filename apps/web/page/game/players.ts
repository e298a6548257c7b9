// Who sits where. You are player 1, and play goes to the left.

import type { Deal } from "../answers";

export const YOU = 1;

const NAMES = [
  ["You", "West", "East"],
  ["You", "West", "Partner", "East"],
];

export const namesOf = (players: number): string[] => NAMES[players === 3 ? 0 : 1] ?? [];

export const nameOf = ({ hands }: Deal, player: number): string =>
  namesOf(hands.length)[player - 1] ?? "";

/** "You bid" or "West bids". */
export const does = (deal: Deal, player: number, verb: string, third = `${verb}s`): string =>
  `${nameOf(deal, player)} ${player === YOU ? verb : third}`;

export const whose = (deal: Deal, player: number): string =>
  player === YOU ? "your" : `${nameOf(deal, player)}'s`;

export const together = (names: string[]): string => names.join(" and ");

/** The player so many places to the left. */
export const after = ({ hands }: Deal, player: number, places: number): number =>
  ((player - 1 + places + hands.length) % hands.length) + 1;

export const isYourTurn = ({ phase, turn }: Deal): boolean => phase !== "over" && turn === YOU;

/** The meld is on the table until the first card is led. */
export const showsMeld = ({ open }: Deal): boolean => open?.played.length === 0;
