// A player's secret card: shown or spoken when they ask, and put away when they look elsewhere.

import { confirm } from "./confirm.js";
import { EVERY_BUTTON, rest } from "./guard.js";
import { $, changed, fill, make, setText, words } from "./show.js";

let deal;
let speaking = null; // "card" or "board", from the tap to the end of the sound
let hasEarphone = false; // its owner has said so
const earphone = new Audio(); // browsers pause an <audio> element when its earphone is unplugged

export function attach(link) {
  const speak = (what) => {
    earphone.removeAttribute("src");
    earphone.load(); // inside the tap: Safari then lets it play later
    link.send({ type: "speak", what });
    setSpeaking(what);
  };
  const speakCard = () => {
    hasEarphone = true;
    speak("card");
  };
  $("show-card").onclick = () =>
    $("card-text").textContent ? hide() : link.send({ type: "card" });
  $("speak-board").onclick = () => (speaking === "board" ? stop() : speak("board"));
  $("speak-card").onclick = () => {
    if (speaking === "card") return stop();
    hasEarphone ? speakCard() : confirm(words.speak_card, words.sure_aloud, speakCard);
  };
  earphone.onpause = () => earphone.paused && earphone.src && setSpeaking(null);
  document.addEventListener("visibilitychange", () => document.hidden && hide());
}

export function hide() {
  reveal({ deal, written: "" });
}

// Nothing scrolls, so "Hide" is where the finger is. With no room below it, the card lies above.
export function reveal(card) {
  if (card.deal !== deal) return;
  const sheet = $("card-text");
  const sentences = card.written.match(/.+?(\. |$)/g) ?? [];
  sheet.classList.remove("above");
  sheet.replaceChildren(...sentences.map((sentence) => make("span", {}, sentence)));
  setText($("show-card"), card.written ? words.hide_card : words.show_card);
  $("show-card").setAttribute("aria-expanded", Boolean(card.written));
  const { top, bottom } = $("show-card").getBoundingClientRect();
  const cutOff = sheet.getBoundingClientRect().bottom > innerHeight;
  sheet.classList.toggle("above", cutOff && top > innerHeight - bottom);
}

export function play(sound) {
  if (!speaking) return; // it was stopped before it came
  URL.revokeObjectURL(earphone.src);
  earphone.src = URL.createObjectURL(new Blob([sound], { type: "audio/wav" }));
  earphone.play().catch(stop);
}

export function stop() {
  if (speaking) rest(EVERY_BUTTON); // a second tap must not start it again
  earphone.pause();
  setSpeaking(null);
}

function setSpeaking(what) {
  speaking = what;
  for (const one of ["card", "board"]) {
    setText($(`speak-${one}`), one === what ? words.stop : words[`speak_${one}`]);
    $(`speak-${one}`).classList.toggle("speaking", one === what);
  }
}

export function showCard(state) {
  $("card").hidden = !state.has_card;
  const cardless = state.seats.flatMap(([name, hasPhone]) => (hasPhone ? [] : [name]));
  const late = state.yet_to_look.filter((name) => !cardless.includes(name));
  setText($("cardless"), cardless.length ? fill(words.cardless, { names: cardless }) : "");
  setText($("yet-to-look"), late.length ? fill(words.yet_to_look, { names: late }) : "");
  if (!changed("deal", [state.deal, state.player, state.has_card, words.lang])) return;
  deal = state.deal;
  hide();
  stop();
}
