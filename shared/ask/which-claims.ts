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

/** What it means that a step has not happened: "not yet sent", "payment pending", "awaiting a reply". */
const UNDONE: Partial<Record<Sense, Sense>> = {
  sent: 'unsent',
  paid: 'owed',
  payment: 'owed',
  settled: 'owed',
  reply: 'unanswered',
  closed: 'open',
  approved: 'undecided',
  discharged: 'inHospital',
};

/** Joins each "not" or "pending" to its step. A "not" that finds none stays unused. */
export function joinUndone(q: Question): void {
  const steps = Object.keys(UNDONE) as Sense[];
  // "Baaki" is a balance, except beside a step. "Due from Star" is money, and no deadline.
  for (const word of q.left('owed'))
    if (q.beside(word, -1, 'sent', 'unsent', 'reply', 'query', 'stage', 'pending', 'appeal', 'needs'))
      word.sense = word.typed.toLowerCase().startsWith('ba') && word.typed.endsWith('ki') ? 'pending' : 'owed';
  for (const word of q.left('due'))
    if (q.beside(word, 1, 'payer', 'tpa', 'payers')?.lead.includes('from')) word.sense = 'owed';
  for (const approval of q.left('approved', 'stage').filter(({ typed }) => !typed.toLowerCase().endsWith('ed'))) {
    // An approval that is received is no payment, and one "for discharge" is the final one.
    if (q.beside(approval, 1, 'paid')?.typed.toLowerCase().includes('pa') === false) q.use(q.beside(approval, 1));
    const step = q
      .left('discharged', 'admitted')
      .find((one) => one.lead.includes('for') || approval.lead.includes('ke liye'));
    if (step && approval.sense === 'approved')
      Object.assign(step, { sense: 'stage', value: step.sense === 'admitted' ? 'preauth' : 'discharge' });
  }
  for (const word of q.left('stuck', 'pending')) {
    if (q.beside(word, 1, 'discharged')?.lead.includes('at')) word.sense = 'pending';
    if (q.has('discharged') && q.beside(word, -1, 'claim')?.typed.toLowerCase() === 'file') word.sense = 'unsent';
  }
  // In "final approval not received" it is the approval that has not come, and no money.
  for (const not of q.has('stage') && !q.has('money', 'payment') ? q.left('not') : []) {
    const verb = q.beside(not, 1, 'paid');
    if (verb && q.use(verb)) not.sense = 'pending';
  }
  for (const word of q.left('not', 'pending')) {
    // In "reply not received" it is the reply that has not come, and no money.
    if (word.sense === 'not' && q.beside(word, -1, 'reply', 'approved')?.typed.toLowerCase().endsWith('ed') === false)
      q.use(q.beside(word, 1, 'paid'));
    const past = q.beside(word, 1, 'payer', 'tpa', 'claim', 'claims', 'asks');
    const step =
      q.beside(word, 1, ...steps) ??
      q.beside(word, -1, ...steps) ??
      (word.sense === 'not'
        ? q.beside(past, 1, ...steps)
        : q.beside(q.beside(word, -1, 'who', 'asks'), -1, 'discharged'));
    const appeal =
      word.sense === 'not' && (q.beside(word, 1, 'appeals', 'appeal') ?? (!step && q.beside(word, -1, 'appeal')));
    // "Approved, pending" and "discharged, pending" are no steps that are awaited.
    const isDone = word.sense === 'pending' && step?.typed.toLowerCase().endsWith('ed') && step === q.beside(word, -1);
    if (appeal) word.sense = 'unsent';
    else if (step && !isDone) {
      const isForDischarge = step.sense === 'discharged' && word.sense === 'pending';
      if (isForDischarge) Object.assign(step, { sense: 'stage', value: 'discharge' });
      else {
        step.sense = UNDONE[step.sense] as Sense;
        q.use(word);
      }
    }
  }
  // A reply that is not sent is no file.
  for (const unsent of q.left('unsent'))
    if (q.has('reply', 'query') && !q.has('claims', 'claim')) unsent.sense = 'unanswered';
}

/** Whatever is paid less than was approved is paid short, however that is put. */
export function joinShort(q: Question): void {
  for (const cut of q.has('settled', 'paid', 'payment', 'afterApproval') && !q.has('tax', 'reason')
    ? q.left('cut')
    : [])
    cut.sense = 'short';
  for (const less of q.left('below', 'short', 'seKam')) {
    const isOfMoney = ['money', 'payment'].includes(q.terms[q.terms.indexOf(less) + 1]?.sense ?? '');
    const approval = q.beside(less, less.sense === 'seKam' ? -1 : isOfMoney ? 2 : 1, 'approved', 'stage');
    if (!approval || (approval.sense === 'stage' && approval.value !== 'discharge')) continue;
    less.sense = 'short';
    q.use(approval);
  }
}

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
    if (verb && q.use(verb)) partly.sense = 'partlyPaid';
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
  const isOfPeople = q.has('who') || q.terms.some(({ typed }) => typed.toLowerCase() === 'patients');
  const waits = q.left('pending').some(({ typed }) => typed.toLowerCase().startsWith('wait'));
  if (
    !stage &&
    (q.has('hours') || (waits && isOfPeople) || q.has('undecided')) &&
    !q.has('query', 'appeal', 'appeals') &&
    q.take('pending', 'undecided')
  )
    return { clocks: Object.values(AWAITED) };
  if (stage && !q.has('money', 'unsent', 'owed') && q.take('approved'))
    return { stage, statuses: ['approved', 'partly_paid'] };
  if (q.has('escalate') && q.take('not', 'needs', 'pending', 'due', 'unsent'))
    return q.use(...q.left('escalate', 'appeal', 'appeals', 'denied', 'lost')) && { clocks: ['escalation'] };
  if (q.has('appeal', 'appeals')) {
    const isAhead =
      q.has('unsent', 'due', 'overdue', 'needs') ||
      (q.has('denied') && q.has('pending') && q.has('appeal')) ||
      q.left('appeal').some(({ lead }) => lead.includes('to'));
    q.take('appeal', 'appeals');
    const statuses = statusesIn(q);
    if (isAhead)
      return (
        q.use(...q.left('unsent', 'needs', 'pending', ...(hasPeriod ? [] : (['sent'] as const)))) && {
          statuses,
          clocks: TO_APPEAL,
        }
      );
    q.take('pending', 'unanswered', 'open', 'reply', ...(hasPeriod ? [] : (['sent'] as const)));
    return { stage, statuses, state: 'appealed' };
  }
  const needsReply = !hasPayer && !q.has('query') && (q.has('unanswered') || (q.has('reply') && q.has('needs')));
  const statuses = needsReply ? ['query' as const] : statusesIn(q);
  if (statuses?.includes('query')) q.take('pending', 'unanswered', 'open', 'raised', 'reply', 'needs');
  // A query or a denial is received too.
  if (statuses)
    q.use(
      ...q.left('paid').filter(({ typed }) => ['rec', 'aay', 'cam', 'com'].includes(typed.toLowerCase().slice(0, 3))),
    );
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
