// WebKit through its WebDriver server, which needs a display: run it under xvfb-run.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

/** @type {Record<string, string>} */
const KEYS = { Enter: "\uE007", Backspace: "\uE003", End: "\uE010" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @returns {Promise<import("./browser.js").Driver>} */
export async function launchWebKit() {
  const port = await freePort();
  const server = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  process.once("exit", () => server.kill());
  let root = `http://127.0.0.1:${port}`;
  const isUp = () =>
    fetch(`${root}/status`).then(
      () => true,
      () => false,
    );
  for (let tries = 0; tries < 200 && !(await isUp()); tries++) await pause(50);

  /** @param {string} path @param {object} body */
  async function post(path, body = {}) {
    const reply = await fetch(root + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  root += `/session/${(await post("/session", { capabilities: {} })).sessionId}`;

  /** @type {import("./browser.js").Driver["run"]} */
  const run = (script, ...args) =>
    post("/execute/sync", { script: `return (${script})(...arguments)`, args });
  /** @param {string} type @param {object[]} actions */
  const act = (type, actions) => post("/actions", { actions: [{ type, id: type, actions }] });
  return {
    trouble: [],
    visit: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    run,
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    key: (key) =>
      act(
        "key",
        ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })),
      ),
    async resize(width, height) {
      const [across, down] = await run(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
      await post("/window/rect", { width: width + across, height: height + down });
    },
    async close() {
      await fetch(root, { method: "DELETE" });
      server.kill();
    },
  };
}
