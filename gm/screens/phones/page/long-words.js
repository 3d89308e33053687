// A text with a word too long for the screen is set smaller, so that the word is not split.

const FITS = 15; // letters, in the largest type on the narrowest phone
const LINE_VW = 140; // a line is at least 70vw wide, and a letter about half as wide as its size

export function fitLongWords() {
  for (const element of document.querySelectorAll("h1, p, li, button, summary, #card-text span")) {
    const words = element.textContent.match(/[\p{L}\p{N}]+/gu) ?? [];
    const letters = Math.max(0, ...words.map((word) => word.length));
    element.style.removeProperty("font-size");
    if (letters <= FITS) continue;
    element.style.fontSize = `min(${getComputedStyle(element).fontSize}, ${LINE_VW / letters}vw)`;
  }
}
