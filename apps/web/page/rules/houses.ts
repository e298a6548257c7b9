// House rules that are kept under a name.

import type { Game } from "../answers";
import type { Change } from "../state/keys";
import { state } from "../state/state";

export interface House {
  name: string;
  game: Game;
  preset: string;
  settings: string;
}

function all(): House[] {
  try {
    const stored = JSON.parse(state.houses || "[]") as Partial<House>[];
    return stored.filter((house): house is House =>
      [house.name, house.preset, house.settings].every((text) => typeof text === "string"),
    );
  } catch {
    return [];
  }
}

export const houses = (game: Game): House[] => all().filter((house) => house.game === game);

/** All but those with its name or its rules. */
function others({ game, name, preset, settings }: House): House[] {
  return all().filter(
    (other) =>
      other.game !== game ||
      (other.name !== name && (other.preset !== preset || other.settings !== settings)),
  );
}

export const withHouse = (house: House): Change => ({
  houses: JSON.stringify([...others(house), house]),
});
export const withoutHouse = (house: House): Change => ({ houses: JSON.stringify(others(house)) });
