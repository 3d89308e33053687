// A phone that has no seat picks one, or types a new name.

import { showControls } from "./actions.js";
import { EVERY_BUTTON, rest } from "./guard.js";
import { redraw } from "./keyed.js";
import { $, changed, make, problem, setText, words } from "./show.js";

let lastSignUp = null; // the game in which a name could last be sent

export function offerSeats(state, link, taps) {
  const seat = ([player, taken]) => ({
    id: player,
    look: words.lang,
    draw() {
      const onclick = () => {
        rest(EVERY_BUTTON);
        link.send({ type: "sit", player });
      };
      const note = taken ? [" ", make("small", {}, words.taken)] : [];
      return make("button", { className: taken ? "minor" : "main", onclick }, player, ...note);
    },
  });
  const free = state.seats.filter(([, taken]) => !taken);
  if (changed("seats", state.seats)) rest("#free-seats button, #taken-seats button"); // they move
  redraw($("free-seats"), free.map(seat));
  redraw($("taken-seats"), state.seats.filter(([, taken]) => taken).map(seat));

  const signUp = state.buttons.find(({ intent, typed }) => intent === "join" && typed);
  // The form outlasts a question to the table, since someone may be typing in it.
  if (signUp) lastSignUp = state.game;
  const open = !state.closed && (signUp || (lastSignUp === state.game && !state.over));
  $("sign-up").hidden = !open;
  $("no-room").hidden = Boolean(open || state.over || state.closed || !state.seats.length);
  setText($("name-label"), free.length ? words.other_name : words.your_name);
  $("sign-up").onsubmit = (event) => {
    event.preventDefault();
    signUp ? taps.press(signUp, [], $("name").value) : problem("table_busy");
  };
  showControls(
    $("guest-actions"),
    state.buttons.filter((button) => button !== signUp),
    state,
    taps,
  );
  const request = words[state.request] ?? "";
  setText($("asking"), request);
  if (changed("asking", request) && request) {
    scrollTo(0, 0);
    rest(EVERY_BUTTON); // the seats have moved
  }
  const confirming = state.lapses ? state.question : ""; // other questions are for players
  setText($("guest-news"), state.result ? "" : confirming || (request ? "" : state.news));
}
