import type { Game, RuleKey, RuleValue } from "../answers";
import { button, h } from "../dom";
import { faultText } from "../format";
import { type Fields, ask } from "../solver";
import { state, update, watch } from "../state";
import type { Form } from "./form";

/** Which of the page's rule tables: the state has a preset and settings for each. */
export type Table = "blackjack" | "pinochle" | "decks" | "hands";

export const rulesOf = (table: Table): Fields => ({
  rules: state[`${table}Preset`],
  set: state[`${table}Settings`],
});

const asText = (value: RuleValue): string =>
  Array.isArray(value) ? `[${value.join(",")}]` : String(value);

function settingsOf(table: Table): Map<string, string> {
  const lines = state[`${table}Settings`].split("\n").filter(Boolean);
  return new Map(
    lines.map((line) => [line.split("=", 1).join(""), line.slice(line.indexOf("=") + 1)]),
  );
}

function setRules(table: Table, preset: string, settings: string[]): void {
  // A line that was played under other rules may not be legal under these.
  update({
    [`${table}Preset`]: preset,
    [`${table}Settings`]: settings.join("\n"),
    ...(table === "blackjack" && { line: "", round: "" }),
  });
}

function control(
  table: Table,
  { key, value, meaning, choices }: RuleKey,
): [HTMLElement, () => void] {
  const usual = asText(value);
  const isFlag = typeof value === "boolean";
  const input =
    choices.length > 0
      ? h(
          "select",
          {},
          choices.map((choice) => h("option", {}, choice)),
        )
      : h("input", { type: isFlag ? "checkbox" : "text", spellcheck: "false" });
  const box = isFlag && input instanceof HTMLInputElement ? input : undefined;
  input.addEventListener("input", () => {
    const settings = settingsOf(table).set(key, box ? String(box.checked) : input.value);
    if (settings.get(key) === usual) settings.delete(key);
    setRules(
      table,
      state[`${table}Preset`],
      [...settings].map((setting) => setting.join("=")),
    );
  });
  const show = (): void => {
    const text = settingsOf(table).get(key) ?? usual;
    if (box) box.checked = text === "true";
    else if (input.value !== text) input.value = text;
  };
  show();
  return [
    h(
      "label",
      { class: "rule" },
      h("span", {}, h("code", {}, key), " ", h("small", {}, meaning)),
      input,
    ),
    show,
  ];
}

function fileButtons(table: Table, game: Game, message: HTMLElement): HTMLElement {
  const chooser = h("input", { type: "file", accept: ".toml,text/plain", hidden: true });
  const load = async (): Promise<void> => {
    const file = chooser.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    // readAsText honours a byte-order mark. One byte past the library's limit is enough to refuse.
    reader.readAsText(file.slice(0, 1 << 18));
    await new Promise((done) => (reader.onloadend = done));
    chooser.value = "";
    const reply = await ask("rules show", {
      rules: typeof reader.result === "string" ? reader.result : "",
    });
    if (reply?.answer && reply.answer.game !== game) {
      message.textContent = `${file.name} holds rules for ${reply.answer.game}.`;
      return;
    }
    if (reply?.answer) setRules(table, reply.answer.base, reply.answer.changes);
    message.textContent = reply?.fault ? `${file.name}: ${faultText(reply.fault)}` : "";
  };
  const save = async (): Promise<void> => {
    const sheet = (await ask("rules show", rulesOf(table)))?.answer;
    if (!sheet) return;
    const href = URL.createObjectURL(new Blob([sheet.toml], { type: "application/toml" }));
    h("a", {
      href,
      download: `${sheet.base}${sheet.changes.length > 0 ? "-house" : ""}.toml`,
    }).click();
  };
  chooser.onchange = (): void => void load();
  return h(
    "div",
    { class: "buttons" },
    chooser,
    button("Load a rule file", () => {
      chooser.click();
    }),
    button("Save as a file", () => void save()),
  );
}

export function ruleEditor(form: Form, table: Table, game: Game): HTMLElement {
  const preset = h("select", {
    oninput: () => {
      setRules(table, preset.value, []);
    },
  });
  const changes = h("small");
  const message = h("p", { class: "fault", "aria-live": "polite" });
  const fileMessage = h("p", { class: "fault", "aria-live": "polite" });
  let shows: (() => void)[] = [];
  const show = (): void => {
    preset.value = state[`${table}Preset`];
    changes.textContent = state[`${table}Settings`].replaceAll("\n", ", ");
    for (const each of shows) each();
  };
  watch(show);
  void ask("rules list").then((reply) => {
    preset.append(
      ...(reply?.answer?.[game] ?? []).map(({ name, summary }) =>
        h("option", { value: name }, `${name}: ${summary}`),
      ),
    );
    show();
  });
  form.slot("rules", (fault) => (message.textContent = fault ? faultText(fault) : ""));

  // The controls are made only once they are wanted.
  const details = h(
    "details",
    {
      ontoggle: () => {
        update({});
      },
    },
    h("summary", {}, "Edit the rules ", changes),
  );
  const controls = form.result(
    "rules show",
    () => (details.open ? { rules: state[`${table}Preset`] } : undefined),
    (sheet) => {
      const made = sheet.keys.map((key) => control(table, key));
      shows = made.map(([, each]) => each);
      return made.map(([element]) => element);
    },
  );
  details.append(controls, fileButtons(table, game, fileMessage), fileMessage);
  return h(
    "div",
    { class: "rules" },
    h("label", { class: "field" }, h("span", {}, "Rules"), preset),
    message,
    details,
  );
}
