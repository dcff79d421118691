import { spanOf } from '../../../documents/facts/plain-sentences';
import { phrases } from '../../../text/phrases';
import type { Span } from '../../../text/spans';
import { DIAGNOSIS_GROUPS, findDiagnosisGroup } from '../../../vocabulary/diagnoses';
import { tellingWordsOf } from '../../arguing/telling-words';
import { groundOf } from '../../grounds/grounds';
import { concedes } from '../../letter/opening';
import type { Assertions } from '../assertions';
import { matchingWins } from '../matching-wins';
import { mainArguments } from '../reading/arguments-made';
import { isKeywordList } from '../reading/keyword-list';
import { isPlea } from '../reading/pleas';
import type { Brief, Finding } from '../review';

/** An argument that no pattern knows must bring at least this many telling words of its own. */
const MIN_FRESH_WORDS = 7;
const MIN_FRESH_WORDS_OF_A_WIN = 4;

const MIN_LONG_LETTER = 600;
/** A line of a letter's head or foot ends in no stop. */
const IS_ADDRESS = /^[^:]{0,100}[^.!?;)"”]$/;
const IS_HEADING = /^(?:sub(?:ject)?|ref?|patient|claim)\b[^:]{0,12}:/i;

const ASKS_FOR_MONEY = phrases('(?:release|sanction|pay(?:ment)?|settle|remit|reimburse|approve) ~ (?:rs|inr)');

const GIVES_A_REASON = 0.5;

const IN_PASSING = phrases(
  'ruled? out|suspect*|negative|not|no|like|aspiration|secondary|complicat*|developed|known|history|risk|old|previous',
);

/** Whether the draft argues the need to admit for an illness that this patient does not have. */
function otherIllness({ ownCase }: Assertions, { diagnosisGroup, reason }: Brief): string | null {
  if (!groundOf(reason).isTiedToIllness || !diagnosisGroup || diagnosisGroup === 'other') return null;
  const clauses = ownCase.flatMap(({ text }) => text.split(/[,;]| with /));
  const named = clauses.map(findDiagnosisGroup);
  const other = named.find(
    (group, index) => group && !DIAGNOSIS_GROUPS[group].isCompanion && !IN_PASSING.test(clauses[index] ?? ''),
  );
  return other && !named.includes(diagnosisGroup) ? DIAGNOSIS_GROUPS[other].name : null;
}

/** Whether there is an argument here that the catalogue does not know: on the subject, and more than a plea or an echo. */
function arguesAfresh(assertions: Assertions, brief: Brief): boolean {
  const { ownCase, denial, points } = assertions;
  const reasoning = ownCase.filter(({ text }) => !isPlea(text));
  const theirs = tellingWordsOf(denial);
  const fresh = [...tellingWordsOf(reasoning)].filter((stem) => !theirs.has(stem));
  const isOnSubject =
    reasoning.some(({ text }) => groundOf(brief.reason).subject.test(text)) || points.some(({ isAbsent }) => !isAbsent);
  if (isOnSubject && fresh.length >= MIN_FRESH_WORDS) return true;
  return (
    fresh.length >= MIN_FRESH_WORDS_OF_A_WIN && matchingWins({ ...assertions, ownCase: reasoning }, brief).length > 0
  );
}

/** A long letter has fresh words however little it says, so it must bring a fact that the denial lacks, or a paper. */
function isEmptyOfFacts(
  { trace, gaps }: Assertions,
  { draft, denialText, enclosures, meaning, reason }: Brief,
): boolean {
  if (draft.length < MIN_LONG_LETTER || gaps.length > 0 || !enclosures.some(({ pages }) => pages)) return false;
  const theirs = denialText?.toLowerCase() ?? '';
  const body = trace.sentences.filter(({ text }) => !IS_HEADING.test(text) && !IS_ADDRESS.test(text));
  const facts = body.flatMap(({ text, statements }) =>
    statements.filter(
      ({ about, start, end }) =>
        about !== 'date' &&
        !theirs.includes(draft.slice(start, end).toLowerCase()) &&
        !(about === 'value' && ASKS_FOR_MONEY.test(text.toLowerCase())),
    ),
  );
  if (facts.some(({ about }) => about !== 'paper')) return false;
  if (facts.length === 0) return true;
  // A list of enclosures under a plea answers nothing, unless papers were what the payer wanted.
  const chances = reason === 'missing_documents' ? [1] : body.map(({ text }) => meaning?.rolesOf(text)?.reason ?? 1);
  return Math.max(...chances) < GIVES_A_REASON;
}

function faultOf(assertions: Assertions, brief: Brief): [message: string, span: Span | null] | null {
  const { points, otherCases, ownCase, gaps, trace } = assertions;
  const { written } = trace;
  if (isKeywordList(ownCase)) return ['This is a list of keywords, not an argument.', spanOf(ownCase)];
  const illness = otherIllness(assertions, brief);
  if (illness) return [`This argues a case of another illness: ${illness}.`, spanOf(ownCase)];
  if (isEmptyOfFacts(assertions, brief))
    return ['Nothing here is taken from the papers to answer the denial.', spanOf(written)];
  // A gap marks where the answer is yet to be written, and a letter that concedes has nothing to answer.
  if (mainArguments(points).size > 0 || gaps.length > 0 || written.some(({ text }) => concedes(text))) return null;
  const absent = points.find(({ isAbsent }) => isAbsent);
  if (absent) return ['The draft names evidence only to say that it is absent.', absent.span];
  if (otherCases.length > 0) return ["Another claim is no evidence for this patient's.", spanOf(otherCases)];
  const quotes = trace.sentences.some(({ statements }) => statements.some(({ about }) => about === 'quotation'));
  return quotes || arguesAfresh(assertions, brief) ? null : ['Nothing here answers the denial.', spanOf(written)];
}

export function checkUngrounded(assertions: Assertions, brief: Brief): Finding[] {
  const [message, span = null] = faultOf(assertions, brief) ?? [];
  return message ? [{ code: 'ungrounded', message, cure: groundOf(brief.reason).advice, span, missing: [] }] : [];
}
