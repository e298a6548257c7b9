import { type Child, button, fill, h, note } from "../dom";
import { copyButton } from "../files";
import { amount } from "../format";
import { linkTo } from "../state/link";
import { state } from "../state/state";

// Mail and chat programs cut longer ones.
const LONGEST_LINK = 8000;

function offer(link: string): Child {
  if (link.length > LONGEST_LINK) {
    return h(
      "p",
      { class: "fault" },
      `This does not fit in a link: it needs ${amount(link.length)} characters, and the limit is ${amount(LONGEST_LINK)}. Send the cards as a file.`,
    );
  }
  const box = h("textarea", { readonly: true, rows: "4" }, link);
  return [
    h("label", {}, h("span", {}, "A link to what is on the screen"), box),
    location.protocol === "file:" &&
      note(
        "This page is a file here. Whoever has a copy can add the part from # onwards to its address.",
      ),
    copyButton(box),
  ];
}

export function shareButton(): HTMLElement[] {
  const dialog = h("dialog", { class: "panel", "aria-label": "Share" });
  const close = button("Close", () => {
    dialog.close();
  });
  const open = (): void => {
    fill(dialog, h("h2", {}, "Share"), offer(linkTo(state)), close);
    dialog.showModal();
  };
  return [button("Share", open), dialog];
}
