import { button, h, setText } from "../dom";
import { capital, faultText } from "../format";
import { liveText, shownWhen } from "../parts/controls";
import { ruleEditor } from "../rules/editor";
import { RuleSet } from "../rules/rule-set";
import { ask } from "../solver/ask";
import { edit } from "../state/state";
import { newGame } from "./moves";

const TABLES = {
  single: ["Single deck", "partners, 12 cards each, and a pass"],
  "three-hand": ["Three-hand", "no partners, 15 cards each, and a kitty"],
  double: ["Double deck", "partners, 20 cards each"],
};

/** The tables to sit down at. House rules are those that the other pinochle views go by. */
export function newGameChoices(shown: () => boolean): HTMLElement[] {
  const rules = new RuleSet("pinochle", "pinochle", shown);
  const message = h("p", { class: "fault", role: "alert" });
  // The rules are tried first, so that some which seat no table never end the game in hand.
  const start = async (preset: string, settings: string): Promise<void> => {
    const { answer, fault } = await ask("pinochle game", { rules: preset, set: settings });
    setText(message, fault ? capital(faultText(fault)) : "");
    if (!answer?.next) return;
    edit("New game", newGame(answer.next.seed, preset, settings));
    scrollTo(0, 0);
  };
  const tables = Object.entries(TABLES).map(([preset, [name, about]]) =>
    button([name, " ", h("small", {}, about)], () => void start(preset, "")),
  );
  const own = button(
    ["House rules ", liveText(h("small"), () => rules.name())],
    () => void start(rules.preset, rules.settings),
  );
  const differs = (): boolean => Boolean(rules.settings) || !(rules.preset in TABLES);
  return [
    h("div", { class: "tables" }, tables, shownWhen(differs, own)),
    message,
    h("details", {}, h("summary", {}, "Set up house rules"), ruleEditor(rules)),
  ];
}
