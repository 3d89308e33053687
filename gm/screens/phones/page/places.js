// The game's places. What a player crosses off never leaves their phone.

import { $, changed, make, setText, words } from "./show.js";
import { keep, recall } from "./storage.js";

export function showPlaces({ board, board_of, crossable, deal, result }) {
  $("board-section").hidden = !board_of || Boolean(result);
  $("board-hint").hidden = $("speak-board").hidden = !crossable;
  setText($("board-title"), words[board_of] ?? "");
  if (crossable && recall("crossed")?.deal !== deal) keep("crossed", { deal, names: [] });
  if (changed("board", [deal, board])) {
    const row = (place) => {
      const className = place.marks.map(([kind]) => `has-${kind}`).join(" ");
      return make("li", { className }, ...(crossable ? [crossing(place, board_of)] : tile(place)));
    };
    $("board").replaceChildren(...board.map(row));
  }
  markGuesses(board_of);
}

function tile({ name, marks }) {
  const badges = marks.flatMap(([kind, text]) => [
    " ",
    make("span", { className: `mark ${kind}` }, text),
  ]);
  return [make("span", { className: "name" }, name), ...badges];
}

function crossed() {
  return recall("crossed")?.names ?? [];
}

function crossing(place, slot) {
  const box = make("input", { type: "checkbox", checked: crossed().includes(place.name) });
  box.onchange = () => {
    const others = crossed().filter((name) => name !== place.name);
    keep("crossed", {
      ...recall("crossed"),
      names: box.checked ? [...others, place.name] : others,
    });
    markGuesses(slot);
  };
  return make("label", {}, box, make("span", {}, ...tile(place)));
}

// A crossed place can still be guessed. It is struck through, and says so to a screen reader.
function markGuesses(slot) {
  const names = crossed();
  for (const button of document.querySelectorAll(`#actions [data-slot="${slot}"]`)) {
    const place = button.dataset.value;
    const struck = names.includes(place);
    if (button.classList.contains("crossed") === struck) continue;
    button.classList.toggle("crossed", struck);
    button.replaceChildren(
      ...(struck ? [make("s", {}, place), " ", make("small", {}, words.crossed)] : [place]),
    );
  }
}
