// Draws the scene that a game describes, the lobby before it and the result after it.

import { $, changed, fill, make, setText, showClock, unbroken, words } from "./show.js";
import { squeeze } from "./table-fit.js";

const MOST_CAPTIONS = 4;
const FEW = 4; // players: one row of cards, and room for a large QR code
const MANY = 16; // places, past which their cards are small
const LONG = 220; // characters in a caption

export function draw(state) {
  const lobby = !state.scene.game && !state.result;
  const scene = state.result ? result(state) : lobby ? gathering(state) : state.scene;
  $("game").className = lobby && !scene.scores.length ? "lobby" : layout(state, scene);
  setText($("title"), scene.game ?? words.title);
  setText($("headline"), scene.progress);
  showClock(state.clock);
  const late = scene.who ? [] : state.yet_to_look; // a vote has the table's whole attention
  drawNow(state.closed ? goodbye(state, scene) : { ...scene, late });
  $("cast").style.setProperty("--figure", `url("/${scene.figure}.svg")`);
  drawCards("cast", scene.cast);
  drawCards("places", scene.places);
  drawCards("goals", scene.goals);
  $("cast-title").classList.toggle("unseen", !lobby);
  $("nobody").hidden = !lobby || scene.cast.length > 0;
  drawSettings(lobby && scene.cast.length ? scene.settings : []);
  drawStanding(scene);
  drawWayIn(state);
  announce(state.captions.filter((one) => !one.by_player));
  const told = state.captions.map(({ text }) => text).lastIndexOf(state.result?.story);
  drawCaptions(state.captions.slice(told + 1), scene.question);
}

function layout({ over, closed }, { scores, gauges }) {
  if ((over || closed) && !scores.length) return "wide";
  return scores.length <= FEW && !gauges.length ? "roomy" : "";
}

function gathering({ scene, seats }) {
  const phones = new Map(seats);
  const onPhone = [{ text: words.by_phone, tone: "good", icon: "check" }];
  const cast = scene.cast.map((one) => ({ ...one, marks: phones.get(one.name) ? onPhone : [] }));
  return { ...scene, cast, scores: wins(scene) };
}

function wins({ tally }) {
  return (tally ?? []).map(([name, points]) => ({ name, points, marks: [] }));
}

function result({ scene, result: { winners, scores, story, text } }) {
  const cast = [...scores]
    .sort((one, other) => other[1] - one[1])
    .map(([name, points]) => {
      const won = winners.includes(name);
      const marks = won ? [{ text: words.winner, tone: "plain", icon: "star" }] : [];
      return { name, points, marks, tone: won ? "active" : "plain" };
    });
  const [first, ...others] = winners;
  const alone = first && fill(words.one_wins, { name: first });
  const title = others.length ? words.several_win : (alone ?? words.nobody_wins);
  const rest = { places: [], goals: [], gauges: [], scores: wins(scene) };
  const details = story.replace(text, "");
  return { ...scene, ...rest, title, details, cast, progress: words.game_over };
}

// Once gm has gone, nothing is asked any more. A result stays.
function goodbye({ over, result }, { title, details }) {
  if (result) return { title, details, question: words.closed };
  return over ? { title: words.closed } : { title: words.stopped_title, details: words.to_resume };
}

export function drawLost() {
  showClock(null);
  drawNow({ title: words.reconnecting });
}

function drawNow({ title, details, question, who, late = [] }) {
  setText($("yet-to-look"), late.length ? fill(words.yet_to_look, { names: late }) : "");
  setText($("happening"), title);
  setText($("details"), details);
  setText($("question"), question);
  setText($("who-name"), who ?? "");
  $("who").hidden = !who;
  for (const id of ["happening", "question"]) squeeze($(id), 40);
  squeeze($("who-name"), 14);
}

