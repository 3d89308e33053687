// Redraws only what has changed: half-typed text, focus and a screen reader's place all survive.

import { $ } from "./show.js";

const drawn = new WeakMap(); // an element, and the look that it was drawn from

// Each item has an `id`, a `look` (any JSON), `draw()`, and perhaps `update(element)`.
export function redraw(container, items) {
  const before = new Map([...container.children].map((child) => [drawn.get(child), child]));
  const elements = items.map((item) => {
    const look = JSON.stringify([item.id, item.look]);
    const element = before.get(look) ?? item.draw();
    before.delete(look);
    drawn.set(element, look);
    item.update?.(element);
    return element;
  });
  const focused = document.activeElement;
  for (const stale of before.values()) stale.remove();
  elements.forEach((element, index) => {
    if (container.children[index] !== element)
      container.insertBefore(element, container.children[index] ?? null);
  });
  if (document.activeElement === focused) return;
  const heading = container.closest("details, section")?.querySelector("summary, [tabindex]");
  (focused.isConnected ? focused : (heading ?? $("actions-title"))).focus({ preventScroll: true });
}
