import { HOUR_CLOCKS } from '../claims/work/clocks';
import type { BookQuestion, Dated } from './book-question';
import { type Bounds, paiseBoundIn, timeBoundIn } from './bounds';
import { joinShort, joinUndone } from './join-words';
import { periodIn } from './periods';
import type { Question } from './question';
import { groupOf, rankOf } from './ranks';
import type { Desk } from './request';
import type { Sense, Term } from './term';
import { moneyOfClaims, stepOfClaims, whoseClaims } from './which-claims';

const DAYS_OF: Partial<Record<Sense, Dated>> = { admitted: 'admitted', discharged: 'discharged', sent: 'filed' };

/** Whose deadline, if the question is about one. */
function deadlineOf(q: Question, { money, state, statuses, clocks }: BookQuestion): BookQuestion {
  const isPayers =
    money === 'owed' || state === 'appealed' || state === 'with_payer' || (clocks?.length === 1 && !money);
  const isOfPayer = q.has('payers', 'tpas') && !money && !statuses;
  if (
    q.has('late', 'overdue') &&
    (isPayers || isOfPayer || (q.has('late') && !money && !state && !statuses && !clocks && !q.has('mine')))
  ) {
    q.take('late', 'overdue', 'reply', 'due', 'limit');
    return { show: 'payer_late' };
  }
  if (q.take('overdue', 'late')) {
    q.take('due', 'pending');
    return { show: 'due', isOverdue: true };
  }
  // Beside a wait in hours, "TAT" only names it.
  if (clocks && q.has('hours')) q.take('due');
  if (q.take('due')) {
    q.take('pending');
    return { show: 'due' };
  }
  if (q.take('closed')) return { show: 'closed' };
  return q.take('open', 'pending') ? { show: 'open' } : {};
}

/** Which of a claim's days a period is about, when no word beside it says. `null` if the register has no such day. */
function dayMeant({ show, sum, money, state, statuses, stage, clocks }: BookQuestion): Dated | null {
  if (show === 'due') return 'due';
  if (money === 'writtenOff') return null;
  if (sum === 'received' || sum === 'tax' || money === 'short' || state === 'settled') return 'paid';
  if (statuses && state !== 'appealed') return 'decided';
  const isOfStep =
    state === 'appealed' || sum === 'approved' || stage || clocks || show === 'closed' || show === 'payer_late';
  return isOfStep ? null : 'discharged';
}

function withDays(q: Question, asked: BookQuestion, today: string): BookQuestion {
  const period = periodIn(q, today, asked.show === 'due');
  // The only sending that the register dates is the file's.
  const isOfFile =
    asked.money !== 'unsent' &&
    !asked.stage &&
    !asked.clocks &&
    !asked.statuses?.includes('query') &&
    asked.state !== 'appealed';
  const steps = q.left(...(Object.keys(DAYS_OF) as Sense[])).filter(({ sense }) => isOfFile || sense !== 'sent');
  const at = q.terms.indexOf(period?.terms.find(Boolean) ?? (q.terms[0] as never));
  const away = (step: (typeof steps)[number]) => Math.abs(q.terms.indexOf(step) - at);
  const nearest = period && steps.toSorted((one, other) => away(one) - away(other))[0];
  const dated: NonNullable<BookQuestion['dated']> = {};
  for (const step of steps) {
    // Whatever is owed is of a patient who has gone home.
    if (step === nearest || step.sense === 'sent' || !(asked.money || asked.days))
      dated[DAYS_OF[step.sense] as Dated] = {};
    q.use(step);
  }
  if (asked.sum === 'received' || asked.sum === 'tax') dated.paid = {};
  let { show } = asked;
  if (period) {
    const { terms, ...days } = period;
    const isToday = days.to === today && (days.from ?? today) === today;
    // What was owed on a past day is not what is owed now for that day's discharges.
    const isAsOf =
      asked.money === 'owed' && (days.from === days.to || !days.from || q.terms.some(({ lower }) => lower === 'was'));
    const of = nearest ? DAYS_OF[nearest.sense] : isAsOf ? null : dayMeant(asked);
    const isStanding =
      !nearest &&
      (asked.money
        ? !['short', 'writtenOff'].includes(asked.money)
        : show || asked.clocks || asked.state === 'appealed');
    if (isToday && isStanding) {
      // "Pending today" is what is due. "Owed today" is just what is owed.
      if (show === 'open' && !asked.money && !asked.state && !asked.statuses) show = 'due';
      q.use(...terms);
    } else if (of && !q.has('due') && (of === 'due' || (days.from ?? today) <= today)) {
      dated[of] = days;
      q.use(...terms);
    }
  }
  return { ...asked, show, dated: Object.keys(dated).length > 0 ? dated : undefined };
}

