import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { faceup, json, number, pageTest } from "./harness.js";

const HAND = "Type the cards, or tap them";
const example = (name) => readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8");

pageTest("pinochle: tapping and typing give the command line's meld", async (user, page) => {
  assert.ok(number(await user.headline("meld")) > 0, "it opens on a worked example");
  await user.press("Clear");
  for (const card of ["king of spades", "queen of spades", "jack of diamonds", "9 of clubs"])
    await user.press(`Add ${card}`);
  const meld = json(["pinochle", "meld", "KS QS JD 9C"]);
  assert.equal(number(await user.headline("meld")), meld.total);
  assert.deepEqual(
    (await page.locator(".trumps b").allInnerTexts()).map(number),
    Object.values(meld.by_trump),
  );
  assert.equal(await page.locator(".held .lit").count(), 3);
  await page.getByRole("button", { name: "Pinochle", exact: true }).focus();
  assert.equal(await page.locator(".held .lit").count(), 2);

  await user.press("Remove jack of diamonds");
  await user.press("No trump");
  assert.equal(await user.headline("meld"), "2");
  await user.type(HAND, "AS AS AS");
  assert.match(await user.faultBeside(HAND), /found a third AS/i);
});

pageTest("pinochle: odds, the kitty and what to bury", async (user) => {
  const hand = "QS QS KS JH QH KH AH QC JD JD QD KD TD AD 9C";
  const rules = ["--rules", "three-hand"];
  await user.type(HAND, hand);
  const odds = json(["pinochle", "odds", "--hold", hand, ...rules]);
  assert.equal(await user.headline("odds"), odds.mean.toFixed(2));
  assert.ok(
    (await user.result("odds").innerText()).includes(
      `${(100 * odds.kitty.improves.chance).toFixed(2)}% of deals`,
    ),
  );

  await user.type(HAND, `${hand} AD TC KC`);
  assert.equal(
    number(await user.headline("bury")),
    json(["pinochle", "bury", `${hand} AD TC KC`, ...rules]).total,
  );

  await user.press("Clear");
  await user.choose("Rules", "double");
  assert.match(await user.result("odds").innerText(), /3,535,316,142,212,174,320 ways/);
});

pageTest("order known: the plan of a dealt shoe", async (user, page) => {
  await user.press("Blackjack order known");
  await user.press("Deal a shoe");
  const shoe = page.getByRole("textbox", { name: "Cards, top first" });
  await page.waitForFunction((box) => box.value.length > 600, await shoe.elementHandle());
  await user.type("Bankroll", "40");
  const plan = json(
    ["blackjack", "plan", "--min-bet", "5", "--max-bet", "100", "--bankroll", "40"],
    await shoe.inputValue(),
  );
  assert.equal(number(await user.headline("plan")), plan.profit);
  const profits = (await user.result("plan").locator(".profit").allInnerTexts()).map(number);
  assert.deepEqual(
    profits,
    plan.rounds.slice(0, 60).map((round) => round.profit),
  );
  await user.type("Maximum bet", "1");
  assert.match(await user.faultBeside("Maximum bet"), /minimum bet 5 is above/);
});

pageTest("order known: playing the shoe shows what each choice cost", async (user, page) => {
  await user.press("Blackjack order known");
  await user.type("Cards, top first", "5T679 TA98");
  await user.press("Play it yourself");
  for (const label of ["Bet 5", "Hit", "Stand", "Bet 100", "Decline", "Stand"])
    await user.press(label);
  const review = json(
    [
      "blackjack",
      "review",
      "--cards",
      "5T679 TA98",
      "--min-bet",
      "5",
      "--max-bet",
      "100",
      "--line",
      "-",
    ],
    "5 HS\n100 S",
  );
  assert.equal(number(await page.locator(".play .headline strong").innerText()), review.profit);
  assert.match(
    await user.result("review").innerText(),
    new RegExp(`Cost ${review.rounds[0].cost}. Best: bet 100, double`),
  );
  await user.press("Take back");
  assert.equal(await user.result("review").locator(".round").count(), 1);

  await user.open("Another bet");
  await user.type("Another bet", "500");
  await user.press("Deal");
  assert.match(await user.faultBeside("Another bet"), /found a bet of 500, expected 5 to 100/);
  await user.press("Bet 5");
  assert.equal(await user.faultBeside("Another bet"), "");
});

pageTest("order unknown: advice, edge and chart", async (user, page) => {
  await user.press("Blackjack order unknown");
  for (const label of ["Move to seen", "Add 8", "Add 8", "Dealer", "Add ace", "Seen", "Add 5"])
    await user.press(label);
  const seen = ["--seen", "T6T5"];
  const advice = json(["blackjack", "advise", "--hand", "88", "--up", "A", ...seen]);
  assert.equal((await user.headline("advise")).toLowerCase(), advice.best);
  const values = await user.result("advise").locator("table").first().locator("td").allInnerTexts();
  assert.deepEqual(
    values.map(number),
    Object.values(advice.ev)
      .sort((a, b) => b - a)
      .map((value) => Number(value.toFixed(4))),
  );
  assert.ok(
    (await user.result("edge").innerText()).includes(
      Math.abs(json(["blackjack", "edge", ...seen]).ev).toFixed(6),
    ),
  );
  assert.deepEqual(
    await page.locator(".strategy td").allInnerTexts(),
    json(["blackjack", "chart", ...seen]).rows.flatMap((row) => row.plays),
  );
});

pageTest("order unknown: the chart prints on one sheet", async (user, page) => {
  await user.press("Blackjack order unknown");
  await user.open("Edit the rules");
  await user.type("decks", "1");
  for (const format of ["A4", "Letter"]) {
    assert.equal(
      (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length,
      1,
    );
  }
});

pageTest("contest: both formats, with explanations and errors", async (user, page) => {
  const output = async () =>
    `${await page.getByRole("textbox", { name: "Output" }).inputValue()}\n`;
  await user.press("Contest judge a file");
  await user.type("Cases, then", example("blackjack.txt"));
  assert.equal(await output(), faceup(["blackjack", "judge"], example("blackjack.txt")));
  assert.match(await user.result("blackjack judge").innerText(), /Lost on purpose/);

  await user.press("Pinochle");
  await user.type("Trump, diamonds", `${example("pinochle.txt")}D AX`);
  assert.equal(await output(), faceup(["pinochle", "judge"], example("pinochle.txt")));
  assert.match(await user.result("pinochle judge").innerText(), /10\. Pinochle/);
  assert.match(await user.faultBeside("Trump, diamonds"), /Line 5, column 4: case 5: found 'AX'/);
});
