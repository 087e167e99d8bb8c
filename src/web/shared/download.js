// Hands the reader a file.

/**
 * The browser replaces any letters that a file's name cannot have.
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
export function download(name, type, text) {
  const href = `data:${type},${encodeURIComponent(text.toWellFormed())}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
