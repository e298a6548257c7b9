import type { Answers, Fault } from "../answers";
import { type Child, button, fill, h } from "../dom";
import { faultText } from "../format";
import { type Command, type Fields, ask } from "../solver";
import { type Key, type State, state, update, watch } from "../state";

interface FieldOptions {
  /** The library's name for the field, where it is not the key. */
  source?: string;
  lines?: number;
  numeric?: boolean;
  placeholder?: string;
  /** What else changes when this is typed in. */
  resets?: Partial<State>;
}

let fieldsMade = 0;

const sourceOf = ({ source }: Fault): string => (source.startsWith("setting ") ? "rules" : source);

/** One view's inputs and results. It asks again when a question changes, and puts errors by their inputs. */
export class Form {
  private readonly slots = new Map<string, (fault: Fault | undefined) => void>();
  private readonly faults = new Map<HTMLElement, Fault>();

  constructor(readonly shown: () => boolean) {}

  field(key: Key, label: string, options: FieldOptions = {}): HTMLElement {
    const id = `field${String(++fieldsMade)}`;
    const message = h("p", { id: `${id}-fault`, class: "fault", "aria-live": "polite" });
    const input = h(options.lines ? "textarea" : "input", {
      id,
      rows: options.lines?.toString(),
      inputmode: options.numeric ? "decimal" : undefined,
      placeholder: options.placeholder,
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      "aria-describedby": message.id,
      oninput: () => {
        update({ ...options.resets, [key]: input.value });
      },
    });
    watch(() => {
      if (input.value !== state[key]) input.value = state[key];
    });
    this.slot(options.source ?? key, (fault) => {
      message.textContent = fault ? faultText(fault, Boolean(options.lines)) : "";
      input.ariaInvalid = fault ? "true" : null;
    });
    return h("div", { class: "field" }, h("label", { for: id }, label), input, message);
  }

  slot(source: string, show: (fault: Fault | undefined) => void): void {
    this.slots.set(source, show);
  }

  /**
   * The drawn answer to a question; undefined fields ask nothing. An error that names no input goes
   * to the slot `blame`, or else above the result.
   */
  result<C extends Command>(
    command: C,
    question: () => Fields | undefined,
    draw: (answer: Answers[C]) => Child,
    blame = "",
  ): HTMLElement {
    const message = h("p", { class: "fault", "aria-live": "polite" });
    const content = h("div");
    const element = h("div", { class: "result", "data-result": command }, message, content);
    let asked = "";
    const refresh = async (fields: Fields | undefined, text: string): Promise<void> => {
      element.ariaBusy = "true";
      const reply = fields ? await ask(command, fields, () => asked === text) : undefined;
      if (asked !== text) return;
      const fault = reply?.fault && { ...reply.fault, source: sourceOf(reply.fault) || blame };
      message.textContent = fault && !this.slots.has(fault.source) ? faultText(fault) : "";
      this.report(element, fault);
      // While the input is wrong the last answer stays, faded, so that the page does not jump.
      content.inert = Boolean(fault) && !reply?.answer;
      element.ariaBusy = null;
      if (!content.inert) fill(content, reply?.answer && draw(reply.answer));
    };
    watch(() => {
      if (!this.shown()) return;
      const fields = question();
      const text = JSON.stringify(fields ?? null);
      if (text !== asked) void refresh(fields, (asked = text));
    });
    return element;
  }

  private report(result: HTMLElement, fault: Fault | undefined): void {
    if (fault) this.faults.set(result, fault);
    else this.faults.delete(result);
    const faults = [...this.faults.values()];
    for (const [source, show] of this.slots) show(faults.find((each) => each.source === source));
  }
}

/** Buttons of which one is pressed. */
export function switcher(key: Key, label: string, options: Record<string, string>): HTMLElement {
  const buttons = Object.entries(options).map(([value, text]) => {
    const made = button(text, () => {
      update({ [key]: value });
    });
    watch(() => (made.ariaPressed = String(state[key] === value)));
    return made;
  });
  return h("div", { class: "switcher", role: "group", "aria-label": label }, buttons);
}

export function shownWhen(test: () => boolean, element: HTMLElement): HTMLElement {
  watch(() => (element.hidden = !test()));
  return element;
}

export const freshSeed = (): string => String(crypto.getRandomValues(new Uint32Array(1))[0]);
