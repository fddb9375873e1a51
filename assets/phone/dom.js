// Makes elements, and brings the page up to date without replacing those that stay. Text is only ever text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
function set(element, name, value) {
  // The content security policy refuses a style attribute, but not the style object.
  if (name === "style" && element instanceof HTMLElement) element.style.cssText = value;
  else element.setAttribute(name, value);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null && value !== undefined) set(element, name, value === true ? "" : `${value}`);
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {string} selector a tag and its classes, as in "p.aside"
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(selector, attributes = {}, ...children) {
  const [tag = "div", ...classes] = selector.split(".");
  const all = [...classes, attributes.class].filter(Boolean).join(" ");
  return fill(document.createElement(tag), { ...attributes, class: all || null }, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {Record<string, unknown>} flags the names of those that hold become classes */
export function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/**
 * @param {string} name a file of the game's art
 * @param {string} kind
 */
export function art(name, kind = "icon", alt = "") {
  return html("img", { class: kind, src: `/art/${name}.svg`, alt, draggable: "false" });
}

/** @param {string} name a symbol in index.html */
export function sign(name, kind = "") {
  return svg("svg", { class: `sign ${kind}`, "aria-hidden": "true" }, svg("use", { href: `#${name}` }));
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element ? `${node.nodeName}.${node.classList[0]}` : node.nodeName;
}

/**
 * Keeping elements keeps the focus, what is typed, and running animations.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function patch(parent, wanted) {
  const spare = [...parent.childNodes];
  const pairs = wanted.map((fresh) => {
    const at = spare.findIndex((old) => identity(old) === identity(fresh));
    return { fresh, old: at < 0 ? undefined : spare.splice(at, 1)[0] };
  });
  for (const old of spare) old.remove();
  pairs.forEach(({ fresh, old }, at) => {
    if (old && !old.isEqualNode(fresh)) update(old, fresh);
    const node = old ?? fresh;
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) set(old, name, value);
  patch(old, [...fresh.childNodes]);
}
