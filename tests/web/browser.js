// Opens the built page in Chromium, offline, from file://.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../build/web/faceup.html", import.meta.url).href;

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  const executablePath =
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

/** Waits until no answer is on its way. @param {import("playwright-core").Page} page */
export async function settled(page) {
  await page.waitForFunction(
    () => document.querySelector(".view") && !document.querySelector("[aria-busy]"),
  );
}
