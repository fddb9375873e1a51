// What a phone remembers. Only where the browser has no storage does the address hold it, which outlasts a reload.

function hasStorage() {
  try {
    localStorage.setItem("tried", "");
    return true;
  } catch {
    return false;
  }
}

const stores = hasStorage();
const inAddress = () => new URLSearchParams(location.hash.slice(1));

/** @param {string} key */
export function recall(key) {
  return (stores ? localStorage.getItem(key) : inAddress().get(key)) ?? "";
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  if (stores) return localStorage.setItem(key, value);
  const kept = inAddress();
  kept.set(key, value);
  history.replaceState(null, "", `#${kept}`);
}
