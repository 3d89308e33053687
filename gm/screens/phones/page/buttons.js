// One button of the game master's, as a control: a plain button, a row of values, or a form.

import { make, unbroken, words } from "./show.js";

const FEW = 7; // a longer row is folded away, unless it answers the standing question
const LOOKS = {
  yes: ["yes"],
  no: ["no"],
  main: ["ready", "done", "start", "resume", "same_again", "lets_play", "end_turn", "join"],
  danger: ["reveal", "void", "quit", "no_more"],
};

// `press(picks, text)` sends it. `urgent` is for an answer to the standing question.
export function control(button, press, urgent) {
  const [first, second] = button.options;
  if (!first && !button.typed) return plain(button, press);
  const numbers = first?.values.length > FEW && first.values.every((value) => !isNaN(value));
  const isForm = button.typed || second || numbers;
  const content = isForm ? form(button, press) : row(button, press, urgent);
  const open = urgent || (button.group === "move" && !isForm && first.values.length <= FEW);
  if (!button.label) return content;
  if (!open) return make("details", {}, make("summary", {}, button.label), content);
  return make("fieldset", {}, make("legend", {}, button.label), content);
}

function plain({ intent, label }, press) {
  const className = Object.keys(LOOKS).find((look) => LOOKS[look].includes(intent)) ?? "";
  return make("button", { className, onclick: () => press([]) }, unbroken(label));
}

function row({ label, options: [{ slot, values, keys }] }, press, urgent) {
  const buttons = values.map((value, index) => {
    const className = urgent && values.length > 1 && values.length <= FEW ? "main" : "";
    const button = make("button", { className, onclick: () => press([keys[index]]) }, value);
    if (!urgent) button.setAttribute("aria-label", `${label} ${value}`);
    Object.assign(button.dataset, { slot, value, key: keys[index] });
    return button;
  });
  return make("div", { className: values.length > FEW ? "buttons many" : "buttons" }, ...buttons);
}

// Nothing is filled in beforehand, so nothing is sent that was not chosen.
function form({ label, options, typed }, press) {
  const lists = options.map((option) => {
    const blank = make("option", { value: "" }, words.choose);
    return make("select", { required: true }, blank, ...listed(option));
  });
  const text = make("input", { required: true, maxLength: 40, autocomplete: "off" });
  const fields = lists.map((list, index) => field(options[index].label || label, list));
  if (typed) fields.push(field(words.name, text));
  const onsubmit = (event) => {
    event.preventDefault();
    press(
      lists.map((list) => list.value),
      typed ? text.value : undefined,
    );
    event.target.reset();
  };
  const send = make("button", { className: "main" }, words.send);
  return make("form", { onsubmit }, ...fields, send);
}

export function listed({ values, keys }) {
  return values.map((value, index) => make("option", { value: keys[index] }, value));
}

let fields = 0;
export function field(label, input) {
  input.id = `field-${++fields}`;
  return make("div", { className: "field" }, make("label", { htmlFor: input.id }, label), input);
}
