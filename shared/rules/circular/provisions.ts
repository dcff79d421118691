import { phrases } from '../../text/phrases';
import { needsOf, type Read, sharePaper } from './read-statement';
import { isSubject, issuedOn } from './setting';

const SOUNDS_BINDING = phrases('mandatory|compulsory|required|must|shall|needs?|to satisfy');
const EASES = phrases('no longer|relax*|relief|simplif*|concession|waive*|dispens*|(?<!or )less(?! than)|fewer');
const IS_NEWS = phrases('now|instead|place');

const startOf = ({ period }: Read) => period.effectiveFrom ?? '';

/** Settles the clauses whose force depends on the rest of the circular. */
export function inContext(reads: Read[]): Read[] {
  const live = reads.filter(({ force }) => force !== 'recounts');
  const isDemand =
    live.some(startOf) &&
    live.some(({ force, words }) => ['covers', 'unclear', 'asks'].includes(force) && SOUNDS_BINDING.test(words)) &&
    !live.some(({ force, words }) => force === 'lifts' || force === 'withdraws' || EASES.test(words));
  return reads.map((read, at) => {
    // A row such as "Part A: emergency certificate" asks for its paper, if the circular is dated, binds and eases nothing.
    const isRow = read.force === 'unclear' && read.isLabel && read.words.includes(':') && !isSubject(read);
    if (isDemand && isRow && needsOf(read).length > 0) return { ...read, force: 'asks' };
    // "It is waived for maternity" is an exception to what was just brought in.
    const asked = reads.findIndex((other) => other.force === 'asks' && sharePaper(other, read));
    const isException = read.force === 'lifts' && !startOf(read) && asked >= 0 && reads.slice(asked, at).some(startOf);
    return isException ? { ...read, force: 'excuses' } : read;
  });
}

/** What stands before a withdrawal quotes the circular that is withdrawn, unless it has a first day still to come. */
function afterQuotation(reads: Read[]): Read[] {
  const withdrawn = reads.findIndex(({ force }) => force === 'withdraws');
  const asked = reads.findIndex(({ force }) => force === 'asks');
  const issued = issuedOn(reads);
  const isNew = issued && asked >= 0 && reads.slice(asked, withdrawn).some((read) => startOf(read) >= issued);
  return isNew ? reads : reads.slice(withdrawn + 1);
}

/** The provisions: the clauses that ask for something or lift it. */
export function provisionsIn(reads: Read[]): Read[] {
  const live = afterQuotation(reads);
  const changes = live.filter(
    (read) => read.force === 'asks' || read.force === 'lifts' || (read.force === 'excuses' && startOf(read)),
  );
  const [first] = changes;
  const opensByLifting = first && first.force !== 'asks' && startOf(first);
  // An undated demand only recounts the old rule if a later clause lifts it, or a dated lifting came first.
  const isOld = (read: Read, at: number) =>
    read.force === 'asks' &&
    !startOf(read) &&
    ((opensByLifting && !IS_NEWS.test(read.words)) ||
      changes.slice(at).some((later) => later.force !== 'asks' && sharePaper(later, read)));
  if (changes.some((read) => needsOf(read).length > 0 || read.hidesPaper) || live.length < reads.length)
    return changes.filter((read, at) => !isOld(read, at));
  return live.filter(({ force, scope }) => force === 'excuses' && Object.keys(scope).length > 0).slice(0, 1);
}
