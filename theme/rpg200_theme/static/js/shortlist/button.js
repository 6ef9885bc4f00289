/** The Shortlist button on a game's page. */

import { add, load, problemWith, remove } from "./store.js";

/** @param {HTMLElement} button */
export function show(button) {
  problemWith(() => {
    const listed = load().includes(button.dataset.shortlist ?? "");
    button.toggleAttribute("data-listed", listed);
    button.textContent = listed ? "Shortlisted" : "Shortlist";
  });
}

/**
 * @param {HTMLElement} button
 * @param {HTMLElement} status
 */
export function toggle(button, status) {
  const id = button.dataset.shortlist ?? "";
  status.textContent = problemWith(() => (button.hasAttribute("data-listed") ? remove(id) : add([id])));
  show(button);
}
