import { isOfAnotherStay } from '../../documents/another-stay';
import { isAnyOf } from '../../documents/facts/paper-kinds';
import { PAPER_WORDS, TESTS } from '../../documents/title';
import { sharedCount } from '../../text/likeness';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import { midSentence } from '../../text/sentences';
import { blankOut, findAll } from '../../text/spans';
import { DOCUMENT_KINDS, type DocumentKind } from '../../vocabulary/document-kinds';
import { kindsOfLabel } from '../../vocabulary/kinds-of-label';
import type { Need } from '../letter/draft';
import { AFTER_OPERATION, listOf, nameOf, SEES_THE_OPERATION } from '../letter/paper-names';
import { enclosed } from '../letter/sentences';
import { type Asked, names } from '../passages/asked';
import { isDoctorsNote, type Paper, sortOf } from '../passages/paper';
import { sourceOf } from '../passages/quote';
import { type Search, stemsIn, wordsOf } from '../passages/search';
import type { Raised } from './payers-points';

/** Courtesies, what the payer has already read, and what a certificate is to say: none is a paper asked for. */
const NO_PAPER = phrases(
  'kindly|please|pls|provide|furnish|submit|send|share|upload|we need|required|(?:a |the |attested )?cop(?:y|ies) of|the following',
  '(?:has|have|is|are|was|were)? ?not (?:been |yet )?(?:submitted|provided|received|enclosed|furnished)',
  '(?:as per|according to|perusal of|scrutiny of|(?:in|on|from|between) the)(?: [\\w-]+){1,3}|^the(?: [\\w-]+){1,3} (?:says|shows|mentions|states)',
  '(?:stating|mentioning|confirming|certifying|regarding|showing|explaining|clarifying|justifying|specifying|whether|why|if|as the|to process|to reopen|(?<!the )supporting) [^.;]*',
);
const PARTING = /,(?!\d)|[;:?]|(?<!\b(?:Rs|[Nn]o|Dr|Inj))\.\s| (?:along )?with | (?<!operative )and | & | including /;
const IF_DONE = phrases('if (?:done|any|available|applicable)');
const EARLIER = phrases(
  'previous|past|earlier|old|first (?:consult*|prescription)|prior to (?:the )?(?:policy|inception)',
);
const OF_THIS_OPERATION = phrases('specimen|operated|billed|resected');

const OF_A_VISIT = phrases('opd?|out-patient|consultation|prescription');
const OF_THE_WARD = phrases('progress|daily notes|case (?:sheet|papers?)|bed head');
const OF_ANY_PAPER =
  stemsIn(`report record paper document note sheet chart original complete completed detailed duly signed
  stamped attested film date wise day serial supporting relevant related investigation test lab pre post operation positive
  patient hospital bill specimen operated billed entire stay used tax purchase form card`);
/** Each of these stands for several papers, so one of the kind may not be the one that is asked for. */
const LOOSE_KINDS: DocumentKind[] = [
  'lab_report',
  'imaging_report',
  'id_proof',
  'mlc_fir',
  'doctor_certificate',
  'prescription',
];
const ROOT_LETTERS = 7;
const MAX_NAME_WORDS = 9;
const SUPPLIERS: [Need['from'], RegExp][] = [
  [
    'family',
    phrases(
      'fir|police|kyc|ckyc|pan|aadhaar|id|cheque|licence|policy|claim form|prescription|consultation|proposer*|insured',
    ),
  ],
  ['billing', phrases('bills?|invoices?|stickers?|receipts?|tariff|break-?up')],
  ['doctor', phrases('certificate|letter|opinion')],
];

const NEVER_MADE = phrases('not (?:made|done|registered|lodged)\\W+(?:as|because|since)');
const NOT_TO_BE_HAD = phrases('awaited|pending|not (?:applicable|made|known|done|taken|collected|registered|lodged)');

const isReport = ({ name }: Paper) =>
  TESTS.test(name.toLowerCase()) || (name.includes('report') && !name.includes('medico'));

function papersHeld({ file }: Asked, { passages }: Search): { paper: Paper; text: string }[] {
  return file.enclosures.flatMap((enclosure) => {
    const own = passages.filter(({ paper }) => paper.enclosure.id === enclosure.id);
    const { kinds } = enclosure;
    const unread = { enclosure, kinds, name: nameOf(enclosure), sort: sortOf(nameOf(enclosure), kinds) };
    return (own.length > 0 ? [...new Set(own.map(({ paper }) => paper))] : [unread]).map((paper) => ({
      paper,
      text: own.flatMap((each) => (each.paper === paper ? `${each.under} ${each.lead} ${each.quote}` : [])).join(' '),
    }));
  });
}

