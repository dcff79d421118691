import { MAX_PAGE_DEPTH, MAX_PAGE_ELEMENTS, tooLarge } from '@shared/reading/limits';
import { type PageOptions, readPage } from '@shared/reading/read-page';
import type { ReadClaim } from '@shared/reading/reading';
import { JSDOM, VirtualConsole } from 'jsdom';

/** Tags that need their end tag, so that counting them tells how deep a page nests. */
const NESTING_TAG = /<(\/?)(?:div|span|table|section|ul|blockquote)\b/gi;

/** Parsing is the slow part, so the limits are held against the markup before it. */
function refuseIfHuge(html: string): void {
  if ((html.match(/<[a-z]/gi)?.length ?? 0) > MAX_PAGE_ELEMENTS) throw tooLarge(MAX_PAGE_ELEMENTS, 'elements');
  let depth = 0;
  for (const [, closes] of html.replace(/<script\b[\s\S]*?(?:<\/script>|$)/gi, '').matchAll(NESTING_TAG)) {
    depth = Math.max(0, depth + (closes ? -1 : 1));
    if (depth > MAX_PAGE_DEPTH * 2) throw tooLarge(MAX_PAGE_DEPTH, 'levels of nesting');
  }
}

/** Parses a saved page. No script runs and nothing is fetched. */
export function parsePage(html: string): Document {
  refuseIfHuge(html);
  return new JSDOM(html, { virtualConsole: new VirtualConsole() }).window.document;
}

/** A saved page carries its frames in `srcdoc` and its shadow trees in templates, and jsdom opens neither. */
export const SAVED_PAGE: PageOptions = {
  frameOf(frame) {
    const html = frame.getAttribute('srcdoc');
    return html ? parsePage(html) : null;
  },
  shadowRootOf(host) {
    const template = host.firstElementChild;
    if (template?.localName !== 'template' || !template.matches('[shadowrootmode], [shadowroot]'))
      return host.shadowRoot;
    try {
      host.attachShadow({ mode: 'open' }).append((template as HTMLTemplateElement).content);
    } catch {
      // Not every element can be a host; its contents are then read in place.
      template.before((template as HTMLTemplateElement).content);
    }
    template.remove();
    return host.shadowRoot;
  },
};

export const readSavedPage = (html: string): ReadClaim[] => readPage(parsePage(html), SAVED_PAGE);
