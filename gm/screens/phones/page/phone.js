// A player's phone: the code, then a seat, then the evening.

import { showActions } from "./actions.js";
import { attend } from "./attention.js";
import * as card from "./card.js";
import { EVERY_BUTTON, isOffline, markResting, rest, setOffline } from "./guard.js";
import { Link } from "./link.js";
import { fitLongWords } from "./long-words.js";
import { showPlaces } from "./places.js";
import { showRoster } from "./roster.js";
import { offerSeats } from "./seats.js";
import { $, changed, loadWords, problem, setText, showClock, words } from "./show.js";
import { holdStill, letGo } from "./still.js";
import { keep, recall } from "./storage.js";
import { showOutcome, showStory } from "./story.js";
import { Taps } from "./taps.js";

const PASSING = ["too_late", "no_voice", "name_taken", "table_busy"]; // these cost no seat

let code = location.hash.slice(1);
let codeIsNew = true; // it has not been let in yet, nor turned away
let state = {};

const link = new Link({
  greeting() {
    if (recall("token")) return { type: "return", token: recall("token") };
    if (code) return { type: "join", code };
    show("join");
  },
  onMessage(message) {
    if (isOffline()) problem(null);
    setOffline(false);
    handlers[message.type](message);
  },
  onSound: card.play,
  onDrop() {
    const kept = recall("ended"); // the browser may have brought this page back from its copy
    if (!state.game && kept?.hash === location.hash) return receive(kept.state);
    problem(state.closed ? null : "reconnecting");
    setOffline(true);
  },
});
const taps = new Taps(link);

const handlers = {
  state: receive,

  // Only now is a seat known to be given up: a request may be lost with the connection.
  seats(next) {
    if (state.player && !next.seat_is_kept) keep("token", null);
    receive(next);
  },

  card(message) {
    card.reveal(message);
    fitLongWords();
  },

  seated({ token }) {
    keep("token", token);
    $("name").value = "";
    problem(null);
  },

  refused({ why }) {
    problem(why);
    if (why === "no_voice") card.stop();
    if (PASSING.includes(why)) return;
    // A token left from another evening must not stand in the way of tonight's code.
    if (why === "seat_lost" && code && codeIsNew) problem(null);
    else code = "";
    keep("token", null);
    link.connect();
  },
};

async function receive(next) {
  codeIsNew = false;
  state = next;
  if (state.closed && state.result) keep("ended", { hash: location.hash, state });
  if (state.lang && state.lang !== words.lang) await loadWords(); // a saved game has its own
  if (state.game) draw();
}

function draw() {
  const arriving = show(state.player ? "game" : "seats");
  if (changed("turn", [state.turn, state.closed]) || arriving) {
    letGo();
    drawParts();
  } else {
    holdStill(drawParts);
  }
  if (state.player) attend(state, taps);
  if (!arriving) return;
  if (!state.player || !state.question) scrollTo(0, 0);
  $(state.player ? "actions-title" : "seats-title").focus({ preventScroll: true });
}

function drawParts() {
  if (changed("refusal", state.reply?.id) && state.reply?.refused)
    setText($("problem"), state.reply.text);
  setText($("title"), state.player ?? words.title);
  taps.follow(state);
  showOutcome(state);
  card.showCard(state);
  if (state.player) {
    showStory(state);
    showActions(state, taps);
    showRoster(state, taps);
    showPlaces(state);
  } else {
    offerSeats(state, link, taps);
  }
  placeLeave();
  markResting();
  fitLongWords();
}

// Someone who is not in this game may own a free seat, under another name.
function placeLeave() {
  const { seats, player, closed } = state;
  const astray = seats.every(([name]) => name !== player) && seats.some(([, taken]) => !taken);
  const place = $(astray ? "actions-section" : "game");
  if ($("leave").parentElement !== place) place.append($("leave"));
  $("leave").hidden = Boolean(closed);
}

// True if that screen was not the one showing.
function show(screen) {
  const arriving = $(screen).hidden;
  for (const id of ["join", "seats", "game"]) $(id).hidden = id !== screen;
  if (screen === "join") {
    card.hide();
    showClock(null);
    for (const id of ["headline", "closed"]) setText($(id), "");
    setText($("title"), words.title);
  }
  return arriving;
}

function tryCode(given) {
  [code, codeIsNew] = [given, true];
  problem(null);
  link.connect();
}

$("join").onsubmit = (event) => {
  event.preventDefault();
  tryCode($("code").value);
};
$("leave").onclick = () => {
  rest(EVERY_BUTTON);
  link.send({ type: "leave" });
};
// A refusal stays in the header until its player does something else.
function forgetRefusal({ target }) {
  const acts = target.closest("button:not([aria-disabled], #show-card), select, input");
  if (acts && $("join").hidden && !isOffline()) problem(null);
}
for (const type of ["click", "change"]) addEventListener(type, forgetRefusal, { capture: true });
// A locked phone's connection can look open for a long time, and gm must know who it has missed.
document.addEventListener("visibilitychange", () => document.hidden && state.player && link.sleep());
addEventListener("hashchange", () => tryCode(location.hash.slice(1)));

await loadWords();
card.attach(link);
link.connect();
