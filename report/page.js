"use strict";

const searchBox = /** @type {HTMLInputElement} */ (document.querySelector("nav input"));
const items = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".item"));

/** @type {string[] | undefined} Made at the first search, so that a large page opens quickly. */
let itemTexts;

searchBox.addEventListener("input", () => {
  itemTexts ??= Array.from(items, (item) => (item.textContent ?? "").toLowerCase());
  const words = searchBox.value.toLowerCase().split(/\s+/);
  itemTexts.forEach((text, index) => {
    items[index].hidden = !words.every((word) => text.includes(word));
  });
});

// Selecting the command leaves it ready to copy by hand where the clipboard is off limits.
document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLButtonElement) || !target.nextElementSibling) return;
  getSelection()?.selectAllChildren(target.nextElementSibling);
  await navigator.clipboard.writeText(target.nextElementSibling.textContent ?? "");
  target.textContent = "Copied";
});
