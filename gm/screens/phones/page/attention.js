// Brings into view what a player must see: a new question, and the reply to their own tap.

import { hide as hideCard } from "./card.js";
import { EVERY_BUTTON, rest } from "./guard.js";
import { $, changed } from "./show.js";

const BUZZ_MS = 120;
const GAP = 8; // pixels

// Each setting that is chosen brings the set-up's next question, which can wait.
let amongSettings = false;
for (const type of ["pointerdown", "focusin", "change"]) {
  addEventListener(type, ({ target }) => {
    amongSettings = Boolean(target.closest?.("#settings-section, #roster-section"));
  });
}

export function attend(state, taps) {
  const asks = state.question ? state.turn : state.asked; // a question may have no words
  const isNew = changed("attention", [asks, state.deal, Boolean(state.result)]);
  const moved = changed("moved", state.turn);
  const told = changed("told", state.captions.at(-1)?.id) || moved;
  const replied = told && taps.awaitsReply && !state.reply?.refused; // a refusal is in the header
  if (told) taps.awaitsReply = false;
  const canWait = amongSettings && !$("settings-section").hidden && !state.lapses;
  const calls = isNew && (asks || state.result) && !canWait;
  if (!calls && !replied) return;

  const before = scrollY;
  if (!calls && !moved) showReply(state);
  else if (state.result && !state.lapses) scrollTo(0, 0);
  else bringIntoView(replied || $("news").classList.contains("scored") ? "latest" : "standing");
  if (scrollY !== before) rest(EVERY_BUTTON); // another button has come under the finger
  if ($("card-text").classList.contains("above")) hideCard();

  if (!calls || !state.buttons.some(({ group }) => group === "move")) return;
  const typing = document.activeElement.matches("input:not([type=checkbox])");
  if (!typing) $("actions-title").focus({ preventScroll: true });
  if (state.awaited?.includes(state.player)) navigator.vibrate?.(BUZZ_MS);
}

// To a tap that left the question standing. A vote shows on its own button.
function showReply({ reply, given }) {
  if (reply) $("answer").scrollIntoView();
  else if (!given) $("later-news").scrollIntoView({ block: "nearest" });
}

// From the top, and then down towards the answers, as far as leaves that part below the header.
function bringIntoView(id) {
  scrollTo(0, 0);
  const box = (element) => element.getBoundingClientRect();
  const header = document.querySelector("header");
  const covered = getComputedStyle(header).position === "sticky" ? box(header).bottom : 0;
  const part = $(id).hidden ? $("actions-section") : $(id);
  const wanted = box($("actions-section")).bottom + GAP - innerHeight;
  scrollTo(0, Math.min(wanted, box(part).top - covered - GAP));
}
