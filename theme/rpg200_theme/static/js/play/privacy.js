/**
 * The dialog in which cards are handled and secrets are seen.
 *
 * A secret is in the page only while its owner looks at it. Nothing remembers that it was open, and it is
 * taken out when the page is hidden, so a reload or a locked screen finds it covered.
 */

import { el } from "../dom.js";
import { showEntry } from "./result.js";
import { headline, table, watchers } from "./session.js";
import { button, redraw } from "./widgets.js";

const dialog = el("dialog", { class: "play-dialog", "aria-labelledby": "play-dialog-title" });
document.body.append(dialog);

/** @type {(() => (Node | string)[]) | undefined} */
let view;

/** @param {string} text */
export const title = (text) => el("h2", { id: "play-dialog-title" }, text);

/** Shows a view, and draws it again after each action. @param {() => (Node | string)[]} draw */
export function present(draw) {
  view = draw;
  if (dialog.open) redraw(dialog, draw());
  else {
    dialog.replaceChildren(...draw());
    dialog.showModal();
  }
}

export function dismiss() {
  view = undefined;
  dialog.close();
  dialog.replaceChildren();
}

/** The button for the latest result, if that was made in secret. */
export function secretButton() {
  if (!headline()?.secret) return [];
  const look = () =>
    present(() => [
      title("For your eyes only"),
      showEntry(table.state.parts.secret),
      button("Hide it", dismiss, { class: "button primary" }),
    ]);
  return [button("Look at the secret", look, { class: "chip" })];
}

let undoable = 0;
watchers.push(() => {
  // An undo, here or in another tab, may have put other cards into the hand that is open.
  if (table.state.undo.length < undoable) dismiss();
  else if (view) present(view);
  undoable = table.state.undo.length;
});
// The close event comes a moment late, by when another view may be open.
dialog.addEventListener("close", () => dialog.open || dismiss());
document.addEventListener("visibilitychange", dismiss);
addEventListener("pagehide", dismiss);
