import { NO_TPA } from '../claims/book/book-line';
import { isStayRequest, type StayRequest } from '../claims/life/case-event';
import { type ClockId, HOUR_CLOCKS } from '../claims/work/clocks';
import { NOBODY } from '../claims/work/work-item';
import type { MessageStage, Status } from '../vocabulary/claim-terms';
import type { BookQuestion, Sum } from './book-question';
import type { Question } from './question';
import type { Desk } from './request';
import type { Sense, Term } from './term';

const AWAITED = { preauth: 'preauth', enhancement: 'enhancement', discharge: 'final_authorisation' } as const;
const TO_APPEAL: ClockId[] = ['appeal', 'stay_refusal', 'reimbursement_filing'];

const BEFORE_A_PAYER = ['from', 'of', 'with', 'through', 'thru', 'via', 'the'];

/** The insurers or TPAs after "other than", or before "ke alawa". */
function exceptedIn(q: Question, sense: 'payer' | 'tpa'): Term[] {
  const word = q
    .left('except', 'not', 'exceptThat')
    .find((one) => q.beside(one, one.sense === 'exceptThat' ? -1 : 1, sense));
  const step = word?.sense === 'exceptThat' ? -1 : 1;
  const run: Term[] = [];
  for (let next = q.beside(word, step, sense); next; next = q.beside(next, step, sense, 'or')) run.push(next);
  // "Has not Star…" excepts nobody.
  const lead = run[0]?.lead ?? [];
  const isExcepting = lead.length > 0 ? lead.every((one) => BEFORE_A_PAYER.includes(one)) : word?.lead.includes('but');
  if (word?.sense === 'not' && !isExcepting) return [];
  q.use(word);
  return run.filter((term) => term.sense === sense);
}

/** Whose claims, and of what kind. */
export function whoseClaims(q: Question, { me }: Desk): BookQuestion {
  // "Star and Medi Assist" is either, which the filters cannot say. "Star through Medi Assist" is both.
  const isEither =
    q.has('payer') &&
    q.has('tpa') &&
    q
      .left('payer', 'tpa')
      .some((term) => term.lead.includes('and') && q.beside(term, -1, term.sense === 'tpa' ? 'payer' : 'tpa'));
  return {
    exceptPayers: q.values('payer', exceptedIn(q, 'payer')),
    exceptTpas: q.values('tpa', exceptedIn(q, 'tpa')),
    payers: q.values('payer'),
    tpas: isEither ? undefined : q.values('tpa'),
    tpa: q.take('noTpa') ? NO_TPA : undefined,
    owner: q.value('owner') ?? (q.take('nobody') ? NOBODY : q.take('mine') ? me : undefined),
    claimType: q.value('claimType'),
    diagnosisGroups: q.values('diagnosisGroup'),
    reasons: q.values('reason'),
  };
}

const STATUS_OF: Partial<Record<Sense, Status>> = {
  query: 'query',
  denied: 'denied',
  partlyPaid: 'partly_paid',
  short: 'partly_paid',
};

/** "Short paid" alone is a sum withheld at settlement, but "denied or short paid" is either status. */
function statusesIn(q: Question): Status[] | undefined {
  for (const partly of q.left('partial')) {
    const verb = q.beside(partly, 1, 'paid', 'approved', 'settled', 'payment');
    q.use(verb);
    if (verb) partly.sense = 'partlyPaid';
  }
  if (q.has('reason') && !q.has('short'))
    for (const cut of q.left('cut')) cut.sense = q.has('money') ? 'cut' : 'partlyPaid';
  const terms = q.left('query', 'denied', 'partlyPaid', ...(q.has('query', 'denied') ? (['short'] as const) : []));
  for (const term of terms) term.value = STATUS_OF[term.sense];
  return q.values('denied', terms);
}

