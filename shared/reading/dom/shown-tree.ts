export type ShadowRootOf = (element: Element) => ShadowRoot | null;

const openShadowRoot: ShadowRootOf = ({ shadowRoot }) => shadowRoot;

const [ELEMENT_NODE, TEXT_NODE] = [1, 3];
export const isText = (node: Node): node is Text => node.nodeType === TEXT_NODE;
export const isElement = (node: Node): node is Element => node.nodeType === ELEMENT_NODE;

/** An element's children as the browser shows them: a shadow tree in place of the host's own, and slots filled. */
export function shownChildren(element: Element, shadowRootOf = openShadowRoot): Node[] {
  const nodes = element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes() : [];
  if (nodes.length > 0) return nodes;
  for (let node = (shadowRootOf(element) ?? element).firstChild; node; node = node.nextSibling) nodes.push(node);
  return nodes;
}

/** The element that a node is shown in: its slot, its parent, or the host of its shadow tree. */
export const shownParent = (node: Element | Text): Element | null =>
  node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host ?? null;

/** The element itself and those that it is shown in, the nearest first. */
export function shownAncestors(element: Element): Element[] {
  const chain: Element[] = [];
  for (let step: Element | null = element; step; step = shownParent(step)) chain.push(step);
  return chain;
}
