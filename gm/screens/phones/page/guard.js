// A tap is for the button that its player saw. So buttons rest for a moment after a tap, when a
// second one is a bounce, and after a new question, when a finger may be on its way down.

import { problem } from "./show.js";

const REST_MS = 800;
export const EVERY_BUTTON = "button";
export const ANSWERS = "#actions button, #undo button";
const NEEDS_GM = "button:not([aria-expanded=true], .speaking, #close-answer, #sure-no, #join *)";

const resting = new Map(); // a selector, and the timer that ends its rest

export function rest(selector, duration = REST_MS) {
  clearTimeout(resting.get(selector));
  const wake = () => resting.delete(selector) && markResting();
  resting.set(selector, setTimeout(wake, duration));
  markResting();
}

// With no connection a tap would be lost, so buttons rest until it is back.
export function setOffline(offline) {
  document.body.classList.toggle("offline", offline);
  markResting();
}

export function isOffline() {
  return document.body.classList.contains("offline");
}

// Not `disabled`, which would throw the keyboard's focus off the button.
export function markResting() {
  for (const button of document.querySelectorAll("button")) {
    const selectors = [...resting.keys(), ...(isOffline() ? [NEEDS_GM] : [])];
    const rests = selectors.some((selector) => button.matches(selector));
    rests ? button.setAttribute("aria-disabled", true) : button.removeAttribute("aria-disabled");
  }
}

// Only a bounce is dropped with no word.
let lastTap = -Infinity;
function swallow(event) {
  if (!event.target.closest?.("[aria-disabled]")) {
    lastTap = performance.now();
    return;
  }
  event.preventDefault();
  event.stopPropagation();
  const bounced = performance.now() - lastTap < REST_MS;
  if (!bounced && !isOffline()) problem("just_changed");
}
document.addEventListener("click", swallow, { capture: true });
