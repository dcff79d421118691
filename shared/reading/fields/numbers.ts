import { claimKey } from '../../claims/claim-key';
import { type Entry, RANKS } from '../entries/entry';
import { leadingReference } from '../entries/values';
import { type Found, firstOf, under, unsure } from './finding';

/** A bank's reference begins with its code, and stands near the name of the transfer. */
const UTR_IN_SENTENCE = /\b(?:utr|neft|rtgs)\b[^;]{0,30}?\b([A-Z]{1,6}\d[A-Z\d]{8,20})\b/i;
/** NEFT gives 16 characters and RTGS 22: the bank's four letters, two more letters or digits, and then digits. */
const UTR_SHAPE = /(?<![\w/-])[A-Z]{4}[A-Z\d]{2}\d{10}(?:\d{1,6})?(?![\w/-])/;
const OF_TRANSFER = /\b(?:utr|neft|rtgs|bank|cheque|credited|remitted|transferred)\b/i;
const ENDS_IN_LABEL = /\bclaim (?:no|number|id)\W{0,3}$/i;

const numberIn = (text: string) => leadingReference(text)?.number ?? null;
/** A mail's subject often ends in the number: "Payment released - 220203917745". */
const numberAtEnd = (text: string) => numberIn(/ - (\S*\d{5}\S*)$/.exec(text)?.[1] ?? '');
const labelRank = ({ rank }: Entry) => (rank < RANKS.sentence ? rank : (rank - RANKS.sentence) * 10);
export const isVague = (entry: Entry): number => Number(labelRank(entry) >= RANKS.vague);

/** An AL or pre-authorisation number, which only a cashless request is given. */
export const isAuthorisationNumber = ({ field, label }: Entry): boolean =>
  field === 'claimNumber' && /^(?:al|pa|ral|auth|preauth|cashless)/.test(label);

/** "Our ref", which names the letter where the claim has a number of its own. */
export const isLetterReference = ({ label }: Entry): boolean => /^(?:our)?ref/.test(label);

/** A wide space in a subject line can part "… Claim No." from its number. */
const partedNumbers = (entries: Entry[]): Entry[] =>
  entries.flatMap((entry, at) =>
    entry.field === null && entries[at - 1]?.field === 'subject' && ENDS_IN_LABEL.test(entries[at - 1]?.text ?? '')
      ? { ...entry, field: 'claimNumber' as const, rank: RANKS.sentence }
      : [],
  );

/** The claim's own number, and the others that the payer uses for it. */
export function findNumbers(entries: Entry[]): { claimNumber: Found<string>; otherNumbers: Found<string[]> } {
  // "Claim no." in a subject line says more than "Our ref" in the head.
  // A page's title, "Claim 39120876", says more than an authorisation's number under it.
  const order = (entry: Entry) =>
    entry.rank === 0
      ? -2
      : entry.element && entry.label === 'claim' && entry.rank === RANKS.vague
        ? -1
        : isVague(entry);
  const numbered = [...under(entries, 'claimNumber'), ...partedNumbers(entries)].sort((a, b) => order(a) - order(b));
  const claimNumber = firstOf(numbered, numberIn) ?? unsure(firstOf(under(entries, 'subject'), numberAtEnd));
  if (!claimNumber || numbered.length < 2) return { claimNumber, otherNumbers: null };
  const others = new Map<string, Found<string>>();
  for (const entry of numbered) {
    // A sentence that gives a second number under the same label speaks of another claim.
    const isOwn = !isVague(entry) && (entry.rank < RANKS.sentence || labelRank(entry) >= 0.5);
    const found = isOwn ? firstOf([entry], numberIn) : null;
    const key = claimKey(found?.value ?? claimNumber.value);
    if (key !== claimKey(claimNumber.value) && !others.has(key)) others.set(key, found);
  }
  const found = [...others.values()].flatMap((other) => other ?? []);
  return { claimNumber, otherNumbers: found[0] ? { ...found[0], value: found.map(({ value }) => value) } : null };
}

/** A transfer's reference under any label or none, if there is only one. */
function utrByShape(entries: Entry[]): Found<string> {
  const shaped = entries.filter(({ text }) => UTR_SHAPE.test(text));
  if (shaped.length === 0) return null;
  const own = [findNumbers(entries).claimNumber?.value, ...under(entries, 'policyNumber').map(({ text }) => text)];
  const found = shaped.flatMap((entry) => {
    const isOpen = entry.field === null || (entry.field === 'claimNumber' && isVague(entry));
    const value = isOpen || /ref|cheque|advice/.test(entry.label) ? UTR_SHAPE.exec(entry.text)?.[0] : undefined;
    return value && !own.includes(value) ? { value, entry, sure: false } : [];
  });
  const isOne = new Set(found.map(({ value }) => value)).size === 1;
  return isOne && entries.some(({ text }) => OF_TRANSFER.test(text)) ? (found[0] ?? null) : null;
}

export const findUtr = (entries: Entry[], sentences: Entry[]): Found<string> =>
  firstOf(under(entries, 'utr'), numberIn) ??
  firstOf(sentences, (text) => UTR_IN_SENTENCE.exec(text)?.[1] ?? null) ??
  utrByShape(entries);
