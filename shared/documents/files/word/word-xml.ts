export const allOf = (parent: Document | Element | undefined, tag: string): Element[] =>
  Array.from(parent?.getElementsByTagName(tag) ?? []);

/** Word gives a setting as an element with a `w:val`. */
export const settingOf = (parent: Element | undefined, tag: string): string | undefined =>
  allOf(parent, tag)[0]?.getAttribute('w:val') || undefined;

/** A run of text, to be put in this paragraph. */
export function runOf(text: string, { ownerDocument, namespaceURI }: Element): Element {
  const run = ownerDocument.createElementNS(namespaceURI, 'w:r');
  run.appendChild(ownerDocument.createElementNS(namespaceURI, 'w:t')).textContent = text;
  return run;
}
