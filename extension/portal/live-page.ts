import type { PageOptions } from '@shared/reading/page/read-page';
import type { PortalProfile } from '@shared/reading/profile';
import browser from 'webextension-polyfill';
import { BADGE_TAG } from '../messages/badge-tag';

/** Only these and custom elements can hold a shadow tree, and asking the browser about each element is slow. */
const CAN_HOST = /-|^(?:div|span|section|article|aside|main|header|footer|p|h\d|body)$/;

/** An element's shadow tree, open or closed. Firefox offers the closed one as a property. */
export function shadowRootOf(element: Element): ShadowRoot | null {
  // What the guard says is missing would otherwise be read as the payer's words.
  if (element.localName === BADGE_TAG) return null;
  if (element.shadowRoot || !CAN_HOST.test(element.localName)) return element.shadowRoot;
  if ('openOrClosedShadowRoot' in element) return element.openOrClosedShadowRoot as ShadowRoot | null;
  return element.namespaceURI?.endsWith('xhtml') ? (browser.dom?.openOrClosedShadowRoot(element) ?? null) : null;
}

/** A frame of the same origin is read as part of its parent, where the portal's name usually stands. */
const frameOf = (frame: Element): Document | null => (frame as HTMLIFrameElement).contentDocument;

export const isReadByParent = (): boolean => window.frameElement !== null;

export const LIVE_PAGE = { laidOut: true, shadowRootOf, frameOf } satisfies PageOptions;

export async function taughtProfiles(): Promise<PortalProfile[]> {
  const { profiles = [], ownProfiles = [] } = (await browser.storage.local.get(['profiles', 'ownProfiles'])) as Record<
    string,
    PortalProfile[] | undefined
  >;
  // The panel files what is taught under the tab's origin, also when it was pointed at inside a frame.
  const tabOrigin = [...(location.ancestorOrigins ?? [])].at(-1) ?? window.origin;
  return [...profiles, ...ownProfiles].filter(({ origin }) => origin === tabOrigin || origin === window.origin);
}

/** This document, and every shadow tree and same-origin frame inside it. */
export function allRoots(root: Document | ShadowRoot = document): (Document | ShadowRoot)[] {
  const inner = [...root.querySelectorAll('*')].flatMap((element) => shadowRootOf(element) ?? frameOf(element) ?? []);
  return [root, ...inner.flatMap((tree) => allRoots(tree))];
}

/** A smaller frame is a banner, a captcha or a chat button. */
const MIN_FRAME = { width: 400, height: 140 };
const couldHoldClaims = (width: number, height: number) => width >= MIN_FRAME.width && height >= MIN_FRAME.height;

/** The hosts of the large frames on show that this frame cannot look into. Each has to answer for itself. */
export const foreignFrames = (): string[] =>
  allRoots()
    .flatMap((root) => [...root.querySelectorAll<HTMLIFrameElement>('iframe, frame')])
    .filter((frame) => !frameOf(frame) && couldHoldClaims(frame.clientWidth, frame.clientHeight))
    .map(({ src }) => (URL.canParse(src) ? new URL(src).host : ''));

/** Whether this frame is one of its parent's `foreignFrames`. */
export const isForeignFrame = (): boolean =>
  window !== window.top && !isReadByParent() && couldHoldClaims(window.innerWidth, window.innerHeight);

const EMBEDDED_PDF =
  'embed[type="application/pdf"], object[type="application/pdf"], embed[src*=".pdf" i], object[data*=".pdf" i]';

/** The address of the PDF or picture that this frame is, or of a PDF that it embeds. */
export function shownFile(): string | null {
  if (/^(?:application\/pdf|image\/(?:jpeg|png|webp))$/.test(document.contentType)) return location.href;
  const embedded = document.querySelector<HTMLEmbedElement | HTMLObjectElement>(EMBEDDED_PDF);
  return embedded && ('data' in embedded ? embedded.data : embedded.src);
}
