import type { Claim, ClaimField } from '../../claims/claim';
import { isBlank, PARTICULARS } from '../../claims/claim';
import { numbersIn } from '../../claims/claim-key';
import { idsOf } from '../../vocabulary/catalogue';
import type { Status } from '../../vocabulary/claim-terms';
import type { ReadClaim, Reading } from '../reading';

const keyOf = (number: string) => number.replace(/\W/g, '').toUpperCase();

/** One claim for all that speak of it. Letters outrank notes, and a later letter an earlier one. */
export function joinClaims(letters: Reading[], notes: Reading[]): ReadClaim[] {
  const readings = [...letters, ...notes].filter(({ claims }) => claims.length > 0);
  if (readings.length < 2) return readings[0]?.claims ?? [];
  const inNotes = new Set(notes.flatMap(({ claims }) => claims));
  const decidedOn = ({ claim }: ReadClaim) => (claim.status && claim.decidedOn) || '';
  const byRank = (one: ReadClaim, other: ReadClaim) =>
    Number(inNotes.has(one)) - Number(inNotes.has(other)) || decidedOn(other).localeCompare(decidedOn(one));
  return sameClaims(readings.flatMap(({ claims }) => claims)).map((group) =>
    group.toSorted(byRank).reduce((first, second) => {
      const isSuperseded = decidedOn(second) !== '' && decidedOn(second) < decidedOn(first);
      return fill(first, second, isSuperseded);
    }),
  );
}

/** Claims that share a number. One without a number joins the only claim there is, and else stays apart. */
function sameClaims(all: ReadClaim[]): ReadClaim[][] {
  const groups = new Set<ReadClaim[]>();
  const byNumber = new Map<string, ReadClaim[]>();
  const unnumbered: ReadClaim[] = [];
  for (const read of all) {
    const keys = numbersIn(read.claim).map(keyOf);
    const group = keys.length === 0 ? unnumbered : (keys.map((key) => byNumber.get(key)).find(Boolean) ?? []);
    group.push(read);
    if (group !== unnumbered) groups.add(group);
    for (const key of keys) byNumber.set(key, group);
  }
  return groups.size <= 1 ? [all] : [...groups, ...unnumbered.map((read) => [read])];
}

/** A note says "approved" of a letter that pays in part. */
const outcomeOf = (status: Status | null) => (status === 'partly_paid' ? 'approved' : status);

function fill(first: ReadClaim, second: ReadClaim, isSuperseded: boolean): ReadClaim {
  const [ours, theirs] = [outcomeOf(first.claim.status), outcomeOf(second.claim.status)];
  const agree = ours === null || theirs === null || ours === theirs;
  const gaps = idsOf(first.claim).filter(
    (field) => isBlank(first.claim[field]) && (agree || PARTICULARS.includes(field)),
  );
  const taken = <Values extends Partial<Record<ClaimField, unknown>>>(from: Values) =>
    Object.fromEntries(gaps.flatMap((field) => (isBlank(from[field] ?? null) ? [] : [[field, from[field]]])));
  const claim: Claim = { ...first.claim, ...taken(second.claim) };
  const sources: ReadClaim['sources'] = { ...first.sources, ...taken(second.sources) };
  const numbers = new Map([...numbersIn(first.claim), ...numbersIn(second.claim)].map((one) => [keyOf(one), one]));
  numbers.delete(keyOf(claim.claimNumber ?? ''));
  const isDisputed = !agree && !isSuperseded && theirs !== 'pending';
  if (isDisputed && sources.status) sources.status = { ...sources.status, sure: false };
  return {
    claim: { ...claim, otherNumbers: [...numbers.values()] },
    sources,
    documents: [...first.documents, ...second.documents],
  };
}