/** Words that only say again what a reading already holds, as "approved" and "stuck" do of money that is owed. */
function impliedBy({
  owner,
  by,
  dated,
  money,
  sum,
  show,
  state,
  statuses,
  clocks,
  days,
  diagnosisGroups,
  reasons,
}: BookQuestion): Sense[] {
  const implied: [unknown, Sense[]][] = [
    [money === 'owed' || money === 'unsent', ['approved', 'blocked', 'needs', 'recovered', 'open']],
    [money === 'unsent', ['papers', 'hardCopy', 'sent']],
    [money === 'short', ['paid', 'settled', 'cut', 'approved', 'lost', 'between', 'full']],
    [money === 'chase' || show === 'due', ['needs']],
    [sum === 'received' || sum === 'tax', ['paid', 'settled', 'payment', 'reference']],
    [clocks, ['limit', 'stuck', 'needs', 'reply', 'approved', 'pending', 'raised']],
    [statuses?.includes('query'), ['stuck', 'unanswered']],
    [state ?? statuses, ['atStage']],
    [days, ['days']],
    [owner ?? by, ['owners']],
    [dated ?? statuses?.includes('query'), ['fresh']],
    [by, ['how']],
    [money ?? by ?? sum, ['draft']],
    [money, ['afterApproval']],
    [statuses, ['letter']],
    [diagnosisGroups ?? reasons, ['ofIllness']],
  ];
  return implied.flatMap(([holds, senses]) => (holds ? senses : []));
}

/** Whether a question that names no money asks for a sum all the same. */
function impliesMoney(q: Question, isCounted: boolean, today: string): boolean {
  // "Total pending" and "total bill" are sums, and "total pending cases" is a count.
  const totalled = q.terms.find(({ lead }) => lead.includes('total'));
  const isTotal = !isCounted && totalled && (totalled.typed.startsWith('bill') || !q.has('claims'));
  // What is "due" or "pending" in rupees, or for months, is money.
  const isDue = q.left('due', 'overdue').some(({ lower }) => lower.endsWith('due')) && !periodIn(q, today, true);
  const isSized =
    (q.has('pending') && (Boolean(paiseBoundIn(q)) || (q.has('most') && !q.has('payers', 'tpas', 'owners', 'who')))) ||
    (isDue && Boolean(paiseBoundIn(q) ?? timeBoundIn(q, 'unit') ?? (q.has('most') && q.has('payers', 'tpas'))));
  return Boolean(isTotal) || isSized;
}

/** The register has what payers owe the hospital, and not what it or its patients owe. */
function giveBackOthersDebts(q: Question): void {
  for (const [at, verb] of q.terms.entries()) {
    const isOthers = verb.lead.includes('we') || ['patient', 'patients'].includes(q.terms[at - 1]?.lower ?? '');
    const lastWord = verb.lower.split(' ').findLast((word) => word !== 'us') ?? '';
    if (isOthers && ['owe', 'owes', 'pay'].includes(lastWord)) q.giveBack(verb);
  }
}

function addWaits(q: Question, asked: BookQuestion, days?: Bounds): void {
  // The register counts days from discharge, and not from a query, an appeal, a dispatch or a deadline.
  const isOfOtherWait =
    asked.statuses?.includes('query') ||
    asked.state === 'appealed' ||
    (asked.clocks && !asked.clocks.includes('appeal')) ||
    q.has('sent') ||
    asked.show === 'due';
  if (days && (!isOfOtherWait || q.has('days', 'discharged'))) {
    asked.days = { min: days.min, max: days.max };
    q.use(...days.terms, ...q.left('days', 'ago', 'since', 'ageing'));
  }
  const minutes = asked.clocks?.every((clock) => HOUR_CLOCKS.includes(clock)) && timeBoundIn(q, 'hours');
  if (minutes) {
    asked.minutes = { min: minutes.min, max: minutes.max };
    q.use(...minutes.terms, ...q.left('limit', 'since'));
  }
}

