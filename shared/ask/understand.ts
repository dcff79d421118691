import { redact } from '../privacy/redact';
import { withoutAside } from './asides';
import { aboutOneClaim, numberIn } from './one-claim';
import { periodIn } from './periods';
import { Question } from './question';
import { readBookQuestion } from './read-book-question';
import {
  type AppealsRequest,
  type Desk,
  type Kind,
  MAX_REQUEST_LENGTH,
  type Request,
  type Understood,
} from './request';
import type { Sense, Term } from './term';
import { termsOf } from './terms';

const CANNOT: Request = { intent: 'cannot' };
const MAX_NAME_WORDS = 4;

/** These make a question one of many claims. */
const OF_MANY: Sense[] = [
  ...(['claims', 'count', 'owner', 'nobody', 'each', 'most', 'least', 'oldest', 'newest', 'ageing', 'owed'] as const),
  ...([
    'unsent',
    'chase',
    'inHospital',
    'tax',
    'disputed',
    'writtenOff',
    'unit',
    'month',
    'quarter',
    'admitted',
    'discharged',
    'hours',
    'escalate',
    'dayOfMonth',
  ] as const),
  ...(['above', 'below', 'between', 'seZyada'] as const),
];
const OF_A_KIND: Sense[] = ['payer', 'tpa', 'diagnosisGroup', 'reason'];

function kindIn(q: Question): Kind {
  const kind: Kind = { payer: q.value('payer'), diagnosisGroup: q.value('diagnosisGroup'), reason: q.value('reason') };
  if (kind.diagnosisGroup || kind.reason) q.take('ofIllness');
  q.take('asks', 'show', 'claim', 'claims', 'thisClaim');
  return kind;
}

function whatIsNeeded(q: Question): Request {
  const isOfAppeal = q.has('reason') || q.has('appeal', 'appeals');
  q.take('needs', 'papers', 'document', 'sent', 'unsent', 'ofBlock', 'appeal', 'appeals', 'denied');
  const stage = isOfAppeal ? 'appeal' : q.value<'preauth'>('stage');
  return { intent: 'what_is_needed', tpa: q.value('tpa'), claimType: q.value('claimType'), stage, ...kindIn(q) };
}

/** How past appeals went: counted, if the question counts or names a period, and else with what won them. */
function aboutAppeals(q: Question, { today }: Desk): Request {
  const period = periodIn(q, today);
  q.use(...(period?.terms ?? []));
  const isCounted = period || q.has('count', 'money', 'recovered') || (q.has('show') && !q.has('history'));
  const isLost = q.has('lost') || (q.has('denied') && !q.has('won', 'history', 'recovered', 'partial'));
  const figures: [AppealsRequest['figure'], boolean][] = [
    ['recovered', q.has('recovered') || (q.has('money') && !isLost)],
    ['decided', (q.has('won') && q.has('lost')) || q.has('history')],
    ['partial', q.has('partial')],
    ['lost', isLost],
  ];
  const figure = figures.find(([, isAsked]) => isAsked)?.[0] ?? 'won';
  q.take(
    'won',
    'lost',
    'partial',
    'full',
    'recovered',
    'history',
    'count',
    'appeal',
    'appeals',
    'denied',
    'how',
    'contest',
  );
  if (figure === 'recovered') q.take('money');
  if (isCounted) return { intent: 'appeals', figure, from: period?.from, to: period?.to, ...kindIn(q) };
  q.take('cut', 'short', 'find', 'before', 'papers', 'order', 'needs', 'reply', 'draft', 'days', 'again');
  return { intent: 'what_wins', ...kindIn(q) };
}

/** Unknown words that follow "patient", or that are all that is looked up, are a patient's name. */
function nameIn(q: Question): Term[] {
  const words = q.left('unknown');
  const isRun = words.every((word, at) => at === 0 || q.beside(word, -1) === words[at - 1]);
  const label = q.beside(words[0], -1, 'named', 'claim');
  // In "files where the patient shouted" a condition follows, and no name.
  const isClause =
    q.has('claims', 'unsent', 'denied', 'who', 'stage', 'hours') ||
    q.terms.slice(1).some(({ typed }) => typed === 'where');
  const isPatient = ['patient', 'pt'].includes(label?.lower ?? '') && !isClause;
  const isLabelled = label?.sense === 'named' || isPatient;
  const isLookUp =
    q.left().length === q.left('unknown', 'find', 'show', 'asks', 'claim', 'payer').length && q.has('find', 'show');
  const isName = ({ typed }: Term) => typed.length > 2 && /^\p{Lu}\p{Ll}/u.test(typed);
  return isRun && words.length <= MAX_NAME_WORDS && (isLabelled || (isLookUp && words.every(isName))) ? words : [];
}

/** A long number that nothing calls an identifier is a claim's: many payers' look like a phone or an account. */
function isIdentifier(question: string, { typed, sense }: Term): boolean {
  const isLabelled = /aadhaa?r|abha|mob|phone|a\/c|account|card|@/i.test(question);
  return (sense === 'code' || isLabelled) && !typed.toUpperCase().startsWith('IP') && !redact(question).includes(typed);
}

