import { PASSAGE } from '../../documents/facts/fact';
import { papersAskedFor } from '../../documents/papers-asked-for';
import { sharedCount } from '../../text/likeness';
import { hasNegation } from '../../text/negation';
import { anyOf, phrases } from '../../text/phrases';
import { sentencesOf } from '../../text/sentences';
import { DOCUMENT_KINDS, type DocumentKind } from '../../vocabulary/document-kinds';
import { kindsOfLabel } from '../../vocabulary/kinds-of-label';
import { NO_GROUND } from '../arguing/common-arguments';
import { confirmationOf, lowPlatelets } from '../arguing/findings';
import { CERTIFICATES, concluding, type Ground, REPORTS } from '../arguing/ground';
import { certified, doctorOn } from '../arguing/opinion';
import { POLICYHOLDERS_CIRCULAR } from '../arguing/regulations';
import { tellingWordsIn } from '../arguing/telling-words';
import type { AppealFile } from '../letter/appeal-file';
import { enclosed, kindName, listOf, nameOf, type Point, quoted, said } from '../letter/points';
import { givesOrder } from '../letter/quoting';

export const askedFor = ({ claim }: AppealFile): DocumentKind[] => papersAskedFor(claim.denialText ?? '');

const answering = (file: AppealFile, kind: DocumentKind) =>
  file.holding(kind, ...(DOCUMENT_KINDS[kind].answeredBy ?? []));

const excuseFor = (file: AppealFile, kind: DocumentKind) =>
  [
    ...file.all('paper_unavailable'),
    ...file.all(PASSAGE, ['doctor_certificate']).filter(({ quote }) => hasNegation(quote)),
  ].find(({ quote }) => kindsOfLabel(quote).includes(kind));

/** The papers asked for that are here, what they answer, and why any other cannot be sent. */
function papersSupplied(file: AppealFile): Point[] {
  const asked = askedFor(file);
  const supplied = [...new Set(asked.flatMap((kind) => answering(file, kind) ?? []))];
  const excuses = quoted(...asked.filter((kind) => !answering(file, kind)).map((kind) => excuseFor(file, kind)));
  if (supplied.length === 0) return excuses;
  // A payer's name for a paper is not always known here, so the others are named too.
  const others = file.enclosures.filter(
    (each) => !supplied.includes(each) && each.kinds.some((kind) => kind.endsWith('_report')),
  );
  return [
    enclosed(`As asked, this letter now encloses the ${listOf(supplied.map(nameOf))}.`, ...supplied),
    ...(others.length > 0 ? [enclosed(`It also encloses the ${listOf(others.map(nameOf))}.`, ...others)] : []),
    ...excuses,
  ];
}

const NUMBERED = /(?:^|\s)\(?(?:\d|[a-f]|i{1,3})[).] /;

/** A denial's list, and that of a query stored by an earlier release, is only in its wording. */
const itemsAsked = ({ claim }: AppealFile): string[] =>
  claim.questions?.length > 0
    ? claim.questions.map(({ text }) => text)
    : (claim.denialText ?? '').split(NUMBERED).slice(1);

/** Numbered items that name no known paper, and that nothing in the enclosures answers. */
function itemsUnanswered(file: AppealFile): string[] {
  const wordsOf = (text: string) => tellingWordsIn(text.replace(/reports?|records?|notes?/gi, ''));
  const held = wordsOf([...file.all(PASSAGE).map(({ quote }) => quote), ...file.enclosures.map(nameOf)].join(' '));
  const isAnswered = (item: string) => QUESTIONS.some(([asks, answer]) => asks.test(item) && answer(file).length > 0);
  return itemsAsked(file)
    .map((item) => sentencesOf(item.split(/[;\n]/)[0] ?? '')[0]?.replace(/[[\]]|,? ?(?:and)? ?\.?$/g, '') ?? '')
    .filter((item) => kindsOfLabel(item).length === 0 && !isAnswered(item))
    .filter((item) => wordsOf(item).size > 0 && sharedCount(wordsOf(item), held) === 0 && !givesOrder(item));
}

const papersOutstanding = (file: AppealFile): string[] => [
  ...askedFor(file)
    .filter((kind) => !answering(file, kind) && !excuseFor(file, kind))
    .map((kind) => `the ${kindName(kind)} that the payer asked for, or why there is none`),
  ...itemsUnanswered(file).map((item) => `the answer to “${item}”`),
];

