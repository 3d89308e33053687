// Between games: who is at the table, and in which order.

import { EVERY_BUTTON, rest } from "./guard.js";
import { redraw } from "./keyed.js";
import { $, fill, make, words } from "./show.js";

export function showRoster({ game, seats, player, buttons, closed }, taps) {
  $("roster-section").hidden = game !== "setup" || Boolean(closed);
  const move = buttons.find(
    ({ intent, options }) => intent === "move_seat" && options.length === 2,
  );
  const items = seats.map(([name, hasPhone], index) => {
    const next = move && seats[index + 1]?.[0];
    const note = name === player ? words.you : hasPhone ? "" : words.no_phone;
    return {
      id: name,
      look: [note, Boolean(next), words.lang],
      draw() {
        const row = make("li", { className: name === player ? "own" : "" });
        row.append(make("span", {}, make("b", {}, name), " ", make("small", {}, note)));
        if (next) row.append(make("button", { className: "minor down" }));
        return row;
      },
      update(row) {
        const down = row.querySelector("button");
        if (!down) return;
        down.setAttribute("aria-label", fill(words.move_down, { name, next }));
        down.onclick = () => {
          rest(EVERY_BUTTON);
          taps.send(move, [name, next]);
        };
      },
    };
  });
  redraw($("roster"), items);
}