function drawCards(id, cards) {
  $(id).hidden = $(`${id}-title`).hidden = !cards.length;
  if (!changed(id, cards)) return;
  const count = cards.length;
  const size = count > MANY ? "many" : count > 2 * FEW ? "crowd" : count > FEW ? "" : "few";
  $(id).className = `cards ${size}`;
  $(id).style.setProperty("--columns", id === "goals" ? count : columns(count));
  $(id).replaceChildren(...cards.map(card));
  if (id === "cast") for (const one of $(id).children) one.prepend(make("i", { className: "figure" }));
}

// For cards about twice as wide as they are high, in rows as even as can be.
function columns(count) {
  const rows = Math.ceil(count / (count > 36 ? 8 : count > MANY ? 6 : 4));
  return Math.ceil(count / rows);
}

function card({ name, marks, tone, stamp, points }) {
  const parts = [squeeze(make("b", { className: "name" }, name), 14)];
  if (points !== undefined) parts.push(make("b", { className: "points" }, points));
  if (stamp) parts.push(make("span", { className: "stamp" }, stamp));
  return make("li", { className: tone }, ...spaced([...parts, ...badges(marks)]));
}

function badges(marks) {
  const each = marks.map(({ text, tone, icon }) => {
    const sign = icon ? [make("i", { className: icon })] : [];
    return squeeze(make("span", { className: `badge ${tone}` }, ...sign, unbroken(text)), 18);
  });
  return each.length ? [make("span", { className: "badges" }, ...spaced(each))] : [];
}

function drawSettings(settings) {
  $("settings").hidden = !settings.length;
  if (!changed("settings", settings)) return;
  const pair = ([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value));
  $("settings").replaceChildren(...settings.map(pair));
}

function drawStanding({ scores, gauges, tally }) {
  $("standing").hidden = !scores.length;
  $("gauges").hidden = !gauges.length;
  setText($("scores-title"), tally ? words.tonight : words.scores);
  if (!changed("standing", [scores, gauges])) return;
  $("scores").replaceChildren(...scores.map((row) => card({ ...row, tone: "" })));
  $("gauges").replaceChildren(...gauges.map(gauge));
}

function gauge({ name, value, limit, tone }) {
  const cells = Array.from({ length: limit ?? 0 }, (_, at) =>
    make("i", { className: at < value ? "full" : "" }),
  );
  const figure = make("b", {}, limit ? `${value} / ${limit}` : value);
  const bar = make("span", { className: "bar" }, ...cells);
  return make("li", { className: tone }, ...spaced([make("span", {}, name), figure, bar]));
}

function drawWayIn({ invitation: { url, code, qr }, over, closed }) {
  $("way-in").hidden = Boolean(over || closed);
  if (changed("qr", qr)) $("qr").src = qr;
  $("qr").alt = words.qr_code;
  setText($("address"), new URL(url).host);
  setText($("digits"), code);
}

function drawCaptions(captions, question) {
  const lines = captions
    .map((one) => ({ ...one, text: one.text.replace(question, "").trim() })) // it is on the paper
    .filter(({ text }) => text)
    .slice(-MOST_CAPTIONS);
  $("said").hidden = !lines.length;
  // When the last line is all on the paper, the one before it must not pass for new.
  const last = captions.at(-1)?.id;
  if (!changed("captions", [lines, last])) return;
  const line = ({ id, text, by_player }) => {
    if (by_player) return make("li", {}, make("q", {}, text));
    const latest = id === last ? "latest" : "";
    return make("li", { className: text.length > LONG ? `${latest} long` : latest }, unbroken(text));
  };
  $("captions").replaceChildren(...lines.map(line));
}

// To a screen reader, each line once. After a reload, only the last.
let announced;
function announce(captions) {
  const known = captions.findIndex(({ id }) => id === announced);
  const fresh = captions.slice(known < 0 ? -1 : known + 1);
  $("announcer").append(...fresh.map(({ text }) => make("p", {}, text)));
  while ($("announcer").children.length > MOST_CAPTIONS) $("announcer").firstChild.remove();
  announced = captions.at(-1)?.id;
}

const spaced = (parts) => parts.flatMap((part) => [part, " "]);
