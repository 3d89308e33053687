// A new question is brought into view, and whoever must answer it is taken to the buttons.

import { $, changed } from "./show.js";

const BUZZ_MS = 120;

export function showQuestion() {
  scrollTo(0, 0);
  $("actions-title").scrollIntoView({ block: "nearest" }); // after a long reply
}

export function attend(state) {
  const answers = state.buttons.filter(({ group }) => group === "move");
  const asks = state.question ? state.turn : state.asked;
  if (!changed("attention", [asks, state.deal, Boolean(state.result)])) return;
  if (state.result) return scrollTo(0, 0);
  // The set-up asks its next question at each setting, of a player who is busy with the others.
  const busy = state.game === "setup" && !state.asked && !answers.some(({ intent }) => intent === "cancel" || intent === "yes");
  if (busy && scrollY > 0) return;
  if (!asks) return;
  showQuestion();
  if (!answers.length) return;
  if (!document.activeElement.matches("input:not([type=checkbox])")) $("actions-title").focus({ preventScroll: true });
  if (state.asked === state.player) navigator.vibrate?.(BUZZ_MS);
}
