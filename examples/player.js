// A computer player for pinochle, seated all round the table: node player.js [SEED [RULES]]

import { pinochle } from "faceup";

/**
 * Chooses a move from `view`, which holds only what the player in turn knows.
 * @param {import("faceup").PinochleRound} deal
 * @returns {Promise<string | number | string[]>}
 */
async function choose({ phase, adviser, view, rules }) {
  if (!view) throw new Error("the deal is over");
  const known = { ...view, rules: rules.name };
  const contract = { trump: view.trump ?? "", bid: view.bid ?? 0 };
  if (adviser === "play") return (await pinochle.play({ ...known, ...contract })).best;
  if (adviser === "pass")
    return (await pinochle.pass({ ...known, ...contract })).options[0]?.cards ?? [];
  if (adviser === "bid") return (await pinochle.bid(known))[phase === "trump" ? "trump" : "call"];
  const { advice } = await pinochle.bury(known);
  return (phase === "trump" ? advice?.trump : advice?.cards) ?? [];
}

const table = { seed: process.argv[2] ?? 7, rules: process.argv[3] ?? "single" };
const moves = [];
let deal = await pinochle.round(table);
while (!deal.score) {
  const move = await choose(deal);
  if (deal.phase !== "play") console.log(`Player ${deal.turn}, ${deal.phase}: ${move}`);
  moves.push(move);
  deal = await pinochle.round({ ...table, moves });
}
const { made, bidders, defenders } = deal.score;
console.log(`${deal.bid} ${made ? "makes" : "goes set"}: ${bidders} to ${defenders}`);
