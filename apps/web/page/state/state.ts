// The user's own work is kept on the device. A link that is opened lies over it, in this tab only.

import {
  type Change,
  ENDS_WITH,
  EXAMPLE,
  type Key,
  type State,
  keysIn,
  keysShown,
  picked,
} from "./keys";
import { addressOf, readLink } from "./link";
import { Store } from "./storage";

interface Step {
  label: string;
  view: string;
  keys: Key[];
  /** Keystrokes of one run are undone together. */
  run?: string;
  revert: (keys: Key[]) => void;
}

const MOST_STEPS = 200;

const device = new Store("localStorage");
const tab = new Store("sessionStorage");
const own: State = { ...EXAMPLE, ...device.read() };
let hasWork = "hand" in device.read();
let linked: Change = {};
const steps: Step[] = [];
const listeners: (() => void)[] = [];

export const state: Readonly<State> = { ...own };

export const showsLink = (): boolean => keysShown(state).some((key) => key in linked);
export const unkept = (): Key[] => [...device.refused, ...tab.refused];

/** Calls `listener` now, after every change and whenever an answer arrives. */
export function watch(listener: () => void): void {
  listeners.push(listener);
  listener();
}

export function notify(): void {
  Object.assign(state, own, linked);
  for (const listener of listeners) listener();
}

/** A change that loses nothing, such as a switch between two displays. */
export function update(change: Change): void {
  // The first work is stored whole, so that a later example never mixes with it.
  if (!hasWork && keysIn(change).some((key) => key !== "view" && key !== "game")) {
    hasWork = true;
    device.replace(own);
  }
  for (const key of keysIn(change)) {
    const [texts, store] = key in linked ? [linked, tab] : [own, device];
    store.write(key, (texts[key] = change[key] ?? ""));
  }
  // The two contests share an address, so the history has their game beside it.
  if (change.game) history.replaceState({ game: change.game }, "");
  notify();
}

function remember(label: string, keys: Key[], revert: Step["revert"], run?: string): void {
  const last = steps.at(-1);
  if (run && last?.run === run && last.keys.join() === keys.join()) return;
  steps.push({ label, view: state.view, keys, run, revert });
  if (steps.length > MOST_STEPS) steps.shift();
}

/** A change that Undo takes back. A hand that it empties ends, with all that belongs to it. */
export function edit(label: string, change: Change, run?: string): void {
  for (const key of Object.keys(ENDS_WITH) as (keyof typeof ENDS_WITH)[]) {
    if (change[key]?.trim() === "" && state[key].trim() !== "")
      change = { ...ENDS_WITH[key], ...change };
  }
  const keys = keysIn(change);
  if (keys.every((key) => change[key] === state[key])) return;
  const before = picked(state, keys);
  remember(
    label,
    keys,
    (restored) => {
      update(picked(before, restored));
    },
    run,
  );
  update(change);
}

/** The latest step that was made in this view or shows in it. */
export function lastStep(): Step | undefined {
  const shown = keysShown(state);
  return steps.findLast(
    (step) => step.view === state.view || step.keys.some((key) => shown.includes(key)),
  );
}

export function undo(): void {
  const step = lastStep();
  if (!step) return;
  const place = steps.indexOf(step);
  steps.splice(place, 1);
  // What another view has changed since, such as the list of house rules, stays as it is.
  const later = steps.slice(place).flatMap(({ keys }) => keys);
  step.revert(step.keys.filter((key) => !later.includes(key)));
}

function swap(label: string, link: Change, work: Change): void {
  const apply = (newLink: Change, newWork: Change): void => {
    Object.assign(own, newWork);
    for (const key of keysIn(newWork)) device.write(key, own[key]);
    tab.replace((linked = { ...newLink }));
    notify();
  };
  const [oldLink, oldWork] = [{ ...linked }, picked(own, keysIn(work))];
  remember(label, keysIn({ ...linked, ...link }), () => {
    apply(oldLink, oldWork);
  });
  apply(link, work);
}

export function keepLink(): void {
  swap("Keep", {}, linked);
}

export function closeLink(): void {
  swap("Close link", {}, {});
}

export function goTo(place: { view: string; game?: string }): void {
  if (keysIn(place).some((key) => state[key] !== (place as Change)[key]))
    history.pushState(null, "", addressOf(place.view));
  update(place);
}

function followAddress(): void {
  const { view = state.view, texts } = readLink(location.hash);
  history.replaceState(history.state, "", addressOf(view));
  update({ ...(history.state as Change | null), view });
  if (keysIn(texts).length === 0) return;
  if (hasWork) swap("Open link", texts, {});
  else update(texts);
}

// A reload has the view in its address, and a fresh visit has not.
if (location.hash) linked = tab.read();
else tab.replace({});
followAddress();
addEventListener("popstate", followAddress);
addEventListener("storage", () => {
  hasWork ||= "hand" in device.read();
  const theirs = { ...device.read(), ...picked(own, ["view", ...device.refused]) };
  // A step would undo only half of what another tab has done since.
  const changed = keysIn(theirs).filter((key) => theirs[key] !== own[key]);
  const touches = ({ view }: Step): boolean =>
    keysShown({ ...state, view }).some((key) => changed.includes(key));
  steps.splice(0, steps.length, ...steps.filter((step) => !touches(step)));
  Object.assign(own, theirs);
  notify();
});
