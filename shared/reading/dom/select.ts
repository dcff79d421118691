/** What a selector matches. One that this DOM cannot parse matches nothing. */
export function select(root: ParentNode, selector: string): Element[] {
  try {
    return [...root.querySelectorAll(selector)];
  } catch {
    return [];
  }
}

/** Selectors of tags, classes and ids alone, in which every class and id must be on the match or above it. */
const PLAIN = /^[\w\s.#>*-]+$/;
const NAME = /[.#][\w-]+/g;

function byName(document: Document): Map<string, Element[]> {
  const named = new Map<string, Element[]>();
  for (const element of document.querySelectorAll('[class], [id]')) {
    for (const name of [`#${element.id}`, ...[...element.classList].map((name) => `.${name}`)]) {
      if (!named.has(name)) named.set(name, []);
      named.get(name)?.push(element);
    }
  }
  return named;
}

/** What each of a style sheet's selectors matches. Each is tried only where its rarest class or id is, not on the whole page. */
export function selectEach(document: Document, selectors: string[]): Element[][] {
  const named = selectors.length > 0 ? byName(document) : new Map<string, Element[]>();
  const matching = (selector: string): Element[] => {
    const needed = selector.replace(/\([^)]*\)|\[[^\]]*\]/g, '');
    const names = needed.includes('\\') ? [] : (needed.match(NAME) ?? []);
    const [rarest] = names.map((name) => named.get(name) ?? []).sort((a, b) => a.length - b.length);
    if (!rarest || (rarest.length > 0 && !PLAIN.test(selector))) return select(document, selector);
    return rarest.flatMap((element) => [...(element.matches(selector) ? [element] : []), ...select(element, selector)]);
  };
  return selectors.map((list) =>
    /[([]/.test(list) && list.includes(',') ? select(document, list) : list.split(',').flatMap(matching),
  );
}
