// What phones and the table view both show. Names are only ever put in as text.

import { holdStill } from "./still.js";

export const $ = (id) => document.getElementById(id);
export let words = {};

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export async function loadWords() {
  const kept = () => fetch("/words.json", { cache: "force-cache" }); // gm has gone
  words = await (await fetch("/words.json").catch(kept)).json();
  document.documentElement.lang = words.lang;
  document.title = $("title").textContent = words.title;
  for (const element of document.querySelectorAll("[data-word]")) {
    setText(element, words[element.dataset.word]);
  }
}

// Rebuilding what has not changed would lose a screen reader's place.
const drawn = new Map();
export function changed(part, value) {
  const before = drawn.get(part);
  drawn.set(part, JSON.stringify(value));
  return drawn.get(part) !== before;
}

// French sets some punctuation off with a space, where a line must not end.
export function unbroken(text) {
  return text.replace(/ (?=[?!:;»])|(«) /g, "$1\u00a0");
}

export function setText(element, text) {
  const shown = unbroken(String(text ?? ""));
  if (element.textContent !== shown) element.textContent = shown;
}

// Puts values in a text's {fields}. A list is written with commas.
export function fill(text, values) {
  return text.replace(/{(\w+)}/g, (field, key) => [values[key] ?? field].flat().join(", "));
}

export function problem(why) {
  holdStill(() => setText($("problem"), why ? words[why] : ""));
}

let ticker;
export function showClock(clock) {
  clearInterval(ticker);
  $("clock").hidden = !clock;
  if (!clock) return;
  const since = performance.now();
  const draw = () => {
    const passed = clock.ticking ? (performance.now() - since) / 1000 : 0;
    const left = Math.max(0, Math.ceil(clock.left - passed));
    if (!changed("clock", [left, clock.running])) return;
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    const note = make("small", {}, clock.running ? words.left : words.stopped);
    $("clock").replaceChildren(time, " ", note);
    $("clock").classList.toggle("late", left <= 60);
  };
  draw();
  ticker = setInterval(draw, 250);
}
