// A question that the phone asks its owner, in private, before something that cannot be taken back.

import { EVERY_BUTTON, rest } from "./guard.js";
import { $, setText } from "./show.js";

export function confirm(title, text, goAhead) {
  setText($("sure-title"), title);
  setText($("sure-text"), text);
  $("sure-no").onclick = close;
  $("sure-yes").onclick = () => {
    close();
    goAhead();
  };
  $("sure").showModal();
  rest(EVERY_BUTTON); // "Yes" may have come under the finger
}

function close() {
  $("sure").close();
  rest(EVERY_BUTTON);
}
