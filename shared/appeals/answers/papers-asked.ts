import type { Enclosure } from '../../documents/enclosure';
import { LOOSE_KINDS, PAPER_WORDS } from '../../documents/title';
import { sharedCount, stemsOf } from '../../text/likeness';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import { blankOut, findAll } from '../../text/spans';
import { DOCUMENT_KINDS, type DocumentKind } from '../../vocabulary/document-kinds';
import { kindsOfLabel } from '../../vocabulary/kinds-of-label';
import type { AppealFile } from '../letter/appeal-file';
import type { Need } from '../letter/draft';
import { kindName, nameOf } from '../letter/paper-names';
import { isOfAnotherStay } from '../passages/another-stay';
import { type Passage, textOf } from '../passages/passage';
import { wordsOf } from '../passages/search';

/** A paper that a question asks for, in the payer's words, and the enclosure that is that paper. */
export interface PaperAsked extends Need {
  held: { enclosure: Enclosure; name: string } | undefined;
  /** The words that tell it from others of its kind. */
  telling: Set<string>;
}

const COURTESY = phrases(
  'kindly|please|pls|provide|furnish|submit|send|share|upload|we need|required|(?:a |the )?cop(?:y|ies) of|the following',
  '(?:has|have|is|are|was|were)? ?not (?:been |yet )?(?:submitted|provided|received|enclosed|furnished)',
);
/** What the payer has already read is mentioned in passing, and is not asked for. */
const MENTION = phrases(
  '(?:as per|according to|perusal of|scrutiny of|(?:in|on|from|between) the)(?: [\\w-]+){1,3}|^the(?: [\\w-]+){1,3} (?:says|shows|mentions|states)',
);
/** What a certificate is to say is a question, and no further paper. */
const ITS_SUBJECT = phrases(
  '(?:stating|mentioning|confirming|certifying|regarding|showing|explaining|clarifying|justifying|specifying|whether|why|if|to process|to reopen) [^.;]*',
);
const MAX_NAME_WORDS = 9;
const PARTING = /[,;:?]|\.\s| (?:along )?with | and | & /;
const EARLIER = phrases('previous|past|earlier|old|prior to (?:the )?(?:policy|inception)');
const OF_ANY_PAPER =
  stemsOf(`report record paper document note sheet chart original complete detailed duly signed stamped attested
  film date wise day serial supporting relevant related investigation test lab pre post operative positive patient hospital bill`);
const HALF = 0.5;
const SUPPLIED_BY: Partial<Record<DocumentKind, Need['from']>> = {
  ...{
    doctor_certificate: 'doctor',
    emergency_certificate: 'doctor',
    first_consultation: 'family',
    prescription: 'family',
  },
  ...{ id_proof: 'family', policy_copy: 'family', cancelled_cheque: 'family', claim_form: 'family', mlc_fir: 'family' },
  ...{ final_bill: 'billing', itemised_bill: 'billing', pharmacy_bill: 'billing', payment_receipt: 'billing' },
  ...{ implant_invoice: 'billing', tariff_card: 'billing' },
};

const without = (text: string, ...patterns: RegExp[]) =>
  blankOut(
    text,
    patterns.flatMap((pattern) => findAll(pattern, text.toLowerCase())),
  );

function isEarlier(enclosure: Enclosure, file: AppealFile): boolean {
  if (enclosure.kinds.includes('discharge_summary')) return isOfAnotherStay(enclosure, file.claim);
  return findDays(textOf(enclosure)).some(({ day }) => file.admittedOn && day < file.admittedOn);
}

function find(words: string, telling: Set<string>, file: AppealFile, passages: Passage[]): PaperAsked['held'] {
  const kinds = kindsOfLabel(words);
  const isOld = EARLIER.test(words.toLowerCase());
  const files = file.enclosures.filter((each) => (isOld ? isEarlier(each, file) : !isOfAnotherStay(each, file.claim)));
  const papers = files.flatMap((enclosure) => {
    const own = passages.filter((passage) => passage.enclosure === enclosure);
    const textIn = (paper: Passage['paper']) =>
      own.flatMap((each) => (each.paper === paper ? each.quote : [])).join(' ');
    const parts = [...new Set(own.map(({ paper }) => paper))].map((paper) => ({
      ...paper,
      enclosure,
      text: textIn(paper),
    }));
    return parts.length > 0
      ? parts
      : { enclosure, name: nameOf(enclosure), kinds: enclosure.kinds, text: textOf(enclosure) };
  });
  const shareIn = (text: string) => sharedCount(telling, wordsOf(text)) / telling.size;
  const answering = kinds.flatMap((kind) => [kind, ...(DOCUMENT_KINDS[kind].answeredBy ?? [])]);
  const precise = answering.filter(
    (kind) => telling.size === 0 || !LOOSE_KINDS.includes(kind) || kind === 'policy_copy' || kind === 'tariff_card',
  );
  const isPrecise = (kind: DocumentKind) =>
    precise.includes(kind) && (telling.size === 0 || kinds.some((own) => precise.includes(own)));
  const byKind = files.flatMap((enclosure) =>
    enclosure.kinds.filter(isPrecise).map((kind) => ({ enclosure, name: kindName(kind) })),
  );
  const isOfSort = ({ kinds: own }: (typeof papers)[number]) => own.some((kind) => answering.includes(kind));
  return (
    byKind[0] ??
    papers.find(({ name }) => shareIn(name) >= HALF) ??
    papers.find((paper) => isOfSort(paper) && shareIn(`${paper.name} ${paper.text}`) >= HALF)
  );
}

/** The papers that one question asks for. With `isList`, it asks for nothing else, so any item of it is a paper. */
export function papersAsked(question: string, isList: boolean, file: AppealFile, passages: Passage[]): PaperAsked[] {
  const parts = without(question, COURTESY, MENTION, ITS_SUBJECT)
    .split(PARTING)
    .map((part) => part.replace(/\s+/g, ' ').replace(/^\W+|[^\w)]+$/g, ''))
    .filter(Boolean);
  const isPaper = (part: string) =>
    PAPER_WORDS.test(part.toLowerCase()) || (isList && (kindsOfLabel(part).length > 0 || /[A-Z]{2}/.test(part)));
  const named = parts.filter((part) => isPaper(part) && part.split(' ').length <= MAX_NAME_WORDS);
  return (named.length === 0 && isList ? parts : named).map((what) => {
    const telling = new Set([...wordsOf(what)].filter((word) => !OF_ANY_PAPER.has(word)));
    const [kind] = kindsOfLabel(what);
    return { what, telling, held: find(what, telling, file, passages), from: (kind && SUPPLIED_BY[kind]) ?? 'records' };
  });
}
