// Times the page in Chromium, and prints a table row for each job.

import { PAGE, launch, settled } from "../tests/web/browser.js";

/** @typedef {import("playwright-core").Page} Page */

const RUNS = 9;
const browser = await launch();

/** @param {string} name @param {string} goal @param {(page: Page) => Promise<number>} measure */
async function report(name, goal, measure) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (document.querySelector("[data-result=meld] .headline")) performance.mark("usable");
      }).observe(document, { childList: true, subtree: true });
    });
    await page.goto(PAGE);
    await settled(page);
    times.push(await measure(page));
    await page.close();
  }
  console.log(
    `| ${name} | ${times.sort((a, b) => a - b)[RUNS >> 1]?.toPrecision(3)} ms | ${goal} |`,
  );
}

/**
 * From a click on `target`, or from typing `text` there, until the result is drawn and laid out.
 * @param {Page} page @param {import("playwright-core").Locator} target @param {string} result
 * @param {RegExp} expected @param {string} [text] @returns {Promise<number>}
 */
async function untilDrawn(page, target, result, expected, text) {
  const taken = await target.evaluate(
    async (element, { result, text }) => {
      const start = performance.now();
      if (text === undefined) element.dispatchEvent(new Event("click"));
      else Object.assign(element, { value: text }).dispatchEvent(new Event("input"));
      const shown = document.querySelector(`[data-result="${result}"]`);
      if (!shown) return NaN;
      await new Promise((done) =>
        new MutationObserver(done).observe(shown, { attributeFilter: ["aria-busy"] }),
      );
      shown.getBoundingClientRect();
      return performance.now() - start;
    },
    { result, text },
  );
  const drawn = await page.locator(`[data-result="${result}"]`).innerText();
  if (!expected.test(drawn)) throw new Error(`wrong answer: ${result}: ${drawn.slice(0, 200)}`);
  return taken;
}

/** @param {Page} page @param {string} name */
const button = (page, name) => page.getByRole("button", { name, exact: true });
/** @param {Page} page @param {string} name */
const box = (page, name) => page.getByRole("textbox", { name });

await report("opening, until the meld shows", "300 ms", (page) =>
  page.evaluate(() => performance.getEntriesByName("usable")[0]?.startTime ?? NaN),
);
await report("a tap, until the meld shows", "17 ms", (page) =>
  untilDrawn(page, button(page, "Add ace of clubs"), "meld", /Aces around/),
);
await report("the same while the odds are being counted", "17 ms", async (page) => {
  await box(page, "Cards to draw").fill("8");
  return untilDrawn(page, button(page, "Add ace of clubs"), "meld", /Aces around/);
});
await report("double-deck odds", "", async (page) => {
  await button(page, "Clear").click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("double");
  await settled(page);
  return untilDrawn(page, box(page, "Cards to draw"), "odds", /3,535,316,142,212,174,320/, "20");
});
await report("a six-deck chart, with the view and the edge", "300 ms", (page) =>
  untilDrawn(page, button(page, "Blackjack order unknown"), "chart", /10,2 against 4/),
);
await report("a plan of 1,000 cards", "", async (page) => {
  await button(page, "Blackjack order known").click();
  await settled(page);
  return untilDrawn(page, box(page, "Cards, top first"), "plan", /^37,500/, "A9K7".repeat(250));
});
await report("a contest deck of 10,000 cards, explained", "", async (page) => {
  await button(page, "Contest judge a file").click();
  await settled(page);
  return untilDrawn(
    page,
    box(page, "Cases, then"),
    "blackjack judge",
    /Case 1: 250,000/,
    `1\n10000 1 100\n${"T9T9".repeat(2500)}`,
  );
});
await browser.close();
