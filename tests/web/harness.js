import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { PAGE, launch, settled } from "./browser.js";

const FACEUP =
  process.env.FACEUP ?? fileURLToPath(new URL("../../build/release/faceup", import.meta.url));

export const faceup = (words, input = "") =>
  execFileSync(FACEUP, words, { input, encoding: "utf8" });
export const json = (words, input) => JSON.parse(faceup([...words, "--json"], input));
export const number = (text) => Number(text.replace("−", "-").replace(/[^\d.-]/g, ""));

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** A test on a fresh page. It fails on any console error and on any request but for the page itself. */
export function pageTest(name, body, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ offline: true, ...options });
    const page = await context.newPage();
    const trouble = [];
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    context.on(
      "request",
      (request) => /^(file|blob):/.test(request.url()) || trouble.push(request.url()),
    );
    await page.goto(PAGE);
    await settled(page);
    const user = {
      async press(label) {
        await page.getByRole("button", { name: label, exact: true }).click();
        await settled(page);
      },
      async type(label, text) {
        await page.getByRole("textbox", { name: label }).fill(text);
        await settled(page);
      },
      async choose(label, value) {
        await page.getByRole("combobox", { name: label }).selectOption(value);
        await settled(page);
      },
      open: (label) => page.locator("summary:visible", { hasText: label }).click(),
      result: (command) => page.locator(`[data-result="${command}"]`),
      headline: (command) =>
        page.locator(`[data-result="${command}"] .headline strong`).innerText(),
      async faultBeside(label) {
        const id = await page
          .getByRole("textbox", { name: label })
          .getAttribute("aria-describedby");
        return page.locator(`#${id}`).innerText();
      },
    };
    await body(user, page);
    await context.close();
    assert.deepEqual(trouble, []);
  });
}
