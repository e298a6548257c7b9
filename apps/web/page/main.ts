import { button, embedded, fill, h } from "./dom";
import { notices } from "./parts/notices";
import { shareButton } from "./parts/share";
import { goTo, state, watch } from "./state/state";
import { contestView } from "./views/contest";
import { knownOrderView } from "./views/known-order";
import { pinochleView } from "./views/pinochle";
import { unknownOrderView } from "./views/unknown-order";

interface View {
  name: string;
  label: string;
  note: string;
  make: (shown: () => boolean) => HTMLElement;
}

const PINOCHLE: View = {
  name: "pinochle",
  label: "Pinochle",
  note: "meld and odds",
  make: pinochleView,
};
const VIEWS: View[] = [
  PINOCHLE,
  { name: "known", label: "Blackjack", note: "order known", make: knownOrderView },
  { name: "unknown", label: "Blackjack", note: "order unknown", make: unknownOrderView },
  { name: "contest", label: "Contest", note: "judge a file", make: contestView },
];

const current = (): View => VIEWS.find((view) => view.name === state.view) ?? PINOCHLE;
const tabs = VIEWS.map((view) =>
  button([view.label, " ", h("small", {}, view.note)], () => {
    goTo(view.name);
  }),
);
document.querySelector("nav")?.append(...tabs);
document.querySelector(".share")?.append(...shareButton());
document.querySelector("aside")?.append(...notices());

const licences = h("pre");
const showLicences = (): void => {
  licences.textContent = embedded("licences").trim();
};
document
  .querySelector("footer")
  ?.append(
    h(
      "details",
      { ontoggle: showLicences },
      h("summary", {}, "Licences of the libraries in this page"),
      licences,
    ),
  );

const made = new Map<View, HTMLElement>();
let showing: View | undefined;
watch(() => {
  const view = current();
  const main = document.querySelector("main");
  if (view === showing || !main) return;
  showing = view;
  tabs.forEach((tab, at) => (tab.ariaCurrent = VIEWS[at] === view ? "page" : null));
  if (!made.has(view))
    made.set(
      view,
      view.make(() => current() === view),
    );
  fill(main, made.get(view));
});
