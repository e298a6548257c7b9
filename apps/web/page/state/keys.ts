// All that the page shows follows from these texts. Links and the device's storage use their names.

export const EXAMPLE = {
  view: "pinochle",
  houses: "",

  hand: "AS TS KS QS JS 9S JD AD KH QH AH AC",
  trump: "best",
  seen: "",
  draw: "",
  count: "",
  pinochlePreset: "single",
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
  left: "",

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
export type Change = Partial<State>;

export const keysIn = (change: Change): Key[] => Object.keys(change) as Key[];

export function picked(from: Change, keys: Key[]): Change {
  return Object.fromEntries(keys.map((key) => [key, from[key] ?? ""]));
}

/** What belongs to a hand, and how it is left when that ends. */
export const ENDS_WITH = {
  hand: { hand: "", trump: "best", seen: "", draw: "", count: "" },
  player: { player: "", afterSplit: "" },
  up: { up: "", hole: "" },
} satisfies Partial<Record<Key, Change>>;

export const NO_GAME = { line: "", round: "", left: "" } satisfies Change;

const BLACKJACK_RULES: Key[] = ["blackjackPreset", "blackjackSettings"];

/** The texts that decide what is on the screen. */
export function keysShown({ view, game }: Change): Key[] {
  if (view === "known")
    return [
      "shoe",
      "minBet",
      "maxBet",
      "cut",
      "bankroll",
      "mode",
      ...keysIn(NO_GAME),
      ...BLACKJACK_RULES,
    ];
  if (view === "unknown")
    return ["player", "up", "hole", "afterSplit", "gone", "counts", ...BLACKJACK_RULES];
  if (view !== "contest") return [...keysIn(ENDS_WITH.hand), "pinochlePreset", "pinochleSettings"];
  const input = game === "pinochle" ? "hands" : "decks";
  return ["game", input, `${input}Preset`, `${input}Settings`];
}
