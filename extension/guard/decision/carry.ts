import type { Stage } from '@shared/vocabulary/claim-terms';
import type { Attachment, Content } from '../attachments/attachment';
import type { Stated } from '../form/form-details';
import { bare } from '../page/page-text';
import type { Entry } from './logbook';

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
  stage: Stage | null;
  /** The attachments of each step that had uploads. */
  steps: Record<string, Attachment[]>;
  /** The packet has gone, so this serves only a page that asks to confirm it. */
  sent: boolean;
}

/** What one copy of the guard leaves for the next: on the next page, or after an update. */
export interface Handover {
  carry: Carry | null;
  read: [name: string, content: Content][];
  /** Checks that no worker has taken yet. */
  unsent?: Entry[];
}

const IDENTIFIERS = ['claimNumber', 'policyNumber', 'patientName'] as const;

export const isOtherClaim = (before: Stated, now: Stated): boolean =>
  IDENTIFIERS.some((detail) => {
    const [one, other] = [bare(before[detail] ?? ''), bare(now[detail] ?? '')];
    return !one.includes(other) && !other.includes(one);
  });

/**
 * Kept in the tab's session storage, which answers at once with the worker asleep. It is written as a page closes and
 * taken before the next page's scripts run, and holds nothing that the portal was not given.
 */
export function leaveForNextPage(left: Handover | null): void {
  if (!left?.carry && !left?.read.length) return;
  try {
    const handover = { carry: left.carry, read: left.read };
    sessionStorage.setItem(key(), JSON.stringify({ handover, at: Date.now(), visit: visitAround() }));
  } catch {
    // Storage is full or forbidden. The last step will ask the clerk.
  }
}

export function takeFromLastPage(): Handover | null {
  try {
    const { handover, at, visit } = JSON.parse(sessionStorage.getItem(key()) ?? '{}');
    sessionStorage.removeItem(key());
    // A typed address or a bookmark starts afresh.
    const followsOn = document.referrer.startsWith(`${origin}/`) && visit === visitAround();
    return followsOn && Date.now() - at < KEPT_MS ? handover : null;
  } catch {
    return null;
  }
}
