// What a phone keeps between visits. Private browsing may refuse: it then lasts until a reload.

const fallback = new Map();

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key)) ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

export function keep(key, value) {
  fallback.set(key, value);
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {}
}
