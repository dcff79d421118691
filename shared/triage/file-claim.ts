import { markerOf } from '../privacy/identifier/identifier';
import { redact } from '../privacy/redact';
import { paiseOf } from '../text/rupees';
import type { NewClaim } from './claim-line';
import { addressOf } from './marks/address';
import { type FiledClaim, type HashedName, type MarkKind, SECOND_MARKS } from './marks/filed-claim';
import { kindOf } from './marks/incident';
import { agentsOf, businessOf, familyWords, fullWords, initialsOf, nameWords } from './marks/names';
import { accountOf, phonesOf, vehicleOf } from './marks/numbers';
import { isBlank, wordsOf } from './marks/words';

/** A keyed hash. Without the key, a mark cannot be tried against a list of phone numbers. */
export type Hash = (text: string) => string;

const MIN_STORY_WORDS = 5;

const read = <Value>(typed: string | null | undefined, normalise: (typed: string) => Value) =>
  typed && !isBlank(typed) ? normalise(typed) : null;
const together = (...parts: (string | null | undefined)[]) => (parts.every(Boolean) ? parts.join('|') : null);

/** Free text with the claim's own people and numbers taken out. */
function withoutOwn(text: string | null | undefined, { claimant, ...claim }: NewClaim): string | null {
  if (!text) return null;
  // Each detail costs a pattern to compile, so one that has no word in the text is not searched for.
  const letters = text.toLowerCase().replace(/[\s./_-]/g, '');
  const isMentioned = (detail: string) => wordsOf(detail).some((word) => word.length > 2 && letters.includes(word));
  const given = (...details: (string | null | undefined)[]) =>
    details.flatMap((detail) => read(detail, String) ?? []).filter(isMentioned);
  const names = given(claimant?.name, claim.professional);
  const numbers = given(claimant?.phone, claimant?.address, claim.payeeAccount, claim.vehicle);
  return redact(text, { names, numbers });
}

/** The door: identifiers come in as typed, and only their keyed hashes go on. */
export function fileClaim(claim: NewClaim, hash: Hash): FiledClaim {
  const address = read(claim.claimant?.address, addressOf);
  const provider = read(claim.provider, businessOf);
  const professional = read(claim.professional, nameWords) ?? [];
  const narrative = withoutOwn(claim.narrative, claim);
  const kind = kindOf({ line: claim.line ?? null, incidentType: claim.incidentType ?? null, narrative });
  const story = wordsOf(narrative ?? '');
  const [phone = null, secondPhone = null] = read(claim.claimant?.phone, phonesOf) ?? [];
  const [agent = null, agentName = null] = read(claim.agent, agentsOf) ?? [];
  const values: Record<MarkKind, string | null> = {
    phone,
    secondPhone,
    payeeAccount: read(claim.payeeAccount, accountOf),
    address: together(address?.unit, address?.bucket),
    building: together(address?.bucket),
    vehicle: read(claim.vehicle, vehicleOf),
    provider,
    professional: professional.toSorted().join(' '),
    agent,
    agentName,
    narrative: story.length >= MIN_STORY_WORDS ? story.join(' ') : null,
    kind,
    pair: together(provider, initialsOf(professional)),
  };
  const hashMark = (mark: string, value: string) =>
    hash(`${Object.entries(SECOND_MARKS).find(([, second]) => second === mark)?.[0] ?? mark}:${value}`);
  const hashName = (words: string[]): HashedName | null =>
    words.length === 0
      ? null
      : { words: words.map((word) => hash(`name:${word}`)), latin: /[a-z]/.test(words.join('')) };

  return {
    claimNumber: claim.claimNumber,
    line: claim.line ?? null,
    intimatedOn: claim.intimatedOn,
    incidentOn: claim.incidentOn ?? null,
    policyStart: claim.policyStart ?? null,
    claimedPaise: paiseOf(claim.claimedAmount),
    sumInsuredPaise: paiseOf(claim.sumInsured),
    incidentType: withoutOwn(claim.incidentType, claim),
    narrative,
    marks: Object.fromEntries(
      Object.entries(values).flatMap(([mark, value]) => (value ? [[mark, hashMark(mark, value)]] : [])),
    ),
    claimant: hashName(familyWords(read(claim.claimant?.name, nameWords) ?? [])),
    professional: hashName(fullWords(professional)),
    place: address?.place.map((word) => hash(`place:${address.bucket}:${word}`)) ?? [],
  };
}

/** The marks that each typed identifier makes. */
const MARKS_OF = {
  phone: ['phone', 'secondPhone'],
  address: ['building', 'address'],
  payeeAccount: ['payeeAccount'],
  vehicle: ['vehicle'],
  provider: ['provider', 'pair'],
  professional: ['professional', 'pair'],
  agent: ['agent', 'agentName'],
} as const;

/** A claim that is sent again keeps what the new copy leaves out, but loses an identifier that is `typed` as "NA". */
export function mergeClaims(earlier: FiledClaim, later: FiledClaim, typed?: NewClaim): FiledClaim {
  const details = { ...typed, ...typed?.claimant };
  const isCleared = (text?: string | null) => Boolean(text?.trim() && isBlank(text));
  const marks = { ...earlier.marks };
  for (const detail of Object.keys(MARKS_OF) as (keyof typeof MARKS_OF)[]) {
    const [main] = MARKS_OF[detail];
    if (isCleared(details[detail]) || (later.marks[main] && later.marks[main] !== earlier.marks[main]))
      for (const mark of MARKS_OF[detail]) delete marks[mark];
  }
  return {
    ...earlier,
    ...(isCleared(details.name) && { claimant: null }),
    ...(!marks.professional && { professional: null }),
    ...Object.fromEntries(Object.entries(later).filter(([, value]) => value !== null)),
    marks: { ...marks, ...later.marks },
    place: later.place.length > 0 || !marks.building ? later.place : earlier.place,
  };
}

/** A correction states the claim afresh. Only its identifiers, which cannot be shown, stay where they are left empty. */
export function correctClaim(earlier: FiledClaim, later: FiledClaim, typed: NewClaim): FiledClaim {
  const { marks, claimant, professional, place } = mergeClaims(earlier, later, typed);
  const { kind: _, narrative: __, ...identifiers } = marks;
  return { ...later, isCorrected: true, claimant, professional, place, marks: { ...identifiers, ...later.marks } };
}

/** Only hashes of the claimant's name are kept, so each word of a later note is hashed and held against them. */
export function withoutClaimant(text: string, { claimant }: FiledClaim, hash: Hash): string {
  const isName = (word: string) => nameWords(word).some((sound) => claimant?.words.includes(hash(`name:${sound}`)));
  return text.replace(/[\p{L}\p{M}]{3,}/gu, (word) => (isName(word) ? markerOf('patient') : word));
}
