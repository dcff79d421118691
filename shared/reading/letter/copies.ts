import { claimKey } from '../../claims/claim-key';
import { groupBy } from '../../group-by';
import { idsOf } from '../../vocabulary/catalogue';
import { SALUTATION, SIGN_OFF } from '../entries/letter-ends';
import { QUOTED_MAIL } from '../fields/events';
import type { Findings } from '../interpret/interpret';
import type { Block } from './blocks';

/** The lines under a signature that still belong to it. */
const SIGNATURE_BLOCKS = 1;
const MAX_HEAD_BLOCKS = 40;

function withoutRepeatedTables(blocks: Block[]): Block[] {
  const copies = groupBy(blocks, (block) => (block.table ? JSON.stringify(block.table) : block));
  return [...copies.values()].map(([first]) => first as Block);
}

/** One file may hold several letters, or one letter and its copies. The next begins after a signature. */
export function lettersIn(blocks: Block[]): Block[][] {
  const starts = [0];
  let signedAt = -1;
  for (const [at, { text, line }] of blocks.entries()) {
    if (QUOTED_MAIL.test(text)) break;
    if (SIGN_OFF.test(text)) signedAt = at;
    const opensAgain = at > 0 && text === blocks[0]?.text && line.page !== blocks[at - 1]?.line.page;
    if (signedAt < 0 || !(SALUTATION.test(text) || opensAgain)) continue;
    const from = Math.max(signedAt + SIGNATURE_BLOCKS, at - MAX_HEAD_BLOCKS);
    const before = blocks.slice(from, at + 1);
    const pageTop = before.findIndex((block) => block.line.page === line.page);
    const letterhead = before.findLastIndex((block) => block.text === blocks[0]?.text);
    starts.push(from + Math.max(pageTop, letterhead, 0));
    signedAt = -1;
  }
  return starts.map((start, at) => withoutRepeatedTables(blocks.slice(start, starts[at + 1])));
}

/** What belongs to one decision, and is never pieced together from two. */
const DECISION: (keyof Findings)[] = [
  'reasons',
  'denialText',
  'deductions',
  'questions',
  'approvedPaise',
  'stage',
  'replyBy',
];

/** The later letter decides. Of a letter and its copy the first does, unless it is a mere covering note. */
function merge(first: Findings, second: Findings): Findings {
  const [one, other] = [first.decidedOn?.value, second.decidedOn?.value];
  const isLater = one && other && other > one && second.status;
  const isSurer =
    !first.status?.sure && second.status && (second.status.sure || !first.status) && !(one && other && one > other);
  const [lead, copy] = isLater || isSurer ? [second, first] : [first, second];
  const agrees = !copy.status || copy.status.value === lead.status?.value;
  const filled = idsOf(lead).map((field) => [
    field,
    lead[field] ?? (agrees || !DECISION.includes(field) ? copy[field] : null),
  ]);
  return Object.fromEntries(filled);
}

/** One claim for each number, in order. A copy only adds what the letter itself leaves out. */
export function withCopiesMerged(claims: Findings[]): Findings[] {
  const byNumber = new Map<string, Findings>();
  let key = '';
  for (const [at, claim] of claims.entries()) {
    const number = claim.claimNumber?.value;
    const previous = byNumber.get(key);
    const isSamePatient = previous && claim.patientName && previous.patientName?.value === claim.patientName.value;
    const isCopy = isSamePatient && claim.status?.value === previous.status?.value && !claim.claimedPaise?.entry.column;
    if (number) key = claimKey(number);
    else if (!isCopy) key = `#${at}`;
    const known = byNumber.get(key);
    byNumber.set(key, known ? merge(known, claim) : claim);
  }
  return [...byNumber.values()];
}
