import { MAX_PAGE_SIZE } from '../claims/work/work-item';
import type { BookQuestion, Group } from './book-question';
import type { Question } from './question';
import type { Sense, Term } from './term';

const GROUPED: Partial<Record<Sense, Group>> = { payers: 'payer', tpas: 'tpa', owners: 'owner', ageing: 'age' };
const WHICH = 'which what kaun kis kin kaunse kaunsa kaunsi konsa konse konsi'.split(' ');

/** "By TPA", "payer-wise", "which clerk", "who owes". Any other "payer" or "TPA" stays for a later rule. */
export function groupOf(q: Question, hasAge: boolean): Group | undefined {
  const isAgent = (noun: Term) =>
    ['ed', 'id', 'ut'].includes(
      q.beside(noun, -1, 'denied', 'approved', 'raised', 'paid', 'settled', 'cut')?.typed.slice(-2) ?? '',
    );
  const isRanked = q.has('each', 'most', 'least');
  const noun = q.left(...(Object.keys(GROUPED) as Sense[])).find((term) => {
    // Beside an age, "bucket" only names it.
    if (hasAge && term.sense === 'ageing') return false;
    const isOfName = term.sense !== 'ageing' && q.beside(term, -1, 'payer', 'tpa') && !q.beside(term, 1, 'each');
    const isAsked = WHICH.includes(q.beside(term, -1, 'asks')?.lower ?? '');
    const isBy = term.lead.at(-1) === 'by' && !isAgent(term);
    return !isOfName && (isRanked || isAsked || isBy || term.lead.includes('every') || term.sense === 'ageing');
  });
  const isBoth = noun && q.has('payers') && q.has('tpas') && (noun.sense === 'payers' || noun.sense === 'tpas');
  if (isBoth) {
    q.take('payers', 'tpas', 'each', 'or');
    return 'payer_and_tpa';
  }
  if (noun) {
    q.use(noun, ...q.left('each', 'who'));
    return GROUPED[noun.sense];
  }
  // Later in a sentence, "who" and "whose" are of the patients.
  if (
    q.left('who')[0]?.typed !== q.terms[0]?.typed ||
    !q.has('who') ||
    q.has('inHospital', 'admitted', 'discharged', 'stage')
  )
    return undefined;
  const isOfPayer = q.has('stuck', 'owed', 'paid', 'short', 'denied', 'tax', 'late', 'money', 'chase');
  return (isOfPayer || isRanked) && q.take('who') ? (isOfPayer ? 'payer' : 'owner') : undefined;
}

/** "The ten oldest", "top 5". */
export function rankOf(q: Question, { sum, by, money, show, clocks }: BookQuestion): BookQuestion {
  const [rank] = q.left('oldest', 'newest').concat(q.left('most', 'least'));
  if (by && (rank?.sense === 'oldest' || rank?.sense === 'newest')) return {};
  const ranks = q.left('oldest', 'newest', 'most', 'least');
  // "Top 3", "the 3 oldest", "which 3 insurers".
  const counted = rank ? [...ranks, ...q.terms.filter(({ sense }) => sense in GROUPED || sense === 'claims')] : [];
  const count = counted.flatMap(
    (one) => q.beside(one, -1, 'number') ?? (ranks.includes(one) ? q.beside(one, 1, 'number') : undefined) ?? [],
  )[0];
  const limit =
    Number.isInteger(Number(count?.value)) && Number(count?.value) > 0 && Number(count?.value) <= MAX_PAGE_SIZE
      ? Number(count?.value)
      : undefined;
  if (rank)
    q.use(
      rank,
      limit ? count : undefined,
      ...q.left('ordered'),
      ...ranks.filter(({ sense, lower }) => sense === rank.sense || lower === 'top'),
    );
  if (rank?.sense === 'oldest' || rank?.sense === 'newest')
    return clocks
      ? { sort: 'dueOn', descending: rank.sense === 'newest', limit }
      : { sort: 'age', descending: rank.sense === 'oldest', limit };
  if (money === 'chase' && !by) {
    q.take('ordered');
    return { sort: 'worth', descending: rank?.sense !== 'least', limit };
  }
  if (rank) return { sort: sum ?? 'billed', descending: rank.sense === 'most', limit };
  return show && show !== 'closed' ? { sort: 'dueOn' } : { sort: sum ?? 'age', descending: true };
}
