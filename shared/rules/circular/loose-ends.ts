import { diagnosesOf } from '../../claims/scope';
import { addDays, HOURS_A_DAY } from '../../text/dates';
import { near, phrases } from '../../text/phrases';
import { findPayers } from '../../vocabulary/payers';
import { CASHLESS_STAGES, stagesOf, type Terms } from '../rule';
import { marksIn } from './marks';
import { needsOf, type Read } from './read-statement';
import { isForEvery, issuedOn, REGARDLESS, titlesOf } from './setting';

/** A rule as read so far, with the clause that it comes from and the whole circular. */
interface Draft extends Omit<Terms, 'requires'> {
  provision: Read;
  reads: Read[];
}

/** A later day may be the rule's end, unless these words show it to be the day of something else. */
const OTHER_EVENT = phrases(
  'by DAY|review*|webinars?|training|workshops?|meet(?:ing)?s?|sessions?|held|comments|feedback|closed|holidays?|next|helpdesk|calls?',
);
const FOR_A_WHILE = phrases(
  'for (?:[a-z]+ ){0,4}HOURS=\\d+|HOURS=\\d+ (?:pilot|trial)|temporar*|one-time (?!code|password)\\w+|this (?:season|monsoon|winter)',
);
const MIN_PERIOD_HOURS = 28 * HOURS_A_DAY;
const KEEPS_RECORDS = phrases('retain*|preserv*|keep|records|notice');
const KIND_OF_CLAIM = /TYPE=\w+ (?:claim|case|file|STAGE|patient|admission|only|basis)|\b(?:for|only|in|to) TYPE/;
const A_SUM = /(?<!(?:DX=\w+ limit|sum insured|package|rate).*)(?:SUM=|\blakhs?\b)/;
const NAMES_STEP = phrases('(?<!we )requests?|approval|authori[sz]ation');
const NAMES_CLAIMS = phrases('claims?|cases?|admissions?|patients?|stages?');
const NARROWS = phrases(
  '(?<!^for circulation.*)(?:except|excluding|other than|only|alone|(?:limited|restricted|confined) to)',
);
const ALTERNATIVE = phrases(
  '(?<!\\b(?:not?|neither|cannot)\\b[^,]*)(?:instead|alternativ*|in (?:its )?place|in lieu|substitut*)',
);
const ALL = phrases('all|every|each|any');
const DEMANDS = phrases('must|mandatory|compulsory|required|enclos*|attach*');
const OF_A_STAY = near(/HOURS=|hours|days|weeks/, /stay|admission|hospitali|treatment/);

const isOpenToDoubt = ({ force }: Read) => force === 'covers' || force === 'unclear';

/** A sentence on what is covered that names more than the rule does. */
const widens = <Value>({ force, isLabel }: Read, said: Value[] = [], held: readonly Value[] = []) =>
  force === 'covers' && !isLabel && held.length > 0 && said.some((value) => !held.includes(value));

function namesOtherDiagnosis(read: Read, { scope, reads }: Draft): boolean {
  const named = diagnosesOf(read.scope);
  if (scope.diagnosisGroup) return widens(read, named, diagnosesOf(scope));
  if (read.scope.exceptDiagnoses && !scope.exceptDiagnoses) return true;
  return named.some((group) => !scope.exceptDiagnoses?.includes(group)) && !isForEvery('diagnosis', reads);
}

function namesOtherStage(read: Read, { scope, reads }: Draft): boolean {
  if (scope.stages) return widens(read, read.scope.stages, scope.stages);
  const isStep = read.force !== 'unclear' && !read.isLabel && NAMES_STEP.test(read.words);
  return (isStep || read.scope.stages !== undefined) && !isForEvery('stage', reads);
}

function namesType({ force, words, scope: { claimType } }: Read, { scope, reads }: Draft): boolean {
  if (!claimType || scope.claimType || stagesOf(scope).every((stage) => CASHLESS_STAGES.includes(stage))) return false;
  return (force !== 'unclear' || KIND_OF_CLAIM.test(words)) && !isForEvery('type', reads);
}

