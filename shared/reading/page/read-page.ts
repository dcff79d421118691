import type { ClaimField } from '../../claims/claim';
import type { Field } from '../../vocabulary/labels';
import { type Box, leavesOf, textOf } from '../box';
import { type PageAccess, pageBoxes } from '../dom/page-boxes';
import type { Entry } from '../entries/entry';
import { toEntries } from '../entries/to-entries';
import { type Findings, interpret } from '../interpret/interpret';
import { toReadClaim } from '../interpret/to-read-claim';
import { byPosition } from '../layout/arrange';
import { accountRuns } from '../letter/account-rows';
import { POINTER_TARGETS, type PointerTarget, type PortalProfile } from '../profile';
import type { ReadClaim, Reading } from '../reading';
import { followProfiles } from './follow-profiles';
import { listedDocuments } from './listed-documents';
import { pageLines } from './page-lines';
import { unreadOn } from './unread-page';

export interface PageOptions extends PageAccess {
  /** What the desk has taught about this portal. */
  profiles?: PortalProfile[];
}

export interface PageReading extends Reading {
  /** The element that a value of one of the claims was read from. */
  elementOf(claimIndex: number, field: ClaimField): Element | undefined;
  profileTrouble: string[];
}

const TAUGHT_FIELDS: Partial<Record<PointerTarget, Field>> = {
  claimNumber: 'claimNumber',
  payer: 'payer',
  tpa: 'tpa',
  status: 'status',
  reasons: 'reason',
  denialText: 'reason',
  deductions: 'reason',
  diagnosisGroup: 'diagnosis',
  claimType: 'claimType',
  claimedPaise: 'claimed',
  approvedPaise: 'approved',
  taxWithheldPaise: 'tax',
  receivedPaise: 'netPaid',
  patientSharePaise: 'patientShare',
  utr: 'utr',
  admittedOn: 'admitted',
  dischargedOn: 'discharged',
  decidedOn: 'decided',
  replyBy: 'replyBy',
  clause: 'clause',
  patientName: 'patientName',
  policyNumber: 'policyNumber',
};
const TAUGHT_RANK = -1;

/** How well a reading's values parse: each counts, and one that is sure counts double. */
const scoreOf = (claims: Findings[]) =>
  claims.flatMap(Object.values).reduce((sum, found) => sum + (found ? 1 + Number(found.sure) : 0), 0);

/** Reads a page, and keeps hold of where each value stands on it. */
export function examinePage(document: Document, options: PageOptions = {}): PageReading {
  const frames = [document];
  const root = pageBoxes(document, {
    ...options,
    frameOf(element) {
      const frame = options.frameOf?.(element) ?? null;
      if (frame) frames.push(frame);
      return frame;
    },
  });
  const { trusted, trouble } = followProfiles(frames, options.profiles ?? [], options.shadowRootOf);
  const leaves = trusted.size > 0 ? leavesOf(root) : [];
  const taught: Entry[] = [];
  for (const [target, { element, label }] of trusted) {
    const field = TAUGHT_FIELDS[target];
    if (!field) continue;
    // The portal's own word becomes ours, so that a column taught on one row is read on every row.
    for (const box of leaves)
      if (label && box.text.replace(/[\s:*-]+$/, '') === label)
        box.text = POINTER_TARGETS[field === 'reason' ? 'reasons' : target].name;
    const words = textOf(pageBoxes(document, options, element));
    const text = label && words.startsWith(label) ? words.slice(label.length).replace(/^[\s:-]+/, '') : words;
    taught.push({ field, label: 'taught', text, rank: TAUGHT_RANK, depth: 0, zone: 'body', element });
  }

  const readAs = (page: Box) => {
    const entries = toEntries(page);
    const claims = interpret(entries, taught, () => accountRuns(pageLines(page)));
    return { page, claims, unread: unreadOn({ frames, markup: root, page, entries, claims }, options) };
  };
  const seen = readAs(options.laidOut ? byPosition(root) : root);
  // The markup's own order is a rival where position left something unread, and has to do better to win.
  const rival = options.laidOut && (seen.unread || seen.claims.length === 0) ? readAs(root) : seen;
  const rivalWins = rival !== seen && !rival.unread && scoreOf(rival.claims) > scoreOf(seen.claims);
  const { page, claims, unread } = rivalWins ? rival : seen;
  const documents = claims.length === 1 ? listedDocuments(page, trusted.get('uploadList')?.element) : [];
  return {
    claims: claims.map((findings) => toReadClaim(findings, documents)),
    elementOf: (claimIndex, field) => claims[claimIndex]?.[field]?.entry.element,
    unread,
    profileTrouble: trouble,
  };
}

/** The claims on a page, in page order. A page without a claim gives none. */
export const readPage = (document: Document, options?: PageOptions): ReadClaim[] =>
  examinePage(document, options).claims;
