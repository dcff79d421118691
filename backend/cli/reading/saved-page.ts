import { STYLING_TAGS } from '@shared/reading/dom/inline-text';
import { MAX_PAGE_DEPTH, MAX_PAGE_ELEMENTS, MAX_TEXT_LENGTH, tooLarge } from '@shared/reading/limits';
import { JSDOM, VirtualConsole } from 'jsdom';
import { defaultTreeAdapter, parse } from 'parse5';

/** Not read, and a saved page may carry megabytes of them. */
const NOT_TEXT = ['script', 'style'];
const MAX_UNCLOSED = 40;

/** Old portals open a tag such as `font` on every line and never close it. It only styles, so it is taken out. */
function withoutUnclosed(html: string): string {
  const open = new Map<string, number>();
  const styling = new RegExp(`<(/?)(${[...STYLING_TAGS].join('|')})(?=[\\s>])[^<>]*>`, 'gi');
  for (const [, closes, name = ''] of html.matchAll(styling))
    open.set(name.toLowerCase(), (open.get(name.toLowerCase()) ?? 0) + (closes ? -1 : 1));
  return html.replace(styling, (tag, _, name) => ((open.get(name.toLowerCase()) ?? 0) > MAX_UNCLOSED ? '' : tag));
}

/** jsdom is slow and large, so its own parser goes over the markup first, and stops at a limit. */
function refuseIfHuge(html: string): void {
  let nodes = 0;
  for (const _ of html.matchAll(/<[a-z!?]/gi))
    if (++nodes > MAX_PAGE_ELEMENTS) throw tooLarge(MAX_PAGE_ELEMENTS, 'elements');
  let [depth, characters] = [0, 0];
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    onItemPush() {
      if (++depth > MAX_PAGE_DEPTH * 2) throw tooLarge(MAX_PAGE_DEPTH, 'levels of nesting');
    },
    onItemPop: () => depth--,
    insertText({ nodeName }, text) {
      if (!NOT_TEXT.includes(nodeName)) characters += text.trim().length;
      if (characters > MAX_TEXT_LENGTH) throw tooLarge(MAX_TEXT_LENGTH, 'characters');
    },
  };
  parse(html, { treeAdapter });
}

/** Parses a saved page. No script runs and nothing is fetched. */
export function parsePage(markup: string): Document {
  const html = withoutUnclosed(markup);
  refuseIfHuge(html);
  return new JSDOM(html, { virtualConsole: new VirtualConsole() }).window.document;
}
