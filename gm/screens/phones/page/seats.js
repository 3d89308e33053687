// A phone that has no seat picks one, or types a new name.

import { showControls } from "./actions.js";
import { EVERY_BUTTON, rest } from "./guard.js";
import { redraw } from "./keyed.js";
import { $, changed, make, setText, words } from "./show.js";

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
  $("sign-up").hidden = !signUp;
  setText($("name-label"), free.length ? words.other_name : words.your_name);
  $("sign-up").onsubmit = (event) => {
    event.preventDefault();
    taps.press(signUp, [], $("name").value);
  };
  showControls(
    $("guest-actions"),
    state.buttons.filter((button) => button !== signUp),
    state,
    taps,
  );
  setText($("asking"), state.asking ? words.asking : "");
  if (changed("asking", state.asking) && state.asking)
    $("asking").scrollIntoView({ block: "nearest" });
  // A confirmation may be about this phone. Other questions are for those who have a seat.
  const confirming = state.lapses && !state.asking ? state.question : "";
  setText($("guest-news"), state.result ? "" : confirming || state.news);
}