function namesSum({ force, words, scope: { minPaise, maxPaise } }: Read, { scope, reads }: Draft): boolean {
  if (scope.minPaise ?? scope.maxPaise) return false;
  const isNamed = (minPaise ?? maxPaise) !== undefined || (force === 'covers' && A_SUM.test(words));
  return isNamed && !isForEvery('sum', reads);
}

const namesPayer = ({ quote, words }: Read, { scope, reads }: Draft) =>
  !scope.payer && new Set(findPayers(quote)).size === 1 && !REGARDLESS.test(words) && !isForEvery('payer', reads);

function namesEnd({ words, bounds }: Read, { effectiveFrom, effectiveUntil, reads }: Draft): boolean {
  if (effectiveUntil) return false;
  const days = marksIn('DAY', words);
  const isLater = (day: string) => day > addDays(effectiveFrom ?? days[0] ?? day, 1) && day !== issuedOn(reads);
  if (days.some(isLater) && !OTHER_EVENT.test(words)) return true;
  const isLong = marksIn('HOURS', words).every((hours) => Number(hours) >= MIN_PERIOD_HOURS);
  return FOR_A_WHILE.test(words) && isLong && bounds.length === 0 && !KEEPS_RECORDS.test(words);
}

const namesOtherCondition = ({ force, words, hidesCondition, scope: { measures } }: Read, { scope }: Draft) =>
  force === 'covers' && ((measures !== undefined && !scope.measures) || (hidesCondition && NARROWS.test(words)));

const CONDITIONS = [
  namesOtherDiagnosis,
  namesOtherStage,
  namesType,
  namesSum,
  namesPayer,
  namesEnd,
  namesOtherCondition,
];

/** The sentences that may narrow a rule in a way that it does not show. It is left blank while there are any. */
export function looseConditions(draft: Draft, first: Read): Read[] {
  const { provision, reads, scope, effectiveFrom = '', effectiveUntil } = draft;
  const isForSome = !scope.diagnosisGroup && !scope.exceptDiagnoses && !ALL.test(provision.words);
  const illnesses = reads.filter((read) => read.scope.diagnosisGroup && read.force !== 'recounts');
  return reads.filter((read, at) => {
    const { force, words, quote, hidesCondition, period } = read;
    if (force === 'disowns' || (hidesCondition && (read === provision || read === first))) return true;
    if ((isOpenToDoubt(read) || read === provision) && CONDITIONS.some((names) => names(read, draft))) return true;
    // "Admissions after 31 May are not covered".
    if (force === 'spares') return !effectiveUntil && effectiveFrom && (period.effectiveFrom ?? '') > effectiveFrom;
    // A whole circular that asks for a paper and names no claims is about something else, such as empanelment.
    if (read === first)
      return (
        issuedOn(reads) &&
        !(scope.stages ?? scope.claimType ?? (effectiveFrom && scope.diagnosisGroup)) &&
        !NAMES_CLAIMS.test(words)
      );
    if (at > reads.indexOf(first))
      return (
        first.force === 'asks' &&
        quote !== first.quote &&
        ALTERNATIVE.test(words) &&
        marksIn('PAPER', words).some((kind) => !first.words.includes(kind.toUpperCase()))
      );
    // The title or the background may be all that says which illnesses are meant.
    if (force === 'recounts')
      return isForSome && read.scope.diagnosisGroup && !words.includes('circular') && !isForEvery('diagnosis', reads);
    return hidesCondition && illnesses.length === 1 && titlesOf(reads, first).includes(read) && illnesses[0] === read;
  });
}

/** The sentences that name a paper or a bound which no rule holds, and do not say why. */
export function looseNeeds(provisions: Read[], reads: Read[]): Read[] {
  const namedIn = (read: Read) => [...needsOf(read), ...(read.scope.measures ?? []).map(({ measure }) => measure)];
  const held = provisions.flatMap(namedIn);
  return reads.filter(
    (read, at) =>
      (isOpenToDoubt(read) || (read.force === 'recounts' && reads[at - 1]?.force === 'asks')) &&
      (namedIn(read).some((need) => !held.includes(need)) ||
        (DEMANDS.test(read.words) && (read.hidesPaper || OF_A_STAY.test(read.words)))),
  );
}
