// The set-up's settings. Each shows the value in force, and a change is sent at once.

import { field, listed } from "./buttons.js";
import { redraw } from "./keyed.js";
import { $, fill, make, setText, words } from "./show.js";

const SIDE_BY_SIDE = 4; // more values than this go in a list

export function showSettings(buttons, taps) {
  const leavesOut = (button) => button.options[0].current === null; // it has no single value
  $("settings-section").hidden = !buttons.length;
  const settings = buttons.filter((button) => !leavesOut(button));
  redraw(
    $("settings"),
    settings.map((button) => setting(button, taps)),
  );
  showPlaces(buttons.filter(leavesOut), taps);
}

function setting(button, taps) {
  const [option] = button.options;
  const { label, values, keys, current } = option;
  const item = { id: button.id, look: [label, values, keys] };
  const choose = (key) => taps.send(button, [key]);
  if (values.length > SIDE_BY_SIDE) {
    const onchange = ({ target }) => choose(target.value);
    item.draw = () => field(label, make("select", { onchange }, ...listed(option)));
    item.update = (element) => {
      const list = element.querySelector("select");
      if (list.value !== current) list.value = current;
    };
    return item;
  }
  item.draw = () => {
    const each = values.map((value, index) =>
      make("button", { onclick: () => choose(keys[index]) }, value),
    );
    return make(
      "fieldset",
      {},
      make("legend", {}, label),
      make("div", { className: "buttons" }, ...each),
    );
  };
  item.update = (element) =>
    element
      .querySelectorAll("button")
      .forEach((one, index) => one.setAttribute("aria-pressed", keys[index] === current));
  return item;
}

// One button leaves places out and another puts them back. Together they are a list to tick.
function showPlaces(buttons, taps) {
  const places = buttons
    .flatMap((button) => {
      const [{ values, keys }] = button.options;
      return keys.map((key, index) => ({ key, name: values[index], button }));
    })
    .sort((one, other) => one.name.localeCompare(other.name, words.lang));
  const inPlay = ({ button }) => button.intent === "choose";
  const items = places.map((place) => ({
    id: place.key,
    look: place.name,
    draw: () => make("li", {}, make("label", {}, make("input", { type: "checkbox" }), place.name)),
    update(element) {
      const box = element.querySelector("input");
      box.checked = inPlay(place);
      box.onchange = () => taps.send(place.button, [place.key]);
    },
  }));
  redraw($("in-play"), items);
  $("in-play-section").hidden = !places.length;
  setText($("in-play-title"), fill(words.in_play, { count: places.filter(inPlay).length }));
}
