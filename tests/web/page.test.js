import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { PAGE, settled } from "./browser.js";
import { faceup, json, number, pageTest } from "./harness.js";

const HAND = "Type the cards, or tap them";
const HOUSE = new URL("../../examples/house.toml", import.meta.url).pathname;

pageTest("rule files are the command line's", async (user, page) => {
  await user.type(HAND, "S: A T K K Q J");
  await user.open("Edit the rules");
  await page.locator("input[type=file]").setInputFiles({
    name: "house.toml",
    mimeType: "text/plain",
    buffer: Buffer.from(`\uFEFF${readFileSync(HOUSE, "utf8")}`, "utf16le"),
  });
  await page.getByText("scale=10").waitFor();
  await settled(page);
  assert.equal(
    number(await user.headline("meld")),
    json(["pinochle", "meld", "S: A T K K Q J", "--rules", HOUSE]).total,
  );

  await user.type("dix", "-1");
  assert.match(await page.locator(".rules > .fault").innerText(), /dix: found -1/i);
  await user.type("dix", "2");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    user.press("Save as a file"),
  ]);
  assert.equal(
    readFileSync(await download.path(), "utf8"),
    faceup(["rules", "show", HOUSE, "--set", "dix=2"]),
  );
});

pageTest("the link holds the state", async (user, page) => {
  await user.choose("Rules", "acsl");
  await user.type(HAND, "♠ Q Q ♦ J J");
  await page.waitForURL(/Q\+Q.*acsl/);
  await page.reload();
  await settled(page);
  assert.equal(await user.headline("meld"), "38");
});

pageTest("a link of format 1 opens", async (user, page) => {
  await page.goto(
    `${PAGE}#v=1&view=known&shoe=A9K9&minBet=5&maxBet=10&mode=plan&blackjackPreset=strip&blackjackSettings=natural_pays%3D6%3A5`,
  );
  await user.result("plan").getByText("is the best profit").waitFor();
  assert.equal(await user.headline("plan"), "12");
});

pageTest("text in a link never becomes markup", async (user, page) => {
  const text = "<img src=x onerror=alert(1)>";
  const keys = [
    "hand",
    "trump",
    "seen",
    "pinochleSettings",
    "blackjackPreset",
    "shoe",
    "line",
    "round",
    "player",
    "decks",
    "keypad",
  ];
  await page.goto(`${PAGE}#${new URLSearchParams(keys.map((key) => [key, text]))}`);
  await page.getByText(text).first().waitFor();
  for (const view of [
    "Blackjack order known",
    "Blackjack order unknown",
    "Contest judge a file",
    "Pinochle meld and odds",
  ]) {
    await user.press(view);
    assert.equal(await page.locator("img").count(), 0);
  }
});

pageTest("the keyboard keeps its place", async (user, page) => {
  await user.press("Blackjack order known");
  await user.press("Play it yourself");
  await page.getByRole("button", { name: "Bet 100" }).focus();
  for (const next of ["Stand", "Bet 5"]) {
    await page.keyboard.press("Enter");
    await settled(page);
    assert.equal(await page.evaluate(() => document.activeElement.textContent), next);
  }
});

for (const [width, colorScheme] of [
  [360, "light"],
  [360, "dark"],
  [1280, "light"],
  [1280, "dark"],
]) {
  const steps = [
    [],
    ["Deal with kitty"],
    ["Blackjack order known"],
    ["Play it yourself", "Bet 5", "Stand", "Bet 5"],
    ["Blackjack order unknown"],
    ["Contest judge a file"],
    ["Pinochle"],
  ];
  const check = async (user, page) => {
    await page.evaluate(axe.source);
    for (const labels of steps) {
      for (const label of labels) await user.press(label);
      await page.evaluate(() =>
        document.querySelectorAll("details").forEach((details) => (details.open = true)),
      );
      await page.locator(".rules .rule:visible").first().waitFor();
      const { violations } = await page.evaluate(() => window.axe.run());
      const serious = violations.filter(
        ({ impact }) => impact === "serious" || impact === "critical",
      );
      assert.deepEqual(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
        labels.join(),
      );
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        `${labels.join()} scrolls sideways`,
      );
    }
  };
  pageTest(`every view is accessible and fits at ${width} px, ${colorScheme}`, check, {
    viewport: { width, height: 800 },
    colorScheme,
  });
}
