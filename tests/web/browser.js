// One small driver for each browser that BROWSER_NAME may name: chromium, firefox or webkit.

import { execFileSync } from "node:child_process";
import puppeteer from "puppeteer-core";
import { launchWebKit } from "./webkit.js";

export const PAGE = new URL("../../build/web/faceup.html", import.meta.url).href;
export const BROWSER = process.env.BROWSER_NAME ?? "chromium";

/**
 * @typedef {object} Driver
 * @property {(address: string) => Promise<unknown>} visit
 * @property {() => Promise<unknown>} reload
 * @property {(script: Function, ...given: unknown[]) => Promise<any>} run
 * @property {(x: number, y: number) => Promise<unknown>} click
 * @property {(key: string) => Promise<unknown>} key A character, Enter, End or Backspace.
 * @property {(width: number, height: number) => Promise<unknown>} resize
 * @property {() => Promise<unknown>} close
 * @property {string[]} trouble Errors, and requests for anything but the page.
 * @property {import("puppeteer-core").Page} [page]
 */

/** @param {string} names @returns {string} */
const onPath = (names) =>
  execFileSync("sh", ["-c", `for name in ${names}; do command -v $name && break; done`], {
    encoding: "utf8",
  }).trim();

/** @returns {Promise<Driver>} */
export async function launch() {
  if (BROWSER === "webkit") return launchWebKit();
  const browser = await puppeteer.launch(
    BROWSER === "firefox"
      ? { browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr firefox") }
      : {
          executablePath: process.env.CHROMIUM ?? onPath("chromium"),
          args: [
            "--disable-quic",
            "--disable-gpu",
            "--disable-component-update",
            ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
          ],
        },
  );
  const page = await browser.newPage();
  /** @type {string[]} */
  const trouble = [];
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(String(error)));
  page.on(
    "request",
    (request) => /^(file|blob|data|about):/.test(request.url()) || trouble.push(request.url()),
  );
  return {
    page,
    trouble,
    visit: (address) => page.goto(address),
    reload: () => page.reload(),
    run: (script, ...given) => page.evaluate(/** @type {any} */ (script), ...given),
    click: (x, y) => page.mouse.click(x, y),
    key: (key) => page.keyboard.press(/** @type {import("puppeteer-core").KeyInput} */ (key)),
    resize: (width, height) => page.setViewport({ width, height }),
    close: () => browser.close(),
  };
}
