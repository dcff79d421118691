import type { Filled } from './decision/claim-form';
import type { Guard } from './guard';
import type { PageIndex } from './page/page-index';
import { addressOf } from './page/page-text';

/** A smaller frame is a captcha, a chat or an advertisement. */
const FORM_WIDTH = 320;
const FORM_HEIGHT = 240;
const MAX_FRAMES = 20;

/** The origins of frames large enough to hold a form, where the user has not switched the extension on. */
export function unarmedOrigins(index: PageIndex, portals: string[]): string[] {
  const origins = index.elements('frames').flatMap((frame) => {
    const address = addressOf(frame.getAttribute('src') ?? '');
    const foreign = address?.protocol.startsWith('http') && ![origin, ...portals].includes(address.origin);
    return address && foreign && frame.offsetWidth >= FORM_WIDTH && frame.offsetHeight >= FORM_HEIGHT
      ? [address.origin]
      : [];
  });
  return [...new Set(origins)];
}

function guardIn(frame: Window | undefined): Guard[] {
  try {
    const guard = frame !== window && frame?.claimShieldSentry?.guard;
    return guard ? [guard] : [];
  } catch {
    return []; // Another origin.
  }
}

const guardsUnder = (page: Window) =>
  Array.from({ length: Math.min(page.length, MAX_FRAMES) }, (_, at) => guardIn(page[at])).flat();

/** Older portals keep the uploads in a frame of their own, and the heading, the details or the buttons around it. */
export function withNeighbours(own: Filled): Filled {
  const beside = own.hasUploads || window === parent ? [] : guardsUnder(parent);
  const inner = [...guardsUnder(window), ...beside]
    .filter(({ form }) => form.layout().senders.length === 0)
    .map(({ form }) => form.filled());
  const outer = guardIn(parent).map(({ form }) => form.filled());
  const uploads = [...inner, ...(own.hasUploads ? [] : outer)];
  return {
    stated: Object.assign({}, ...[...outer, ...inner, own].map(({ stated }) => stated)),
    clues: [own, ...outer, ...inner].flatMap(({ clues }) => clues),
    banner: [own, ...outer].map(({ banner }) => banner).join(' | '),
    attachments: [own, ...uploads].flatMap(({ attachments }) => attachments),
    hasUploads: [own, ...uploads].some(({ hasUploads }) => hasUploads),
    followsOn: own.followsOn,
  };
}
