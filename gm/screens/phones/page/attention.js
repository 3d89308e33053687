// A new question is brought into view, and whoever must answer it is taken to the buttons.

import { $, changed } from "./show.js";

const BUZZ_MS = 120;

export function attend(state) {
  // In the mission, a turn is a question with no words.
  const asks = state.question ? state.turn : state.asked;
  const isNew = changed("attention", [asks, state.deal, Boolean(state.result)]);
  if (!isNew || isSettingUp(state) || !(asks || state.result)) return;
  scrollTo(0, 0);
  if (state.result && !state.lapses) return;
  // A long reply makes way for the buttons, unless it tells how the round ended.
  if (!$("news").classList.contains("scored"))
    $("actions-title").scrollIntoView({ block: "nearest" });
  if (!state.buttons.some(({ group }) => group === "move")) return;
  const typing = document.activeElement.matches("input:not([type=checkbox])");
  if (!typing) $("actions-title").focus({ preventScroll: true });
  if (state.asked === state.player) navigator.vibrate?.(BUZZ_MS);
}

// Each setting that is chosen brings the set-up's next question, which can wait.
function isSettingUp({ game, lapses }) {
  if (game !== "setup" || lapses || $("settings-section").hidden) return false;
  return scrollY > 0 || $("settings-section").contains(document.activeElement);
}