/** The paper that some words ask for: by its own heading, by its kind, or as a report that holds that test. */
function find(what: string, telling: Set<string>, asked: Asked, search: Search): Paper | undefined {
  const { claim, admittedOn } = asked.file;
  const plain = what.toLowerCase();
  const held = papersHeld(asked, search).filter(({ paper, text }) => {
    const days = [paper.dated ?? [], findDays(text).map(({ day }) => day)].flat();
    const isEarlier = (day: string) => day < (admittedOn ?? '');
    if (plain.includes('prescription') && !plain.includes('consult') && !paper.name.includes('prescription'))
      return false;
    // A certificate on one matter is none on another.
    if (isDoctorsNote(paper) && asked.subject.size > 0 && sharedCount(asked.subject, wordsOf(text)) === 0) return false;
    if (
      AFTER_OPERATION.test(plain) &&
      isReport(paper) &&
      !SEES_THE_OPERATION.test(`${paper.name} ${text}`.toLowerCase())
    )
      return false;
    if (EARLIER.test(plain)) return days.some(isEarlier) && (paper.sort !== 'term' || plain.includes('polic'));
    if (OF_THIS_OPERATION.test(plain) && days.length > 0 && days.every(isEarlier)) return false;
    return !isOfAnotherStay(paper.enclosure, claim);
  });
  const kinds = kindsOfLabel(what);
  const sure = kinds
    .filter((kind) => !LOOSE_KINDS.includes(kind) || (telling.size === 0 && !DOCUMENT_KINDS[kind].family))
    .flatMap((kind) => [kind, ...(DOCUMENT_KINDS[kind].answeredBy ?? [])]);
  // "Angiography" and "angiogram" have different stems.
  const roots = (stems: Set<string>) => new Set([...stems].map((stem) => stem.slice(0, ROOT_LETTERS)));
  const has = (words: string) =>
    telling.size > 0 && sharedCount(roots(telling), roots(wordsOf(words))) >= telling.size * 0.6;
  const tests: ((one: (typeof held)[number]) => boolean)[] = [
    ({ paper }) => has(paper.name),
    ({ paper }) => kindsOfLabel(paper.name).some((kind) => sure.includes(kind)),
    ({ paper }) =>
      isAnyOf(paper.kinds, sure) && kindsOfLabel(paper.name).length === 0 && paper.sort === sortOf(plain, []),
    ({ paper }) => kinds.includes('first_consultation') && OF_A_VISIT.test(paper.name.toLowerCase()),
    ({ paper }) => kinds.includes('indoor_case_papers') && OF_THE_WARD.test(paper.name),
    ({ paper, text }) =>
      isReport(paper) && (plain.includes('report') || TESTS.test(plain)) && has(`${paper.name} ${text}`),
    ({ paper }) => kinds.includes('doctor_certificate') && isDoctorsNote(paper),
    ({ paper }) => kinds.includes('itemised_bill') && paper.sort === 'bill',
  ];
  return tests.flatMap((test) => held.filter(test))[0]?.paper;
}

/** The papers that a question asks for: each is enclosed, or is a gap. With `isList`, any item is one. */
export function supplyPapers(point: Raised, isList: boolean, asked: Asked, search: Search) {
  const question = [...point.lines.map(({ item }) => item), point.payerSays].join(' ');
  const parts = blankOut(question, findAll(NO_PAPER, question.toLowerCase()))
    .split(PARTING)
    .map((part) => part.replace(/\s+/g, ' ').replace(/^\W+|[^\w)]+$/g, ''))
    .filter(Boolean);
  const isPaper = (part: string) =>
    PAPER_WORDS.test(part.toLowerCase()) || (isList && (kindsOfLabel(part).length > 0 || /[A-Z]{2}/.test(part)));
  const named = parts.filter((part) => isPaper(part) && part.split(' ').length <= MAX_NAME_WORDS);
  const wanted = (named.length === 0 && isList ? parts : named).map((what) => {
    const subject = new Set([...wordsOf(what)].filter((word) => !OF_ANY_PAPER.has(word)));
    return { what, subject, paper: find(what, subject, asked, search) };
  });

  const held = wanted.flatMap(({ paper }) => paper ?? []);
  const whyNot = (subject: Set<string>) =>
    search.passages.find(
      (passage) =>
        passage.sort !== 'term' && NOT_TO_BE_HAD.test(passage.quote.toLowerCase()) && names(passage, { subject }),
    );
  const absent = wanted.flatMap((one) => (one.paper ? [] : { ...one, why: whyNot(one.subject) }));
  const lacking = absent.filter(
    ({ why }) => !NEVER_MADE.test(why?.quote.toLowerCase() ?? '') && !(IF_DONE.test(asked.words) && !isList),
  );
  const supplierOf = (what: string) => SUPPLIERS.find(([, words]) => words.test(what.toLowerCase()))?.[0] ?? 'records';
  const needs = [...new Set(lacking.map(({ what }) => supplierOf(what)))].map((from): Need => {
    const own = lacking.flatMap(({ what }) => (supplierOf(what) === from ? midSentence(what) : []));
    return { what: `${listOf(own)}, or why there is none`, from };
  });
  const sent = `We enclose the ${listOf(held.map((paper) => sourceOf(paper, asked.file.claim)))}.`;
  return {
    needs,
    held,
    /** What the record says of a paper that is not to be had. */
    reasons: absent.flatMap(({ why }) => why ?? []),
    sentences: held.length > 0 ? [enclosed(sent, ...held.map(({ enclosure }) => enclosure))] : [],
  };
}
