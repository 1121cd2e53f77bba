// Describe elements, then bring the page into line. Elements that stay keep their focus and animations.

/**
 * @typedef {{ tag: string, props: Record<string, unknown>, children: Node[] }} Node
 * @typedef {Node | false | null | undefined | "" | Child[]} Child
 */

/** @type {WeakMap<Element, Node>} */
const drawn = new WeakMap();

/**
 * Props are attributes, but for `key`, `on…` listeners, `text`, and `svg`.
 * `svg` is markup, and only ever our own art. What users typed goes through `text`.
 * @param {string} tag
 * @param {Record<string, unknown>} props
 * @param {Child[]} children
 * @returns {Node}
 */
export function h(tag, props, ...children) {
  return { tag, props, children: present(children) };
}

/** @param {Child[]} children @returns {Node[]} */
function present(children) {
  return children.flatMap((child) => (Array.isArray(child) ? present(child) : child ? [child] : []));
}

/** @param {Node} node */
function identity(node) {
  return `${node.tag} ${node.props.key ?? String(node.props.class).split(" ")[0]}`;
}

/** @param {Element} parent @param {Node[]} nodes */
export function patch(parent, nodes) {
  /** @type {Map<string, Element[]>} */
  const spare = new Map();
  for (const child of parent.children) {
    const node = drawn.get(child);
    if (node) spare.set(identity(node), [...(spare.get(identity(node)) ?? []), child]);
  }
  const elements = nodes.map((node) => spare.get(identity(node))?.shift() ?? document.createElement(node.tag));
  for (const unused of spare.values()) unused.forEach((element) => element.remove());
  elements.forEach((element, index) => {
    update(element, nodes[index]);
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
  });
}

/** @param {Element} element @param {Node} node */
function update(element, node) {
  const before = drawn.get(element)?.props ?? {};
  for (const name in { ...before, ...node.props }) {
    const value = node.props[name];
    if (value === before[name] || name === "key") continue;
    if (name === "text") element.textContent = String(value ?? "");
    else if (name === "svg") element.innerHTML = String(value ?? "");
    else if (name.startsWith("on")) Object.assign(element, { [name]: value ?? null });
    else if (value === undefined || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  drawn.set(element, node);
  if (!("text" in node.props || "svg" in node.props)) patch(element, node.children);
}

/** @param {string} always @param {Record<string, unknown>} sometimes */
export function classes(always, sometimes) {
  return [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(" ");
}
