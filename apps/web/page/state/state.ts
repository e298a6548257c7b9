// All that the page shows is these texts, and the link's fragment holds them.

const FORMAT = "1";

const EXAMPLE = {
  view: "pinochle",

  hand: "AS TS KS QS JS 9S QS JD AD KH QH AH TC 9C JC",
  trump: "best",
  seen: "",
  draw: "",
  count: "",
  pinochlePreset: "three-hand",
  pinochleSettings: "",

  shoe: "6 Q 9 6 4 2 9 7 A 7 A T T 2 Q 3 T 5 K A A 8 7 T 8 Q J 2 8 9 9 4 8 4 3 K J J 5 4 J 2 7 5 5 3 Q 3 K 6 K 6",
  minBet: "5",
  maxBet: "100",
  cut: "",
  bankroll: "",
  mode: "plan",
  line: "",
  round: "",
  bet: "",

  player: "T 6",
  up: "T",
  hole: "",
  afterSplit: "",
  gone: "",
  counts: "",
  keypad: "player",
  blackjackPreset: "strip",
  blackjackSettings: "",

  game: "blackjack",
  decks: "2\n15 5 100\n7K9K46TKK7987Q3\n5 5 100\nTT9TT\n",
  hands:
    "D ATKQQJ AKQQ KQQJN A\nC KQN ATTQN AQJ ATKQJ\nS ATKQJN TKJ ATKQJ JN\nH AKN ATKJN QN ATQQJN\n",
  decksPreset: "contest",
  decksSettings: "",
  handsPreset: "acsl",
  handsSettings: "",
};

export type Key = keyof typeof EXAMPLE;
export type State = Record<Key, string>;

const KEYS = Object.keys(EXAMPLE) as Key[];
const listeners: (() => void)[] = [];
let saving: ReturnType<typeof setTimeout> | undefined;

export const state: Readonly<State> = { ...EXAMPLE };

// A link names every text that is not empty, so that it means the same if the example changes.
function fromLink(): State {
  const link = new URLSearchParams(location.hash.slice(1));
  const saved = link.has("v");
  return Object.fromEntries(
    KEYS.map((key) => [key, link.get(key) ?? (saved ? "" : EXAMPLE[key])]),
  ) as State;
}

function saveLink(): void {
  saving = undefined;
  const entries = Object.entries(state).filter(([, text]) => text !== "");
  history.replaceState(null, "", `#${new URLSearchParams([["v", FORMAT], ...entries]).toString()}`);
}

function apply(change: Partial<State>): void {
  Object.assign(state, change);
  for (const listener of listeners) listener();
}

export function update(change: Partial<State>): void {
  apply(change);
  // Browsers limit how often the address may change.
  saving ??= setTimeout(saveLink, 350);
}

/** Calls `listener` now and after every change. */
export function watch(listener: () => void): void {
  listeners.push(listener);
  listener();
}

export function pick<K extends Key>(...keys: K[]): Record<K, string> {
  return Object.fromEntries(keys.map((key) => [key, state[key]])) as Record<K, string>;
}

apply(fromLink());
addEventListener("hashchange", () => {
  apply(fromLink());
});
// A reload or a trip to the address bar must not find the link behind.
for (const leaving of ["beforeunload", "blur"]) {
  addEventListener(leaving, () => {
    if (saving !== undefined) saveLink();
  });
}
