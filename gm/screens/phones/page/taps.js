// Sends what a player pressed.

import { confirm } from "./confirm.js";
import { ANSWERS, EVERY_BUTTON, rest } from "./guard.js";
import { $, words } from "./show.js";

const OVERTAKEN_MS = 2000;

export class Taps {
  awaitsReply = false; // to a tap whose reply is told at the top of the page

  constructor(link) {
    this.link = link;
  }

  // When someone else has answered first, this player may still be reaching for the old button.
  // The new answers then rest for longer, so that one question never gets another's answer.
  follow({ turn, buttons, free_talk }) {
    if (turn !== this.turn) {
      $("sure").close();
      rest(ANSWERS, this.couldAnswer && this.answered !== this.turn ? OVERTAKEN_MS : undefined);
    }
    this.turn = turn;
    this.couldAnswer = !free_talk && buttons.some(({ group }) => group === "move");
  }

  press(button, picks, text) {
    rest(EVERY_BUTTON);
    const commit = () => this.commit(button, picks, text);
    button.grave ? confirm(button.label, words.sure, commit) : commit();
  }

  send({ id }, picks, text) {
    this.link.send({ type: "tap", turn: this.turn, button: id, picks, text });
  }

  commit(button, picks, text) {
    this.send(button, picks, text);
    this.answered = this.turn;
    this.awaitsReply = true;
    // What was unfolded to reach the button is folded again, or it would hide what comes next.
    const menu = $(`${button.group}-menu`);
    if (menu?.open) menu.querySelector("summary").focus({ preventScroll: true });
    if (menu) menu.open = false;
    for (const one of (menu ?? $("actions")).querySelectorAll("details")) one.open = false;
  }
}
