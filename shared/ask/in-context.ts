import { findReasons } from '../vocabulary/find-reasons';
import { MAX_PHRASE_WORDS, type Sense, type Term } from './term';

const OF_A_REFUSAL: Sense[] = ['denied', 'cut', 'won', 'lost', 'history', 'appeal', 'appeals'];
const NOT_OF_A_GROUND: Sense[] = [
  ...OF_A_REFUSAL,
  'payer',
  'tpa',
  'owner',
  'diagnosisGroup',
  'reason',
  'month',
  'date',
  'sum',
];

/** Beside a refusal, a ground may be told in the payer's own words, such as "admission not required". */
function withGround(terms: Term[], question: string): Term[] {
  if (!terms.some(({ sense }) => OF_A_REFUSAL.includes(sense))) return terms;
  for (let size = 2; size <= MAX_PHRASE_WORDS; size++)
    for (const [at, { start, lead }] of terms.entries()) {
      const run = terms.slice(at, at + size);
      const end = run[size - 1]?.end;
      if (!end || run.some(({ sense }) => NOT_OF_A_GROUND.includes(sense))) continue;
      const typed = question.slice(start, end);
      const value = findReasons(typed).find((reason) => reason !== 'other');
      const isWhole = value && run.every((term) => !findReasons(term.typed).includes(value));
      if (isWhole)
        return terms.toSpliced(at, size, {
          sense: 'reason',
          value,
          start,
          end,
          typed,
          lower: typed.toLowerCase(),
          lead,
        });
    }
  return terms;
}

const OF_TIME: Sense[] = ['month', 'date', 'quarter', 'number', 'weekday', 'yesterday', 'unit'];
const OF_OTHER_MONEY: Sense[] = [
  'owed',
  'pending',
  'stuck',
  'short',
  'tax',
  'unsent',
  'billed',
  'approved',
  'denied',
  'not',
  'won',
  'due',
];

const WANTS = ['wants', 'needs', 'asking', 'asked', 'asks'];
const MAX_ASKER_WORDS = 4;

/** What a word means, where that depends on the terms before it or on the rest of the question. */
function meaningOf(term: Term, before: Term[], all: Term[]): Partial<Term> {
  const [last, next] = [before.at(-1)?.sense ?? 'harmless', all[all.indexOf(term) + 1]?.sense];
  const has = (...senses: Sense[]) => all.some(({ sense }) => senses.includes(sense));
  const or = (sense: Sense, holds: boolean) => ({ sense: holds ? sense : 'harmless' }) as const;
  const word = term.lower;
  if (term.sense === 'tillNow')
    return or('onwards', OF_TIME.includes(last) && (last !== 'unit' || before.at(-2)?.sense === 'last'));
  if (term.sense === 'came')
    return or('paid', last === 'not' || (has('money', 'payment') && !has(...OF_OTHER_MONEY, 'query', 'paid')));
  if (term.sense === 'toDo')
    return last === 'appeal' ? { sense: 'needs' } : or('pending', last === 'sent' || last === 'reply');
  if (word === 'do' && (next === 'unit' || next === 'hours')) return { sense: 'number', value: '2' };
  if (word === 'kitni' && next && ['claim', 'claims', 'query', 'stage', 'appeal', 'appeals'].includes(next))
    return { sense: 'count' };
  if (word === 'without' && (next === 'payer' || next === 'tpa')) return { sense: 'except' };
  if (word === 'under' && next && ['payer', 'tpa', 'owner', 'stage', 'claimType'].includes(next))
    return { sense: 'harmless' };
  if (term.sense === 'unsent' && word.endsWith('go') && has('stage') && has('pending')) return { sense: 'harmless' };
  if (term.sense === 'sent' && all[all.indexOf(term) - 1]?.typed === 'for' && ['claim', 'claims'].includes(last))
    return { sense: 'unsent' };
  // Whoever wants the answer changes nothing in it: "the finance head needs", "CA is asking for".
  const wants = all.slice(0, MAX_ASKER_WORDS + 1).findIndex(({ lower }) => WANTS.includes(lower));
  const isAsker =
    wants > 0 && all.slice(0, wants).every(({ sense }) => ['unknown', 'harmless', 'asks'].includes(sense));
  if (isAsker && all.indexOf(term) < wants) return { sense: 'harmless' };
  if (last === 'not' && ['go', 'gone', 'went', 'left'].includes(word)) return { sense: 'sent' };
  // The hour of a meeting.
  if (Number.parseInt(word, 10) && all[all.indexOf(term) + 1]?.lower === 'meeting') return { sense: 'harmless' };
  if (word === 'opd' && !has(...OF_A_REFUSAL)) return { sense: 'unknown' };
  // In "1 to 15 December" the month is of both days.
  const end = all.slice(all.indexOf(term) + 1).find(({ sense }) => sense !== 'harmless' && sense !== 'upTo');
  const isDay = term.sense === 'dayOfMonth' || (term.sense === 'number' && Number(term.value) <= 31);
  const isFirstDay = isDay && end?.sense === 'date' && !['most', 'oldest', 'newest'].includes(last);
  if (isFirstDay) return { sense: 'date', value: `${end.value?.slice(0, -2)}${term.value?.padStart(2, '0')}` };
  // Tax is counted by the financial year.
  if (term.value === 'year' && word !== 'calendar year' && has('tax')) return { value: 'financialYear' };
  return {};
}

/** Settles each word's meaning. Harmless words then only lead the next term. */
export function inContext(all: Term[], question: string): Term[] {
  const terms: Term[] = [];
  let lead: string[] = [];
  for (const read of all) {
    const term = { ...read, ...meaningOf(read, terms, all) };
    if (question.charAt(term.start - 1) === '-') lead.push('to');
    if (term.sense === 'harmless') lead.push(term.lower);
    else {
      terms.push({ ...term, lead });
      lead = [];
    }
  }
  return withGround(terms, question);
}
