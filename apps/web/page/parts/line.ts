// The game being played is text. `round` is its latest round, finished or not, and `line` has those
// before it.

import type { Change } from "../state/keys";
import { state } from "../state/state";
import { ACTION_LETTERS } from "../format";

const LAST_ACTION = new RegExp(
  `(${[...Object.keys(ACTION_LETTERS), ...Object.values(ACTION_LETTERS)].join("|")})[\\s,]*$`,
  "i",
);

const bare = (row: string): string => row.replace(/#.*/, "").trim();

export const hasRound = (): boolean => bare(state.round) !== "";

export const wholeLine = (): string => (state.line ? `${state.line}\n${state.round}` : state.round);

export function fromWholeLine(text: string): Change {
  const end = text.lastIndexOf("\n");
  return { line: text.slice(0, Math.max(end, 0)), round: text.slice(end + 1), left: "" };
}

export const withBet = (bet: string): Change => ({
  line: wholeLine().trimEnd(),
  round: bet,
  left: "",
});

export function withAction(action: string): Change {
  const row = bare(state.round);
  // Letters run together, but stand apart from a bet or a word.
  return { round: `${row}${/ [SHDPRI-]+$/.test(row) ? "" : " "}${ACTION_LETTERS[action] ?? ""}` };
}

export function withoutLastMove(): Change {
  if (state.left) return { left: "" };
  const rows = wholeLine().split("\n");
  while (rows.length > 0 && bare(rows.at(-1) ?? "") === "") rows.pop();
  const last = bare(rows.pop() ?? "");
  if (LAST_ACTION.test(last)) rows.push(last.replace(LAST_ACTION, "").trimEnd());
  return fromWholeLine(rows.join("\n"));
}