function requestIn(q: Question, question: string, desk: Desk): Request {
  if (q.has('outOfReach') || q.terms[0]?.lower === 'approve') return CANNOT;
  const number = numberIn(q);
  const reference = q.beside(number, -1, 'reference');
  if (number && !reference && isIdentifier(question, number)) return CANNOT;
  const isReport = !q.has('asks', 'show', 'find', 'count', 'claims') && q.has('sent');
  const claimNumber = reference && isReport ? undefined : number?.typed;
  if (claimNumber) q.use(number);
  const book = (search?: string): Request => {
    const asked = q.has('supposes') ? null : readBookQuestion(q, desk, search);
    return asked ? { intent: 'book', ...asked } : CANNOT;
  };

  const name = claimNumber ? [] : nameIn(q);
  if (name.length > 0) {
    q.use(...name, ...q.left('named', 'find'));
    return book(name.map(({ typed }) => typed.replace(/['’]s$/, '')).join(' '));
  }
  if (
    claimNumber &&
    (reference || (q.has('asks', 'money', 'owed') && q.has('money', 'owed', 'tax') && !q.has('won', 'partial', 'full')))
  ) {
    q.take('reference', 'label', 'find');
    q.use(...q.left('below').filter(({ lower }) => lower === 'under'));
    return book(claimNumber);
  }
  if (claimNumber) return aboutOneClaim(q, claimNumber, desk) ?? CANNOT;

  const isThis = q.left('thisClaim').some((term) => !q.beside(term, 1, 'unit'));
  const isPlural = q
    .left('query', 'denied', 'stage', 'payment', 'appeals', 'short')
    .some(({ lower }) => lower.endsWith('s'));
  const isAwaited = q.has('stage') && q.has('not', 'aside', 'pending');
  const isOfMany = !isThis && (isPlural || isAwaited || q.has(...OF_MANY, ...OF_A_KIND));
  const isOfAppeals = q.has('appeal', 'appeals');
  const hasResult =
    (q.has('won', 'lost', 'recovered') && !q.has('short', 'owed', 'escalate')) ||
    (isOfAppeals && q.has('denied', 'partial') && !q.has('not', 'pending', 'due', 'escalate', 'needs', 'unsent'));
  const isOfHistory =
    q.left('history').some((term) => !q.beside(term, 1, 'number', 'unit')) || (q.has('won') && q.has('before'));
  const asksHow =
    !isThis && q.has('reason', 'diagnosisGroup') && (q.has('how') || (q.has('asks') && q.has('draft', 'contest')));
  if (isOfHistory || asksHow || (hasResult && (isOfMany || (q.has('money') && !isThis && !q.has('sum', 'number')))))
    return aboutAppeals(q, desk);

  const isOfPapers =
    q.has('papers') ||
    (q.has('document') && !q.has('denied')) ||
    q.left('needs').some(({ lower }) => lower !== 'should');
  const isOfWork =
    q.has('owed', 'tax', 'short', 'ageing', 'each', 'escalate', 'payment', 'money') ||
    (q.has('denied') && q.has('appeal') && !q.has('papers')) ||
    q.has('count', 'chase', 'query', 'due', 'reply', 'draft', 'contest', 'letter', 'not', 'pending', 'blocked');
  const isOfFiles = q.has('claims') && q.has('sent', 'unsent', 'appeal', 'appeals', 'reply') && !q.has('papers');
  if (isOfPapers && !isOfWork && !isOfFiles && (q.has('asks', 'papers') || !isOfAppeals)) return whatIsNeeded(q);

  const hasWish =
    q.has('draft', 'contest', 'blocked') && !q.has('claims', 'count', 'money', 'most', 'each', 'owed', 'ageing', 'tax');
  const isOfBook =
    isOfMany ||
    (!isThis &&
      (q.has('due', 'overdue', 'late', 'pending', 'mine', 'who') || (q.has('money') && !q.has('sum', 'number'))));
  if (hasWish || !isOfBook) {
    const isOfThis =
      hasWish ||
      isThis ||
      !q.has('asks', 'show') ||
      q.has('appeal', 'letter', 'find') ||
      q.terms.some(({ lead }) => lead.includes('the'));
    const one = isOfThis && aboutOneClaim(q, undefined, desk);
    if (one) return one;
    if (isThis || hasWish || q.has('order')) return CANNOT;
  }
  // "Star dengue" alone asks what wins.
  const isKindAlone =
    q.has('payer') &&
    q.has('diagnosisGroup', 'reason') &&
    q.left().length === q.left(...OF_A_KIND, 'ofIllness', 'asks').length;
  return isKindAlone ? aboutAppeals(q, desk) : book();
}

function read(terms: Term[], question: string, desk: Desk): Understood {
  // Reading changes a term's sense, and the same terms may be read twice.
  const q = new Question(terms.map((term) => ({ ...term })));
  const request = requestIn(q, question, desk);
  const unused = request.intent === 'cannot' ? q.left('unknown', 'outOfReach') : q.left();
  return { ...request, unused: unused.map(({ typed }) => typed) };
}

const isWhole = ({ intent, unused }: Understood) => intent !== 'cannot' && unused.length === 0;

/** What a person wants, from their own words. Every word is used, is harmless, or is given back. */
export function understand(text: string, desk: Desk): Understood {
  const question = text.slice(0, MAX_REQUEST_LENGTH);
  const terms = termsOf(question, desk);
  const whole = read(terms, question, desk);
  const parted = withoutAside(question, terms);
  if (!parted || (isWhole(whole) && !parted.misleads)) return whole;
  const rest = read(parted.rest, question, desk);
  // Nothing is recorded on a part of what was said.
  const isChange = rest.intent === 'mark_sent' || rest.intent === 'record_outcome';
  return isWhole(rest) && !isChange ? { ...rest, aside: parted.aside } : whole;
}
