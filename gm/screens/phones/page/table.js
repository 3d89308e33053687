// The table view, for a laptop or a TV. It is sent nothing private.

import { Link } from "./link.js";
import { $, loadWords, problem, words } from "./show.js";
import { draw, drawLost } from "./table-draw.js";
import { fitAll } from "./table-fit.js";

let code = location.hash.slice(1);
let state = {};

const link = new Link({
  greeting: () => (code ? { type: "watch", code } : askForCode()),
  async onMessage(message) {
    const outdated = message.why === "wrong_code" && code === state.invitation?.code;
    problem(outdated ? "new_code" : message.why);
    if (message.type === "refused") {
      code = "";
      return link.connect();
    }
    if (!message.scene) return; // gm has yet to start
    state = message;
    if (state.lang !== words.lang) await loadWords();
    $("join").hidden = true;
    $("game").hidden = false;
    draw(state);
    fitAll();
  },
  onDrop() {
    if (state.over || state.closed) return;
    problem("reconnecting");
    drawLost();
    fitAll();
  },
});

// Browsers offer this only on localhost or over HTTPS, and let go of it when the page is hidden.
function keepScreenAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

function askForCode() {
  $("join").hidden = false;
  $("game").hidden = true;
  $("headline").textContent = "";
}

function follow(next) {
  problem(null);
  code = next;
  link.connect();
}

$("join").onsubmit = (event) => {
  event.preventDefault();
  history.replaceState(null, "", `#${$("code").value}`);
  follow($("code").value);
};
addEventListener("hashchange", () => follow(location.hash.slice(1)));
addEventListener("resize", fitAll);
document.fonts.addEventListener("loadingdone", fitAll);
document.addEventListener("visibilitychange", keepScreenAwake);

keepScreenAwake();
await loadWords();
link.connect();
