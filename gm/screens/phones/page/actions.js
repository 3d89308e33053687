// Puts each of the game master's buttons where a player looks for it.

import { control } from "./buttons.js";
import { redraw } from "./keyed.js";
import { showSettings } from "./settings.js";
import { $, changed, fill, setText, words } from "./show.js";

const BY_GROUP = { move: "actions", undo: "undo", more: "more", ask: "questions" };

// The way in, for a player who has a phone and is not in this game.
function isOwnJoin({ intent, typed }) {
  return intent === "join" && !typed;
}

function labelOf(button) {
  if (button.intent === "leave" && button.options.length) return words.remove_player;
  return isOwnJoin(button) ? words.join_game : button.label;
}

function placeOf(button, state) {
  const { group, intent } = button;
  if (intent === "choose" || intent === "unchoose") return "settings";
  if (isOwnJoin(button)) return "actions";
  return state.game === "setup" && intent === "join" ? "roster-actions" : BY_GROUP[group];
}

export function showActions(state, taps) {
  const buttons = state.buttons.map((one) => ({ ...one, label: labelOf(one) }));
  const at = (place) => buttons.filter((button) => placeOf(button, state) === place);
  for (const place of [...Object.values(BY_GROUP), "roster-actions"]) {
    showControls($(place), place === "actions" ? inPlace(at(place), state) : at(place), state, taps);
  }
  showSettings(at("settings"), taps);
  $("ask-menu").hidden = !at("questions").length;
  $("more-menu").hidden = !at("more").length;
  $("actions-section").hidden = Boolean(state.over || state.closed);
  setText($("actions-title"), heading(state, at("actions").length > 0));
  setText($("awaited"), state.given ? fill(words.waiting_for, { player: state.awaited }) : "");
}

// While a question stands, a button that is withdrawn keeps its place, and a new one comes last.
const standing = new Map();
function inPlace(buttons, { turn, player }) {
  if (changed("standing", [turn, player])) standing.clear();
  for (const [id, button] of standing) standing.set(id, { ...button, withdrawn: true });
  for (const button of buttons) standing.set(button.id, button);
  return [...standing.values()];
}

export function showControls(container, buttons, state, taps) {
  const items = buttons.map((button) => {
    const urgent = button.group === "move" && !state.free_talk;
    return {
      id: button.id,
      look: [button, urgent && state.turn], // what was picked for one question is not for the next
      draw: () => control(button, (picks, text) => taps.press(button, picks, text), urgent),
      update: (element) => container === $("actions") && mark(element, button, state.given),
    };
  });
  redraw(container, items);
}

// A voter keeps their buttons, with their own answer pressed.
function mark(element, { intent, withdrawn }, given) {
  for (const one of element.matches("button") ? [element] : element.querySelectorAll("button")) {
    one.disabled = Boolean(withdrawn);
    const pressed = given?.intent === intent && one.dataset.key === given.picks[0];
    given ? one.setAttribute("aria-pressed", pressed) : one.removeAttribute("aria-pressed");
  }
}

// Whoever asked for something, or accused someone, can withdraw. That does not make it their move.
function heading({ player, asker, given, awaited = [] }, hasButtons) {
  if (given) return words.can_change;
  if (asker === player) return words.needs_another;
  if (hasButtons && (!awaited.length || awaited.includes(player))) return words.actions;
  return awaited.length ? fill(words.waiting_for, { player: awaited }) : words.nothing;
}
