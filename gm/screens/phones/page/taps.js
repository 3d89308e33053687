// Sends what a player pressed. What cannot be taken back is confirmed here first, in private.

import { ANSWERS, EVERY_BUTTON, rest } from "./guard.js";
import { $, setText } from "./show.js";

export class Taps {
  constructor(link) {
    this.link = link;
    $("sure-no").onclick = () => this.closeDialog();
  }

  // The question that the buttons now answer.
  follow(turn) {
    if (turn === this.turn) return;
    this.turn = turn;
    $("sure").close();
    rest(ANSWERS);
  }

  press(button, picks, text) {
    rest(EVERY_BUTTON);
    if (!button.grave) return this.commit(button, picks, text);
    setText($("sure-title"), button.label);
    $("sure-yes").onclick = () => {
      this.closeDialog();
      this.commit(button, picks, text);
    };
    $("sure").showModal();
  }

  send({ id }, picks, text) {
    this.link.send({ type: "tap", turn: this.turn, button: id, picks, text });
  }

  // The reply comes at the top of the page, so the menu that it was asked from makes way.
  commit(button, picks, text) {
    this.send(button, picks, text);
    const menu = $(`${button.group}-menu`);
    if (!menu?.open) return;
    menu.querySelector("summary").focus({ preventScroll: true });
    for (const one of [menu, ...menu.querySelectorAll("details")]) one.open = false;
    scrollTo(0, 0);
  }

  closeDialog() {
    $("sure").close();
    rest(EVERY_BUTTON);
  }
}
