import type { Question } from './question';
import type { Sense } from './term';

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
      word.sense = word.lower.startsWith('ba') && word.typed.endsWith('ki') ? 'pending' : 'owed';
  for (const word of q.left('due'))
    if (q.beside(word, 1, 'payer', 'tpa', 'payers')?.lead.includes('from')) word.sense = 'owed';
  for (const approval of q.left('approved', 'stage').filter(({ lower }) => !lower.endsWith('ed'))) {
    // An approval that is received is no payment, and one "for discharge" is the final one.
    if (q.beside(approval, 1, 'paid')?.lower.includes('pa') === false) q.use(q.beside(approval, 1));
    const step = q
      .left('discharged', 'admitted')
      .find((one) => one.lead.includes('for') || approval.lead.includes('ke liye'));
    if (step && approval.sense === 'approved')
      Object.assign(step, { sense: 'stage', value: step.sense === 'admitted' ? 'preauth' : 'discharge' });
  }
  for (const word of q.left('stuck', 'pending')) {
    if (q.beside(word, 1, 'discharged')?.lead.includes('at')) word.sense = 'pending';
    if (q.has('discharged') && q.beside(word, -1, 'claim')?.lower === 'file') word.sense = 'unsent';
  }
  // In "final approval not received" it is the approval that has not come, and no money.
  for (const not of q.has('stage') && !q.has('money', 'payment') ? q.left('not') : []) {
    const verb = q.beside(not, 1, 'paid');
    q.use(verb);
    if (verb) not.sense = 'pending';
  }
  for (const word of q.left('not', 'pending')) {
    // In "reply not received" it is the reply that has not come, and no money.
    if (word.sense === 'not' && q.beside(word, -1, 'reply', 'approved')?.lower.endsWith('ed') === false)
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
    const isDone = word.sense === 'pending' && step?.lower.endsWith('ed') && step === q.beside(word, -1);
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
