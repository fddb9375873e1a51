// What a phone remembers. Where the browser has no storage, the address holds it, which outlasts a reload.

const inAddress = () => new URLSearchParams(location.hash.slice(1));

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key) ?? inAddress().get(key) ?? "";
  } catch {
    return inAddress().get(key) ?? "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    const kept = inAddress();
    kept.set(key, value);
    history.replaceState(null, "", `#${kept}`);
  }
}
