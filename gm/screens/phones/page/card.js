// A player's secret card: shown or spoken when they ask, and put away when they look elsewhere.

import { $, changed, make, setText, words } from "./show.js";

let deal;
const earphone = new Audio();

export function attach(link) {
  $("show-card").onclick = () =>
    $("card-text").textContent ? hide() : link.send({ type: "card" });
  for (const what of ["card", "board"]) {
    $(`speak-${what}`).onclick = () => {
      if (!earphone.paused) return earphone.pause();
      earphone.removeAttribute("src");
      earphone.load(); // inside the tap: Safari then lets it play later
      link.send({ type: "speak", what });
    };
  }
  document.addEventListener("visibilitychange", () => document.hidden && hide());
}

export function hide() {
  reveal({ deal, text: "" });
}

export function reveal(card) {
  if (card.deal !== deal) return;
  const sentences = card.text.match(/.+?(\. |$)/g) ?? [];
  $("card-text").replaceChildren(...sentences.map((sentence) => make("span", {}, sentence)));
  setText($("show-card"), card.text ? words.hide_card : words.show_card);
  $("show-card").setAttribute("aria-expanded", Boolean(card.text));
  if (card.text) $("card-text").scrollIntoView({ block: "nearest" });
}

// An <audio> element, since browsers pause one when its earphone is unplugged.
export function play(sound) {
  URL.revokeObjectURL(earphone.src);
  earphone.src = URL.createObjectURL(new Blob([sound], { type: "audio/wav" }));
  earphone.play().catch(() => {});
}

export function showCard(state) {
  $("card").hidden = !state.has_card;
  const names = state.seats.flatMap(([name, hasPhone]) => (hasPhone ? [] : [name])).join(", ");
  setText($("cardless"), names && words.cardless.replace("{names}", () => names));
  if (!changed("deal", [state.deal, state.player, state.has_card, words.lang])) return;
  deal = state.deal;
  hide();
  earphone.pause();
}
