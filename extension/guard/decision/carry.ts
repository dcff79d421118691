import type { Enclosed } from '@shared/rules/packet';
import type { Attachment, Content } from '../attachments/attachment';
import type { Stated } from '../form/form-details';
import type { Clue } from '../form/page-stage';
import { bare } from '../page/page-text';
import type { Given } from './consent';
import type { Entry } from './logbook';
import type { Send } from './sending';

const key = () => `claimshield:carry:${window === top ? 'top' : 'frame'}`;
const KEPT_MS = 10 * 60_000;

/** A frame's steps belong to one visit of the page around it. A frame in a later page starts afresh. */
function visitAround(): number {
  try {
    return window === top ? 0 : parent.performance.timeOrigin;
  } catch {
    return 0; // Another origin.
  }
}

/** What the earlier steps of a wizard showed, for a last step that shows nothing. */
export interface Carry {
  stated: Stated;
  /** Absent in what an earlier release left. */
  clues?: Clue[];
  /** The attachments of each step that had uploads. */
  steps: Record<string, Attachment[]>;
  /** The packet has gone, so this serves only a page that asks to confirm it. */
  sent: boolean;
}

/** What one copy of the guard leaves for the next: on the next page, or after an update. */
export interface Handover {
  carry: Carry | null;
  read: [name: string, content: Content][];
  given?: Given;
  /** A send whose answer is the next page. */
  send?: Send;
  /** The page was left by one of its own buttons, which is all there is to go by where a portal sends no referrer. */
  byButton?: boolean;
  /** Checks that no worker has taken yet. */
  unsent?: Entry[];
}

const IDENTIFIERS = ['claimNumber', 'policyNumber', 'patientName'] as const;

export const isOtherClaim = (before: Stated, now: Stated): boolean =>
  IDENTIFIERS.some((detail) => {
    const [one, other] = [bare(before[detail] ?? ''), bare(now[detail] ?? '')];
    return !one.includes(other) && !other.includes(one);
  });

/** What a paper says stays with the worker, which gives it back by the paper's id. */
function withoutReading(_key: string, value?: Content) {
  if (!value?.facts) return value;
  const { id, name, source, state, kinds, asksFor, isEmpty, flaws } = value as Content & Enclosed;
  return { id, name, source, state, kinds, asksFor, isEmpty, flaws, facts: [], isWithWorker: true };
}

/**
 * Kept in the tab's session storage, which answers at once with the worker asleep. It is written as a page closes and
 * taken before the next page's scripts run, and holds nothing that the portal or the badge did not show.
 */
export function leaveForNextPage(left: Handover | null): void {
  if (!left?.carry && !left?.read.length && !left?.send) return;
  try {
    const handover = { ...left, unsent: [] };
    sessionStorage.setItem(key(), JSON.stringify({ handover, at: Date.now(), visit: visitAround() }, withoutReading));
  } catch {
    // Storage is full or forbidden. The last step will ask the clerk.
  }
}

export function takeFromLastPage(): Handover | null {
  try {
    const { handover, at, visit } = JSON.parse(sessionStorage.getItem(key()) ?? '{}');
    sessionStorage.removeItem(key());
    // A typed address or a bookmark starts afresh.
    const followsOn = (handover.byButton || document.referrer.startsWith(`${origin}/`)) && visit === visitAround();
    return followsOn && Date.now() - at < KEPT_MS ? handover : null;
  } catch {
    return null;
  }
}
