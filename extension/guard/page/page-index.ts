import { oneLine } from '@shared/text/phrases';
import { remembering } from '@shared/text/remembering';
import { BADGE_TAG } from '../../messages/badge-tag';
import { detailCaptioned } from './detail-captions';
import { kindsNamed } from './kinds-named';
import { isElement, NOT_PROSE } from './page-text';
import { shadowRootOf } from './shadow-roots';
import { DROP_ZONE, FILE_NAME, SEND } from './words';

const MAX_PHRASE = 160;
const WATCHED = ['class', 'hidden', 'style', 'open', 'type', 'disabled', 'aria-label', 'aria-current'];
const STEP_COUNT = /(?:step|page|चरण) ?(\d+) ?(?:of|\/|का|में से) ?(\d+)/i;
const HEADING = /^(?:H[1-5]|LEGEND|CAPTION)$/;
const BUTTONS =
  'button, input:is([type=submit], [type=button], [type=image]), [role=button], [onclick], .btn, a[href^="javascript:"], a[href="#"]';
const HEADING_CLASS = /title|head|hdr/i;

/** The phrases worth keeping track of, each with its test. */
const PHRASES = {
  fileNames: (text: string) => FILE_NAME.test(text),
  documentLabels: (text: string) => kindsNamed(text).length > 0,
  captions: (text: string) => detailCaptioned(text) !== null,
  sendWords: (text: string) => SEND.test(text),
  dropZones: (text: string) => DROP_ZONE.test(text),
  stepCounts: (text: string) => STEP_COUNT.test(text),
};
type Phrase = keyof typeof PHRASES;
type Part = 'fields' | 'headings' | 'frames' | 'steps' | 'buttons';
const PHRASE_NAMES = Object.keys(PHRASES) as Phrase[];

const phrasesOfTidy = remembering((text) => PHRASE_NAMES.filter((name) => PHRASES[name](text)));

function phrasesIn(raw: string): Phrase[] {
  const text = raw.length > 4 * MAX_PHRASE ? '' : oneLine(raw);
  return text.length < 2 || text.length > MAX_PHRASE ? [] : phrasesOfTidy(text);
}

export const stepCountIn = (text: string) => STEP_COUNT.exec(text)?.slice(1).map(Number) ?? [];

function partOf(element: Element): Part | null {
  const { tagName } = element;
  if (tagName === 'INPUT' || tagName === 'SELECT' || tagName === 'TEXTAREA') return 'fields';
  if (element.hasAttribute('contenteditable')) return 'fields';
  if (tagName === 'IFRAME' || tagName === 'FRAME') return 'frames';
  const classes = element.getAttribute('class') ?? '';
  if (tagName === 'B' && element.matches('[colspan] > :only-child')) return 'headings';
  if (HEADING.test(tagName) || HEADING_CLASS.test(classes)) return 'headings';
  return element.hasAttribute('aria-current') || /step|active|current|^on$/.test(classes) ? 'steps' : null;
}

/**
 * The few nodes of a page that the guard cares about, shadow roots included. Only what changed is walked again, so
 * the cost of a click does not grow with the page.
 */
export class PageIndex {
  /** Rises with every change to the page. */
  revision = 0;
  private readonly nodes = new Map<Phrase | Part, Set<Node>>();
  private readonly roots = new WeakMap<Element, ShadowRoot>();
  private readonly unwalked = new Set<Node>([document]);
  /** Custom elements that may attach a root once their script arrives, which no observer reports. */
  private readonly bareHosts = new Set<Element>();
  private readonly observer: MutationObserver;

  constructor(
    private readonly onRoot: (root: ShadowRoot) => void,
    onChange: () => void,
    signal: AbortSignal,
  ) {
    this.observer = new MutationObserver((records) => this.note(records) && onChange());
    this.observe(document);
    signal.addEventListener('abort', () => this.observer.disconnect());
  }

  catchUp(): void {
    this.note(this.observer.takeRecords());
    for (const host of this.bareHosts) {
      if (host.isConnected && host.matches(':not(:defined)')) continue;
      this.bareHosts.delete(host);
      if (host.isConnected) this.rootOf(host);
    }
    const walked = new Set<Node>();
    for (const node of this.unwalked) if (node.isConnected) this.walk(node, walked);
    this.unwalked.clear();
  }

  /** An element's shadow root, which is watched from then on. */
  rootOf = (host: Element): ShadowRoot | null => {
    const known = this.roots.get(host);
    if (known || host.localName === BADGE_TAG) return known ?? null;
    const root = shadowRootOf(host);
    if (!root) return null;
    this.roots.set(host, root);
    this.unwalked.add(root);
    this.revision++;
    this.observe(root);
    this.onRoot(root);
    return root;
  };

  elements = (part: Part) => this.live(part) as HTMLElement[];
  texts = (phrase: Phrase) => this.live(phrase) as Text[];

  private live(name: Phrase | Part): Node[] {
    const nodes = this.setOf(name);
    for (const node of nodes) if (!node.isConnected) nodes.delete(node);
    return [...nodes];
  }

  private setOf(name: Phrase | Part): Set<Node> {
    const nodes = this.nodes.get(name) ?? new Set();
    this.nodes.set(name, nodes);
    return nodes;
  }

  private observe(root: Node): void {
    this.observer.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter: WATCHED });
  }

  private note(records: MutationRecord[]): boolean {
    const before = this.revision;
    for (const { type, target, addedNodes } of records) {
      if (isElement(target) && target.localName === BADGE_TAG) continue;
      if (type === 'characterData') {
        for (const name of PHRASE_NAMES) this.setOf(name).delete(target);
        this.unwalked.add(target);
      }
      if (type === 'attributes' && isElement(target)) this.file(target);
      for (const node of addedNodes) this.unwalked.add(node);
      this.revision++;
    }
    return this.revision > before;
  }

  private file(element: Element): void {
    const part = partOf(element);
    if (part) this.setOf(part).add(element);
    if (element.matches(BUTTONS)) this.setOf('buttons').add(element);
  }

  private walk(node: Node, walked: Set<Node>): void {
    if (walked.has(node)) return;
    walked.add(node);
    if (node.nodeType === Node.TEXT_NODE) {
      if (NOT_PROSE.test(node.parentElement?.tagName ?? '')) return;
      for (const name of phrasesIn(node.nodeValue ?? '')) this.setOf(name).add(node);
    } else if (isElement(node)) {
      this.file(node);
      // Asking for a closed root is slow, so a plain element is asked only when it is empty, as a host usually is.
      const custom = node.localName.includes('-');
      const mayHost = custom || node.shadowRoot || (node.tagName === 'DIV' && !node.firstElementChild);
      if (mayHost && !this.rootOf(node) && custom) this.bareHosts.add(node);
    }
    for (let child = node.firstChild; child; child = child.nextSibling) this.walk(child, walked);
  }
}
