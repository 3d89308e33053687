// What the game master has said and asks, the scores, and how the game ended.

import { EVERY_BUTTON, rest } from "./guard.js";
import { $, changed, make, setText, showClock, unbroken, words } from "./show.js";

const CAPTIONS = 12;
const LONG = 70; // characters: a question past this is a briefing, and is set as text

// For every phone, with a seat or not.
export function showOutcome(state) {
  const { result, closed } = state;
  const setup = state.game === "setup" ? words.setting_up : "";
  setText($("headline"), result ? "" : state.headline || setup);
  showClock(state.clock);
  setText($("closed"), closed ? words[state.over ? "closed" : "interrupted"] : "");
  if (changed("closed", Boolean(closed)) && closed) scrollTo(0, 0);
  announce(state.captions ?? []);
  $("result").hidden = !result;
  $("result-scores").hidden = makesWay(state);
  if (!changed("result", [result, state.player, makesWay(state)])) return;
  const later = result && makesWay(state) ? result.epilogue : "";
  setText($("epilogue"), later);
  if (!result) return;
  setText($("result-text"), result.text);
  setText($("result-story"), result.story.replace(result.text, "").replace(later, "").trim());
  $("result-scores").replaceChildren(...ranking(result.scores, state.player, result.winners));
}

// While a player has "Play again" to reach, the final scores and what follows come after it.
function makesWay({ player, over, closed }) {
  return Boolean(player) && !over && !closed;
}

// The answer to this player's own question stays until they close it, or tap something else.
function showAnswer({ reply }) {
  if (!changed("answer", reply?.id)) return;
  const show = (text) => {
    setText($("answer"), text);
    $("close-answer").hidden = !text;
  };
  show(reply?.refused ? "" : reply?.text);
  $("close-answer").onclick = () => {
    show("");
    rest(EVERY_BUTTON);
    $("actions-title").focus({ preventScroll: true });
  };
}

// What came with a question stays above it. What comes later goes beneath its answers.
let lastTotal = Infinity;
let opening;
function showNews({ news, result, scores, turn, buttons }) {
  const total = scores.reduce((sum, [, points]) => sum + points, 0);
  const text = news === result?.story ? "" : news;
  if (changed("opening", turn) || !buttons.some(({ group }) => group === "move")) {
    // News that brings points is how a round ended, and stands out.
    if (text !== opening) $("news").classList.toggle("scored", total > lastTotal);
    setText($("news"), (opening = text));
  }
  setText($("later-news"), text === opening ? "" : text);
  lastTotal = total;
}

export function showStory(state) {
  const { news, result, accused, question, scores, captions, player, tally } = state;
  const watches = state.game !== "setup" && state.seats.every(([name]) => name !== player);
  const note = watches ? words[state.request || "watching"] : state.note;
  setText($("note"), state.over || state.closed ? "" : note);
  showAnswer(state);
  showNews(state);
  const told = [news, state.reminder].some((text) => text?.includes(state.details));
  setText($("details"), state.over || state.closed || told ? "" : state.details);
  $("standing").hidden = !question;
  $("standing").classList.toggle("paper", !result); // one sheet at a time
  $("about").hidden = !accused && !state.reminder;
  $("about").firstChild.hidden = !accused;
  setText($("reminder"), state.reminder || accused || "");
  setText($("question"), question);
  $("question").classList.toggle("long", question.length > LONG);

  $("scores-section").hidden = !scores.length || (Boolean(result) && !makesWay(state));
  const next = $(state.scores_first && !result ? "standing" : "tally-section");
  if (next.previousElementSibling !== $("scores-section")) next.before($("scores-section"));
  $("tally-section").hidden = !tally.length;
  if (changed("scores", [scores, tally, player, result?.winners])) {
    $("scores").replaceChildren(...ranking(scores, player, result?.winners));
    $("tally").replaceChildren(...ranking(tally, player));
  }
  if (!changed("captions", captions.at(-1)?.id)) return;
  const rows = captions
    .filter((caption) => !caption.personal && caption !== spoken(captions).at(-1))
    .slice(-CAPTIONS)
    .reverse()
    .map(({ text, by_player }) => make("li", {}, by_player ? make("q", {}, text) : unbroken(text)));
  $("captions").replaceChildren(...rows);
}

function spoken(captions) {
  return captions.filter((caption) => !caption.by_player && !caption.personal);
}

function ranking(scores, player, winners = []) {
  return [...scores]
    .sort((one, other) => other[1] - one[1])
    .map(([name, points]) => {
      const row = make("li", {}, make("span", {}, name), " ", make("b", {}, points));
      row.classList.toggle("own", name === player);
      row.classList.toggle("winner", winners.includes(name));
      return row;
    });
}

// Each line is announced once. After a reload, only the one that stands.
let announced;
function announce(captions) {
  if (!captions.length || captions.at(-1).id === announced) return;
  const known = captions.findIndex(({ id }) => id === announced);
  const fresh = known < 0 ? spoken(captions).slice(-1) : spoken(captions.slice(known + 1));
  $("announcer").append(...fresh.map(({ text }) => make("p", {}, text)));
  while ($("announcer").children.length > 3) $("announcer").firstChild.remove();
  announced = captions.at(-1).id;
}
