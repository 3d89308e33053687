// What phones and the table view both show. Names are only ever put in as text.

export const $ = (id) => document.getElementById(id);
export let words = {};

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export async function loadWords() {
  words = await (await fetch("/words.json")).json();
  document.documentElement.lang = words.lang;
  document.title = $("title").textContent = words.title;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = words[element.dataset.word];
  }
}

// Rebuilding what has not changed would lose a screen reader's place.
const drawn = new Map();
export function changed(part, value) {
  const before = drawn.get(part);
  drawn.set(part, JSON.stringify(value));
  return drawn.get(part) !== before;
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function problem(why) {
  setText($("problem"), why ? words[why] : "");
}

export function only(shown) {
  for (const id of ["join", "seats", "game"]) if ($(id)) $(id).hidden = id !== shown;
  if (shown !== "game") showClock(null);
}

export function showState(state, mostCaptions) {
  if (state.lang && state.lang !== words.lang) loadWords();
  only("game");
  setText($("headline"), state.headline ?? "");
  showClock(state.clock);
  showScores(state.scores ?? []);
  showCaptions(state.captions ?? [], mostCaptions);
  $("board-section").hidden = !state.board_of;
  setText($("board-title"), words[state.board_of] ?? "");
}

export function tile({ name, marks }) {
  const badges = marks.flatMap(([kind, text]) => [
    " ",
    make("span", { className: `mark ${kind}` }, text),
  ]);
  return [make("span", { className: "name" }, name), ...badges];
}

export function tileClass({ marks }) {
  return marks.map(([kind]) => `has-${kind}`).join(" ");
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

function showScores(scores) {
  if (!changed("scores", scores)) return;
  const rows = [...scores]
    .sort((one, other) => other[1] - one[1])
    .map(([name, points]) => make("li", {}, make("span", {}, name), " ", make("b", {}, points)));
  $("scores").replaceChildren(...rows);
}

let lastCaption;
function showCaptions(captions, most) {
  if (!captions.length || captions.at(-1).id === lastCaption) return;
  const ours = (list) => list.filter((caption) => !caption.by_player);
  // Each line is announced once. After a reload, only the one that stands.
  const known = captions.findIndex(({ id }) => id === lastCaption);
  const fresh = known < 0 ? ours(captions).slice(-1) : ours(captions.slice(known + 1));
  $("announcer").append(...fresh.map(({ text }) => make("p", {}, text)));
  while ($("announcer").children.length > 3) $("announcer").firstChild.remove();
  lastCaption = captions.at(-1).id;

  const latest = ours(captions).at(-1);
  setText($("latest"), latest?.text ?? "");
  const rows = captions
    .filter((caption) => caption !== latest)
    .slice(-most)
    .reverse()
    .map(({ text, by_player }) => make("li", {}, by_player ? make("q", {}, text) : text));
  $("captions").replaceChildren(...rows);
}
