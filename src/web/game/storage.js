// What the browser keeps between visits. Where storage is blocked, the game goes on without it.

/** The format's version is part of each key, so no release misreads or overwrites another's. */
const PREFIX = "hanoi-lab/2/";
/** What version 1 stored is read wherever this version has stored nothing yet. */
const OLDER_PREFIX = "hanoi-lab/1/";
/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * @param {string} key
 * @returns {any} Null if nothing readable is stored.
 */
export function recall(key) {
  try {
    const text = unstored.get(key) ?? localStorage.getItem(PREFIX + key);
    return JSON.parse(text ?? localStorage.getItem(OLDER_PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} */
export const remember = (key, value) => {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, JSON.stringify(value));
  }
};
