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
import { nameOf } from '../letter/paper-names';
import { isOfAnotherStay } from '../passages/another-stay';
import { textOf } from '../passages/passage';
import { wordsOf } from '../passages/search';

/** A paper that a question asks for, in the payer's words, and the enclosure that is that paper. */
export interface PaperAsked extends Need {
  held: Enclosure | undefined;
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
const PARTING = /[,;:]|\.\s| (?:along )?with | and | & /;
const EARLIER = phrases('previous|past|earlier|old|prior to (?:the )?(?:policy|inception)');
const OF_ANY_PAPER =
  stemsOf(`report record paper document note sheet chart original complete detailed duly signed stamped attested
  film date wise day serial supporting relevant related investigation test lab pre post operative positive patient hospital bill`);
/** These tell of other papers, which does not make them that paper. */
const RETELLS: DocumentKind[] = [
  'discharge_summary',
  'final_bill',
  'itemised_bill',
  'doctor_certificate',
  'policy_copy',
  'denial_letter',
  'indoor_case_papers',
];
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

function find(words: string, telling: Set<string>, file: AppealFile) {
  const kinds = kindsOfLabel(words);
  const isOld = EARLIER.test(words.toLowerCase());
  const papers = file.enclosures.filter((each) => (isOld ? isEarlier(each, file) : !isOfAnotherStay(each, file.claim)));
  const shareIn = (text: string) => sharedCount(telling, wordsOf(text)) / telling.size;
  const isOfKind = ({ kinds: own }: Enclosure) =>
    kinds.some((kind) => [kind, ...(DOCUMENT_KINDS[kind].answeredBy ?? [])].some((each) => own.includes(each)));
  const byShare = (some: Enclosure[]) => some.sort((a, b) => shareIn(textOf(b)) - shareIn(textOf(a)) || 0);
  const isPrecise =
    telling.size === 0 ||
    kinds.some((kind) => !LOOSE_KINDS.includes(kind) || kind === 'policy_copy' || kind === 'tariff_card');
  return (
    papers.find((each) => shareIn(`${nameOf(each)} ${each.name}`) > 0.6) ??
    byShare(papers.filter(isOfKind)).find((each) => isPrecise || shareIn(textOf(each)) >= 0.5) ??
    byShare(papers).find(
      (each) => !each.kinds.some((kind) => RETELLS.includes(kind)) && !isPrecise && shareIn(textOf(each)) > 0.6,
    )
  );
}

/** The papers that one question asks for. With `isList`, it asks for nothing else, so any item of it is a paper. */
export function papersAsked(question: string, isList: boolean, file: AppealFile): PaperAsked[] {
  const parts = without(question, COURTESY, MENTION, ITS_SUBJECT)
    .split(PARTING)
    .map((part) => part.replace(/\s+/g, ' ').replace(/^\W+|[^\w)]+$/g, ''))
    .filter(Boolean);
  const isPaper = (part: string) =>
    PAPER_WORDS.test(part.toLowerCase()) || (isList && (kindsOfLabel(part).length > 0 || /[A-Z]{2}/.test(part)));
  const named = parts.filter(isPaper);
  return (named.length === 0 && isList ? parts : named).map((what) => {
    const telling = new Set([...wordsOf(what)].filter((word) => !OF_ANY_PAPER.has(word)));
    const [kind] = kindsOfLabel(what);
    return { what, telling, held: find(what, telling, file), from: (kind && SUPPLIED_BY[kind]) ?? 'records' };
  });
}