/** The step at which the claims stand. A second one stays unused. */
export function stepOfClaims(q: Question, hasPeriod: boolean): BookQuestion {
  const stage = q.value<MessageStage>('stage');
  const hasPayer = q.left('payers', 'tpas').find((noun) => noun.lead.includes('with') || q.beside(noun, -1, 'pending'));
  const isAwaited =
    isStayRequest(stage ?? null) &&
    !q.has('query', 'denied') &&
    (q.take('pending', 'undecided') ||
      (stage !== 'discharge' && !q.has('atStage') && q.take('open')) ||
      q.has('late', 'overdue', 'hours', 'unanswered', 'stuck', 'aside') ||
      hasPayer);
  if (stage) q.take('atStage');
  if (isAwaited) {
    q.take('approved', 'unanswered', 'aside', 'inHospital', ...(hasPeriod ? [] : (['sent'] as const)));
    return { clocks: [AWAITED[stage as StayRequest]] };
  }
  const isOfPeople = q.has('who') || q.terms.some(({ lower }) => lower === 'patients');
  const waits = q.left('pending').some(({ lower }) => lower.startsWith('wait'));
  if (
    !stage &&
    (q.has('hours') || (waits && isOfPeople) || q.has('undecided')) &&
    !q.has('query', 'appeal', 'appeals') &&
    q.take('pending', 'undecided')
  )
    return { clocks: Object.values(AWAITED) };
  if (stage && !q.has('money', 'unsent', 'owed') && q.take('approved'))
    return { stage, statuses: ['approved', 'partly_paid'] };
  if (q.has('escalate') && q.take('not', 'needs', 'pending', 'due', 'unsent')) {
    q.take('escalate', 'appeal', 'appeals', 'denied', 'lost');
    return { clocks: ['escalation'] };
  }
  if (q.has('appeal', 'appeals')) {
    const isAhead =
      q.has('unsent', 'due', 'overdue', 'needs') ||
      (q.has('denied') && q.has('pending') && q.has('appeal')) ||
      q.left('appeal').some(({ lead }) => lead.includes('to'));
    q.take('appeal', 'appeals');
    const statuses = statusesIn(q);
    if (isAhead) {
      q.take('unsent', 'needs', 'pending', ...(hasPeriod ? [] : (['sent'] as const)));
      return { statuses, clocks: TO_APPEAL };
    }
    q.take('pending', 'unanswered', 'open', 'reply', ...(hasPeriod ? [] : (['sent'] as const)));
    return { stage, statuses, state: 'appealed' };
  }
  const needsReply = !hasPayer && !q.has('query') && (q.has('unanswered') || (q.has('reply') && q.has('needs')));
  const statuses = needsReply ? ['query' as const] : statusesIn(q);
  if (statuses?.includes('query')) q.take('pending', 'unanswered', 'open', 'raised', 'reply', 'needs');
  // A query or a denial is received too.
  if (statuses)
    q.use(...q.left('paid').filter(({ lower }) => ['rec', 'aay', 'cam', 'com'].includes(lower.slice(0, 3))));
  if (statuses) return { stage, statuses };
  if (q.take('inHospital') || (!hasPeriod && q.has('admitted'))) {
    if (!hasPeriod) q.take('admitted');
    return { stage, clocks: [...HOUR_CLOCKS, 'stay'] };
  }
  if (hasPayer && !q.has('money', 'owed', 'late', 'overdue', 'short', 'disputed', 'unsent', 'paid', 'tax', 'due')) {
    q.take('pending', 'stuck');
    q.use(hasPayer);
    return { stage, state: 'with_payer' };
  }
  return { stage };
}

const OWN_SUMS: Partial<Record<Sense, Sum>> = { tax: 'tax', billed: 'billed', paid: 'received', approved: 'approved' };

/** Which money is meant: the register's filter for it, and the column to add up. */
export function moneyOfClaims(
  q: Question,
  { state, statuses, clocks }: BookQuestion,
  isOfMoney: boolean,
  hasPeriod: boolean,
): BookQuestion {
  const isAtStep = Boolean(state ?? statuses ?? clocks);
  const isLatePayment = q.has('payment', 'paid', 'settled') && q.has('late', 'overdue');
  // While a patient waits, nothing is owed yet.
  if (clocks?.every((clock) => HOUR_CLOCKS.includes(clock))) return { sum: isOfMoney ? 'billed' : undefined };
  if (q.has('tax')) q.take('stuck');
  const isOwed =
    q.has('owed') ||
    isLatePayment ||
    (!isAtStep && q.has('stuck', 'blocked') && (isOfMoney || q.has('stuck'))) ||
    (isOfMoney && !isAtStep && q.has('pending', 'due', 'stuck', 'overdue'));
  const money =
    (['unsent', 'short', 'disputed', 'writtenOff', 'chase'] as const).find((sense) => q.take(sense)) ??
    (isOwed ? 'owed' : undefined);
  if (money) {
    q.take('pending', 'stuck', 'payment');
    if (money !== 'disputed' && money !== 'writtenOff') q.take('owed');
    if (isLatePayment) q.take('paid', 'settled');
    if (money === 'owed' && !q.has('today', 'tomorrow', 'unit', 'date', 'weekday')) q.take('due');
    const sum = money === 'unsent' || money === 'chase' ? 'owed' : money;
    return { money, sum: money === 'unsent' && q.take('billed') ? 'billed' : sum };
  }
  const own = (Object.keys(OWN_SUMS) as Sense[]).find((sense) => q.take(sense));
  if (own === 'tax') q.take('cut', 'paid');
  if (own) {
    q.take('payment');
    return { sum: OWN_SUMS[own] };
  }
  const isCounted = q.terms.some(({ sense }) => sense === 'count');
  if (!isAtStep && !isOfMoney && (!hasPeriod || isCounted || q.has('full')) && q.take('settled')) {
    q.take('full');
    return { state: 'settled' };
  }
  if (!isAtStep && q.take('settled', 'payment')) return { sum: 'received' };
  q.take('stuck');
  const worth = state === 'appealed' ? 'disputed' : statuses?.includes('partly_paid') ? 'refused' : 'billed';
  return { sum: isOfMoney ? worth : undefined };
}