/** Questions that queries put beside their list of papers, and where the answer is. */
const QUESTIONS: [RegExp, (file: AppealFile) => Point[]][] = [
  [
    /duration|since when|first (?:began|diagnos|consult)|past history|onset|pre-?existing/i,
    (file) => doctorOn(file, 'first_diagnosed', 'known_condition', 'no_past_history'),
  ],
  [
    /justif|need for|necessity|reason for (?:admission|hospital)|indication/i,
    (file) => doctorOn(file, 'admission_needed'),
  ],
  [/circumstance|narration|how the|incident|cause of injury/i, (file) => doctorOn(file, 'accident_account')],
  [/alcohol|intoxic/i, (file) => quoted(file.undisputed('sober')[0])],
  [/platelet|\bcbc\b/i, lowPlatelets],
  [/ns1|igm|widal|culture|x-?ray|ultrasound|\b(?:usg|mri|ct)\b|investigation/i, confirmationOf],
];

const SENT = anyOf(
  'sent|submitted|uploaded|couriered|delivered|handed|furnished|supplied|provided|forwarded|dispatched|e-?mailed|given|shared|filed|bhej*',
);
const PAPER = anyOf(
  'papers?|documents?|reports?|receipts?|bills?|summary|sheets?|records?|invoice|stickers?|notes|forms?|cheque|kyc|id|proof|certificates?|prescriptions?|originals?|cop(?:y|ies)|mlc|fir|chart|card|items?|everything|all',
);

export const MISSING_DOCUMENTS: Ground = {
  arguments: [
    {
      name: 'that the papers asked for are now enclosed',
      echo: /submit|enclos|attach|sending|furnish|provided/i,
      make: papersSupplied,
    },
    {
      name: "from the papers' answers to the payer's questions",
      echo: /certif|clarif|shows?\b/i,
      follows: true,
      make(file) {
        const answers = QUESTIONS.flatMap(([asks, answer]) => (asks.test(file.denial) ? answer(file) : []));
        const quotesDoctor = answers.some(({ lead }) => lead?.includes(kindName('doctor_certificate')));
        return askedFor(file).includes('doctor_certificate') && !quotesDoctor
          ? [...answers, ...certified(file)]
          : answers;
      },
    },
    {
      ...NO_GROUND,
      name: 'that missing papers are no ground to close a claim',
      follows: true,
      make: (file) =>
        concluding(
          file.claim.status === 'denied' && file.claim.claimType !== 'cashless'
            ? [said(`Under ${POLICYHOLDERS_CIRCULAR}, a claim is not to be rejected or closed for want of documents.`)]
            : [],
        ),
    },
    {
      name: 'that the papers asked for are now supplied',
      hints: phrases('asked|wanted|sought|query|now|here|both|enclos*|attach*|complete|nothing (?:is )?pending|reopen'),
      says: phrases(
        `${PAPER} ~~ (?:enclosed|attached|annexed|appended|herewith|now (?:being )?${SENT}|(?:are|is) (?:being )?${SENT}|re-?(?:sent|submitted|uploaded)|${SENT} (?:now|today|again|with this)|(?:are|is) (?:here|with this)|bhej*|laga*)`,
        `(?:enclos*|attach*|annex*|sending|submitting|uploading|(?:now|hereby|we) (?:submit|send|furnish|supply|provide)|pfa|please find|here (?:is|are)|re-?(?:sending|submitting)|herewith) ~~ ${PAPER}`,
      ),
      isEvidence: true,
    },
    {
      name: 'that the papers had already been sent',
      hints: phrases('already|earlier|courier*|delivered|received|signed|stamp*|your office|portal|again|second time'),
      says: phrases(
        `already (?:been )?(?:${SENT}|with you|on your)|(?:were|was|had been|had) ${SENT} ~ (?:on|earlier|along|with the|in time|by|through|vide)|acknowledg*|proof of delivery|pod|courier (?:receipt|slip)|docket`,
      ),
      isEvidence: true,
    },
    {
      name: 'that the paper asked for does not exist or apply',
      says: phrases(
        `(?:no|not) ~ (?:mlc|fir|implant|police) ~~ (?:because|as|since)|(?:because|as|since) ~~ no (?:mlc|fir|implant|police)|(?:does|do) not (?:exist|arise|apply)|not applicable|not a medico|no (?:mlc|fir|implant) (?:was|is) (?:made|required|needed|registered|used)`,
      ),
    },
    {
      name: 'that the payer must collect records from the hospital',
      says: phrases('(?:collect|obtain|call for)* ~~ (?:from the hospital|directly)'),
    },
  ],
  subject: phrases(PAPER, 'query|submit*'),
  advice: 'Enclose each paper that was asked for and name it, or say why it does not exist.',
  provenBy: [],
  supportedBy: [
    ...CERTIFICATES,
    ...REPORTS,
    ...(['first_consultation', 'operative_notes', 'implant_invoice', 'mlc_fir', 'payment_receipt'] as const),
    ...(['physiotherapy_record', 'prescription', 'intimation_proof'] as const),
  ],
  telling: /sticker/i,
  conclusion: 'These papers answer the query.',
  need: (file) => papersOutstanding(file).join('; ') || 'each paper that the payer asked for, named and enclosed',
  stillNeeds: papersOutstanding,
};
