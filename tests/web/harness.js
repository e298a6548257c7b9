import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { BROWSER, launch } from "./browser.js";
import { User } from "./user.js";

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const FACEUP = process.env.FACEUP ?? inRepository("build/release/faceup");

const PHONE = [360, 640];
export const HAND = "Type the cards, or tap them";
export const SHOE = "Cards, top first";
export const LINE = "The line, a round to a row";
export const DECKS = "Cases, then each";
export const HANDS = "Trump, diamonds, clubs,";
export const PINOCHLE = ["to Pinochle", "to Meld"];
export const PLAY = ["to Pinochle", "to Play"];
export const SETTLE = ["to Pinochle", "to Settle"];
export const PINOCHLE_CONTEST = ["to Pinochle", "to Contest"];
export const KNOWN = ["to Blackjack", "to Known shoe"];
export const UNKNOWN = ["to Blackjack", "to Advice"];
export const COUNTER = ["to Blackjack", "to Counting"];
export const CONTEST = ["to Blackjack", "to Contest"];

export const fileText = (path) => readFileSync(inRepository(path), "utf8");
export const faceup = (words, input = "") =>
  execFileSync(FACEUP, words, { input, encoding: "utf8" });
/** The command line's answer. */
export const served = (command, fields) =>
  JSON.parse(faceup(["serve"], `${JSON.stringify({ command, ...fields })}\n`));
export const number = (text) => Number(text.replace("−", "-").replace(/[^\d.-]/g, ""));

let driver;
before(async () => {
  driver = await launch();
  await new User(driver).open();
});
after(() => driver.close());

/**
 * A test on a phone's screen with nothing stored, which fails on any error in the page and on any
 * request. `core` puts it in the set that CORE=yes runs; `chromium` says why only that can run it.
 */
export function pageTest(name, body, { core = false, chromium = "" } = {}) {
  if (process.env.CORE && !core) return;
  test(name, { skip: (BROWSER !== "chromium" && chromium) || false }, async () => {
    const user = new User(driver);
    await driver.resize(...PHONE);
    await user.run(() => {
      localStorage.clear();
      history.replaceState(null, "", location.pathname);
    });
    await user.reload();
    driver.trouble.length = 0;
    await body(user, driver);
    assert.deepEqual(driver.trouble, []);
  });
}
