// Elements are built only here, and a string only ever becomes a text node.

import type { Ruled } from "./answers";
import { capital } from "./format";

export type Child = Node | string | false | undefined | Child[];
type Attributes = Record<string, string | boolean | undefined | ((event: Event) => void)>;

function nodes(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(nodes);
  return child === false || child === undefined ? [] : [child];
}

function build<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (typeof value === "string") element.setAttribute(name, value);
    else if (value) element.setAttribute(name, "");
  }
  for (const node of nodes(children)) element.append(node);
  return element;
}

export function h<T extends keyof HTMLElementTagNameMap>(
  tag: T,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[T] {
  return build(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replaces the content. Keyboard focus stays on the button with the same `data-key`, or the first that works. */
export function fill(element: HTMLElement, ...children: Child[]): void {
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && element.contains(focused);
  element.replaceChildren(...nodes(children));
  if (!hadFocus || focused.isConnected) return;
  const buttons = [...element.querySelectorAll("button")];
  const same = buttons.find(({ dataset }) => dataset.key && dataset.key === focused.dataset.key);
  const usable = buttons.find((button) => button.ariaDisabled !== "true");
  (same ?? usable ?? buttons[0])?.focus({ preventScroll: true });
}

export function button(
  label: Child,
  onclick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  return h(
    "button",
    {
      type: "button",
      onclick,
      "data-key": typeof label === "string" ? label : undefined,
      ...attributes,
    },
    label,
  );
}

export const note = (...children: Child[]): HTMLElement => h("p", { class: "note" }, children);

export const rulesNote = ({ rules }: Ruled): HTMLElement => note(`${capital(rules.in_words)}.`);

export const headline = (figure: string, ...rest: Child[]): HTMLElement =>
  h("p", { class: "headline" }, h("strong", {}, figure), rest);

/** Leaves the same text alone, so that a screen reader does not say it again. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** What the bundler has put in the page. */
export const embedded = (id: string): string => document.getElementById(id)?.textContent ?? "";

export function panel(title: string, className: string, ...children: Child[]): HTMLElement {
  return h(
    "section",
    { class: `panel ${className}`, "aria-label": title },
    h("h2", {}, title),
    children,
  );
}

/** A table whose first column names its rows. */
export function table(headings: Child[], rows: Child[][], className = ""): HTMLElement {
  const cells = (row: Child[]): Child =>
    row.map((cell, at) => (at === 0 ? h("th", { scope: "row" }, cell) : h("td", {}, cell)));
  return h(
    "table",
    { class: className },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map((row) => h("tr", {}, cells(row))),
    ),
  );
}

/** A list that shows some items at a time, so that a long one never holds up the page. */
export function pagedList<Item>(
  className: string,
  items: Item[],
  draw: (item: Item, at: number) => Child,
  page = 60,
): HTMLElement {
  const list = h("ol", { class: className });
  const more = button("Show more", showMore);
  function showMore(): void {
    const from = list.childElementCount;
    list.append(
      ...items.slice(from, from + page).map((item, at) => h("li", {}, draw(item, from + at))),
    );
    more.hidden = list.childElementCount === items.length;
  }
  showMore();
  return h("div", {}, list, more);
}
