// Nobody scrolls a television: each part's type shrinks until the part holds it.

import { $ } from "./show.js";

const SMALLEST = 0.4;
const TIGHTEST = 0.65;
const LONGEST_WORD = 28; // that is never split
const STEP = 0.94;
const television = matchMedia("(min-width: 56em) and (min-height: 30em)"); // as in table.css

export function fitAll() {
  const lines = [...$("captions").children];
  for (const line of lines) line.hidden = false;
  for (const part of document.querySelectorAll(".fit")) part.style.removeProperty("--fit");
  if (!television.matches || $("game").hidden) return;
  fit($("now"));
  // Earlier captions give way before the latest one takes room from the stage.
  const room = parseFloat(getComputedStyle($("said")).minHeight);
  for (const line of lines.slice(0, -1)) line.hidden = $("said").offsetHeight > room + 1;
  for (const id of ["said", "stage", "standing"]) fit($(id));
}

// A text of more than `room` characters is set smaller, so that it does not shrink all the rest.
export function squeeze(element, room) {
  const text = element.textContent;
  const word = Math.max(1, ...text.split(/[\s,.!?-]/).map((one) => one.length));
  const byWord = word > LONGEST_WORD ? 1 : room / word;
  const scale = Math.min(1, byWord, Math.max(TIGHTEST, room / text.length));
  element.style.setProperty("--squeeze", scale);
  element.style.setProperty("--letters", Math.min(word, LONGEST_WORD));
  element.style.overflowWrap = word > LONGEST_WORD ? "anywhere" : "";
  return element;
}

function fit(part) {
  for (let scale = STEP; overflows(part) && scale > SMALLEST; scale *= STEP) {
    part.style.setProperty("--fit", scale);
  }
}

function overflows(part) {
  const tall = (box) => box.scrollHeight > box.clientHeight + 1;
  const wide = (box) => box.scrollWidth > box.clientWidth + 1;
  const within = (selector) => [part, ...part.querySelectorAll(selector)];
  return within(".cards").some(tall) || within("li").some(wide);
}
