// The library's JSON, as docs/json.md describes it.

export type Game = "blackjack" | "pinochle";
export type RuleValue = boolean | number | string | number[];

export interface Fault {
  source: string;
  reason: string;
  line: number;
  column: number;
}

export interface RuleKey {
  key: string;
  value: RuleValue;
  meaning: string;
  choices: string[];
}

export interface RuleSheet {
  game: Game;
  name: string;
  base: string;
  changes: string[];
  keys: RuleKey[];
  toml: string;
}

export interface MeldItem {
  name: string;
  cards: string[];
  points: number;
}

export interface Meld {
  trump: string;
  total: number;
  melds: MeldItem[];
  by_trump: Record<string, number>;
  may_name: string[];
  roundhouse: boolean;
  hand: string[];
  rules: { copies: number; nines: boolean; hand_size: number };
}

export interface Odds {
  deals: string;
  mean: number;
  draw: number;
  unseen: number;
  distribution: { meld: number; at_least: number }[];
  melds: { name: string; chance: number }[];
  kitty?: {
    meld_now: number;
    improves: { chance: number };
    helpful: { card: string; gain: number; chance: number }[];
  };
}

export interface Bury {
  trump: string;
  options: { bury: string[]; meld: number; cost: number; gives_up: string[] }[];
}

export interface Hand {
  cards: string[];
  total: number;
}

export interface Round {
  bet: number;
  actions: string;
  profit: number;
  running_profit: number;
  result: string;
  lost_on_purpose: boolean;
  first_card: number;
  cards_used: number;
  hands: (Hand & { actions: string; result: string })[];
  dealer: Hand;
}

export interface Plan {
  profit: number;
  leaves: boolean;
  rounds: Round[];
}

export type ReviewedRound = Round & { cost: number; better?: Round | "leave" };

export interface Review {
  profit: number;
  best_profit: number;
  unplayed: number;
  next_round?: { min_bet: number; max_bet: number };
  rounds: ReviewedRound[];
}

export type RoundInPlay = Round & { active: number; choices: string[] };

export interface Advice {
  best: string;
  ev: Record<string, number>;
  dealer: Record<string, number>;
  insurance?: { ev: number; take: boolean };
  before_peek?: number;
  hand: Hand & { soft: boolean };
  up: string;
}

export interface Chart {
  upcards: string[];
  rows: { kind: string; hand: string; plays: (string | null)[] }[];
  exceptions: { hand: string[]; up: string; best: string; instead_of: string }[];
  shoe: number[];
  rules: { name: string };
}

export interface Judged<Case> {
  cases: Case[];
  warning?: string;
  error?: Fault;
}

export type BlackjackCase = { profit: number } & Partial<Plan>;

export interface PinochleCase {
  score: number;
  trump?: string;
  melds?: (MeldItem & { case: number })[];
}

export interface Answers {
  "rules list": Record<Game, { name: string; summary: string }[]>;
  "rules show": RuleSheet;
  "blackjack judge": Judged<BlackjackCase>;
  "blackjack deal": { cards: string[] };
  cards: { cards: string[] };
  plan: Plan;
  review: Review;
  round: RoundInPlay;
  advise: Advice;
  edge: { ev: number; in_words: string };
  chart: Chart;
  "pinochle judge": Judged<PinochleCase>;
  "pinochle deal": { hands: string[][]; kitty: string[] };
  meld: Meld;
  odds: Odds;
  bury: Bury;
}