function addAmount(q: Question, asked: BookQuestion, paise?: Bounds): void {
  const isOfApproved = asked.sum === 'approved' || asked.sum === 'tax';
  if (paise || isOfApproved) {
    const earlier = q.terms.slice(0, paise ? q.terms.indexOf(paise.terms.find(Boolean) as Term) : 0);
    const subject = earlier.findLast(({ sense }) => sense !== 'money' && sense !== 'asks');
    const isOfBill = q.take('billed') || subject?.lower === 'bill';
    const of = isOfBill ? 'billed' : subject?.sense === 'approved' ? 'approved' : (asked.sum ?? 'billed');
    asked.amount = paise ? { of, min: paise.min, max: paise.max } : { of, min: 1 };
    q.use(...(paise?.terms ?? []));
  }
}

/** Takes the words that add nothing to the reading. */
function takeRestatements(q: Question, asked: BookQuestion): void {
  q.take('asks', 'show', 'payers', 'tpas', 'who', ...impliedBy(asked));
  q.use(...q.left('why').filter(({ lower }) => asked.reasons && lower === 'reason'));
  q.use(
    ...q
      .left('find')
      .filter(({ lower }) =>
        ['find', 'search', 'status', 'position', 'where', 'stand', 'stands', 'standing'].includes(lower),
      ),
  );
  // "Need the outstanding report" asks for nothing more.
  q.use(
    ...q.left('needs', 'papers').filter((term) => term === q.terms[0] || ['report', 'chahiye'].includes(term.lower)),
  );
}

/** A question of the register. `null` if nothing in it speaks of claims. */
export function readBookQuestion(q: Question, desk: Desk, search?: string): BookQuestion | null {
  joinUndone(q);
  joinShort(q);
  for (const age of q.left('ageing')) if (q.beside(age, -1, 'ordered')) age.sense = 'oldest';
  const before = q.left().length;
  const isCounted = q.take('count');
  // "Our money with Star" is what Star owes, where "the value of its claims" is what was billed.
  const cash = q.left('money').find(({ lower }) => ['money', 'paisa', 'paise', 'how much', 'kitna'].includes(lower));
  const isOfMoney = impliesMoney(q, isCounted, desk.today) || q.has('money', 'payment');
  q.take('money');
  const isOfClaims = q.take('claims', 'claim') || isCounted;
  const [days, paise] = [timeBoundIn(q, 'unit'), paiseBoundIn(q)];
  const by = groupOf(q, days !== undefined);
  const hasPeriod = periodIn(q, desk.today) !== undefined;
  const step = stepOfClaims(q, hasPeriod);
  const money = moneyOfClaims(q, step, isOfMoney, hasPeriod);
  if (
    cash &&
    money.sum === 'billed' &&
    !q.terms.some(({ sense, lower }) => sense === 'billed' || lower === 'bill') &&
    !(step.statuses ?? step.clocks ?? step.stage ?? step.state)
  ) {
    if (hasPeriod) q.giveBack(cash);
    else Object.assign(money, { money: 'owed', sum: 'owed' });
  }
  giveBackOthersDebts(q);
  // An age says how overdue the money is.
  if (days && money.money === 'owed') q.take('overdue', 'late', 'due');
  let asked: BookQuestion = { ...step, ...money, by, search };
  if ((by === 'age' || (days && q.has('ageing'))) && !asked.money && !asked.state && !asked.statuses)
    Object.assign(asked, { money: 'owed', sum: 'owed' });
  // Whatever is owed has had its final approval, wherever it stands now.
  if (asked.money && asked.stage === 'discharge' && !q.terms.some(({ sense }) => sense === 'atStage'))
    asked.stage = undefined;
  Object.assign(asked, deadlineOf(q, asked));
  const isOfStays = q.has('admitted', 'discharged', 'mine', 'owner');
  if (!search && !isOfMoney && !isOfClaims && !isOfStays && !paise && !asked.money && q.left().length === before)
    return null;
  Object.assign(asked, whoseClaims(q, desk));

  addWaits(q, asked, days);
  asked = withDays(q, asked, desk.today);
  addAmount(q, asked, paise);
  const isRanked = q.has('most', 'least');
  Object.assign(asked, rankOf(q, asked));
  if (asked.limit === undefined && (asked.payers ?? []).length > 1 && isOfMoney) asked.by ??= 'payer';
  // Claims are ranked by their number, unless the question is of money.
  if (by && (isCounted || (isOfClaims && isRanked)) && !isOfMoney) asked.sum = undefined;

  takeRestatements(q, asked);
  return asked;
}
