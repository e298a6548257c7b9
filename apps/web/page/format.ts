import type { Fault } from "./answers";

const amounts = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const twoFigures = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });
const minus = (text: string): string => text.replace("-", "−");

export const amount = (value: number | bigint): string => minus(amounts.format(value));
export const signed = (value: number): string => (value > 0 ? "+" : "") + amount(value);
export const perUnit = (value: number): string => (value > 0 ? "+" : "") + minus(value.toFixed(4));

export function percent(chance: number): string {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? "0%" : "100%";
  if (chance > 0.9999) return ">99.99%";
  if (chance < 1e-6) return "<0.0001%";
  return `${chance < 0.001 ? twoFigures.format(100 * chance) : (100 * chance).toFixed(2)}%`;
}

export function oneIn(chance: number): string {
  if (chance > 0.5) return "";
  return `1 in ${chance > 0.1 ? (1 / chance).toFixed(1) : chance < 1e-12 ? (1 / chance).toExponential(1) : amount(Math.round(1 / chance))}`;
}

export const ACTION_LETTERS: Record<string, string> = {
  stand: "S",
  hit: "H",
  double: "D",
  split: "P",
  surrender: "R",
  insure: "I",
  decline: "-",
};

export function actionName(letter: string): string {
  return (
    Object.keys(ACTION_LETTERS).find((name) => ACTION_LETTERS[name] === letter.toUpperCase()) ??
    letter
  );
}

export const inWords = (actions: string): string => Array.from(actions, actionName).join(", ");
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function faultText({ reason, line, column }: Fault, manyLines = true): string {
  const place = [
    manyLines && line > 0 && `line ${String(line)}`,
    column > 0 && `column ${String(column)}`,
  ].filter(Boolean);
  return capital(place.length > 0 ? `${place.join(", ")}: ${reason}` : reason);
}
