// While a question stands, its buttons keep their place on the screen, whatever else changes.

const top = (element) => element.getBoundingClientRect().top;

// Makes the change, then scrolls by as much as it moved them.
export function holdStill(change) {
  const held = underTheFinger();
  const before = held && top(held);
  change();
  if (!held?.offsetParent || Math.abs(top(held) - before) < 1) return;
  setSlack(0);
  scrollBy(0, top(held) - before);
  setSlack(Math.max(0, before - top(held)));
}

// A new question is laid out afresh.
export function letGo() {
  setSlack(0);
}

// The answers or, for a player who has scrolled past them, the part in the middle of the screen.
function underTheFinger() {
  const reaches = (y) => (part) => part.getBoundingClientRect().bottom > y;
  const parts = [...document.querySelectorAll("#since ~ *")];
  const answers = [...document.querySelectorAll("#actions")];
  return answers.find(reaches(0)) ?? (scrollY ? parts.find(reaches(innerHeight / 2)) : null);
}

// Room is left empty above the question where the page cannot scroll back far enough.
function setSlack(pixels) {
  document.getElementById("latest").style.paddingTop = `${pixels}px`;
}
