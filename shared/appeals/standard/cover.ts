import { type Day, daysBetween, formatDay, HOURS_A_DAY } from '../../text/dates';
import { DAYS_A_MONTH, findDurations } from '../../text/durations';
import { sharedCount } from '../../text/likeness';
import { hasNegation, isDenied } from '../../text/negation';
import { phrases } from '../../text/phrases';
import { findAll } from '../../text/spans';
import { clausesOf, isAboutThisTreatment } from '../audit/policy-caps';
import { type AppealFile, DOCTORS_PAPERS } from '../letter/appeal-file';
import { HEALTH_CIRCULAR, INITIAL_WAIT_DAYS, LONGEST_WAIT_MONTHS, MORATORIUM_MONTHS } from '../letter/regulations';
import { said, shown } from '../letter/sentences';
import { type Asked, names } from '../passages/asked';
import { clause } from '../passages/clauses';
import { isDoctorsNote } from '../passages/paper';
import type { Passage } from '../passages/passage';
import { stemsIn, wordsOf } from '../passages/search';
import { ACCIDENT } from './examples';
import type { Standard, Working } from './standard';
import { againstUs, doubt } from './standard';

const INITIAL_WAIT = phrases('excl\\W{0,2}03|(?:30|thirty)[ -]days?|initial waiting');
const OF_PRE_EXISTING = phrases('pre-?existing|ped|excl\\W{0,2}01');
const OF_ANY_ILLNESS = stemsIn('acute chronic left right disease disorder type with severe injury condition days');
const OF_KIN = phrases('father|mother|brother|sister|family');
const OF_ANY_HOLDER = phrases('if|shall|means|will');
const WAIT = phrases('wait*|excl*\\d{0,2}');
/** Any of these may end a wait in a way that the dates do not show. */
const SHORTENS_A_WAIT = phrases(
  'ported|portab*|migrat*|credit|carried|(?:previous|earlier) (?:insurer|policy)|waive*|group',
);

/** Money is never conceded beside a sentence that may tell of an accident, even one that no typed fact has. */
const OF_AN_ACCIDENT = phrases(
  'fell(?! to)|(?:a|h/o|of|the|s) fall(?! in)|slipped|hit (?:by|him|her)|struck|rta|road traffic|collid*|collision|skid*|thrown|bitten|assault*|sustained',
);
const LONG_AGO = phrases('years? (?:ago|back)|old|healed');

const CONTINUITY = [
  'Ported from the previous insurer, continuously insured since then, with continuity credit and no break.',
];
const WAIVER = 'The waiting periods are waived, and cover applies from day one.';

function tellsOfAccident({ quote, sort }: Passage, { admittedOn }: AppealFile): boolean {
  const plain = quote.toLowerCase();
  const isRecent = (year: string) => +year >= Number(admittedOn?.slice(0, 4) ?? 0) - 1;
  return (
    (sort === 'record' || sort === 'note') &&
    findAll(OF_AN_ACCIDENT, plain).some((hit) => !isDenied(plain, hit)) &&
    !LONG_AGO.test(plain) &&
    (quote.match(/\b(?:19|20)\d\d\b/g) ?? []).every(isRecent)
  );
}

function monthsBetween(from: Day, to: Day): number {
  const months = (day: Day) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
  return months(to) - months(from) - (to.slice(8) < from.slice(8) ? 1 : 0);
}

/** Unbroken cover at admission, from its first day ever. The start of this policy year is not that. */
function coverOf(file: AppealFile) {
  const [start] = [...file.all('policy_inception'), ...file.all('covered_since')].sort((a, b) =>
    a.value.localeCompare(b.value),
  );
  if (!start || !file.admittedOn || start.value > file.admittedOn || file.denied('continuous_cover')) return null;
  const [months, days] = [monthsBetween(start.value, file.admittedOn), daysBetween(start.value, file.admittedOn)];
  const length = months > 2 ? `${months} completed months` : `${days} days`;
  return {
    start,
    months,
    days,
    sentence: shown(`Cover began on ${formatDay(start.value)}, ${length} before this admission`, start),
  };
}

/** The wait that the payer's words name, if it is one that a policy may set. */
function monthsWaited(words: string): number | null {
  const waits = words
    .split('. ')
    .filter((sentence) => WAIT.test(sentence.toLowerCase()))
    .flatMap((sentence) => findDurations(sentence).map(({ hours }) => Math.round(hours / HOURS_A_DAY / DAYS_A_MONTH)))
    .filter((months) => months > 1 && months % 12 === 0);
  return waits.length > 0 ? Math.min(LONGEST_WAIT_MONTHS, Math.max(...waits)) : null;
}

/** What bears out an injury, once a record has told of the accident. */
const BY_ACCIDENT: Working = {
  sentences: [said('The standard waiting periods do not apply to a claim arising from an accident.')],
  like: [
    ACCIDENT,
    'The injury is acute and traumatic, with a fresh bruise or contusion, and there was no complaint before.',
  ],
  clauses: [
    clause(
      '(?:except|not (?:be )?appl*) ~~ accidents?',
      'This waiting period for listed diseases shall not be applicable for claims arising due to an accident.',
    ),
  ],
};

function waitServed(file: AppealFile, words: string, mayBeSpared: boolean): Working[] {
  const cover = coverOf(file);
  if (!cover)
    return mayBeSpared || file.first('continuous_cover')
      ? []
      : [doubt('no paper shows earlier cover, a waiver or an accident')];
  const [isInitial, months] = [INITIAL_WAIT.test(words) && !monthsWaited(words), monthsWaited(words)];
  const wait = isInitial ? `${INITIAL_WAIT_DAYS} days` : `${months ?? `at most ${LONGEST_WAIT_MONTHS}`} months`;
  if (isInitial ? cover.days > INITIAL_WAIT_DAYS : cover.months >= (months ?? LONGEST_WAIT_MONTHS)) {
    const served = said(
      `The waiting period of ${wait} runs from the first day of continuous cover, and had been served.`,
    );
    return [{ sentences: [cover.sentence, served], like: CONTINUITY, settles: true }];
  }
  if (mayBeSpared) return [];
  const quotes = file.enclosures.flatMap(({ facts }) => facts.map(({ quote }) => quote.toLowerCase()));
  const mayBeShorter = quotes.some(
    (quote) => SHORTENS_A_WAIT.test(quote) && !hasNegation(quote) && !OF_ANY_HOLDER.test(quote),
  );
  if ((!isInitial && !months) || mayBeShorter || file.holding('doctor_certificate')) return [{ like: CONTINUITY }];
  const days = isInitial ? INITIAL_WAIT_DAYS : (months ?? 0) * DAYS_A_MONTH;
  const isRead = file.all('waiting_days', ['policy_copy']).some(({ value }) => Math.abs(value - days) <= days / 20);
  const why = `cover began on ${formatDay(cover.start.value)}, so the waiting period of ${wait} had not been served, and no paper shows an accident, a waiver or earlier cover`;
  const illness = new Set(
    [...wordsOf(file.first('diagnosis', DOCTORS_PAPERS)?.value ?? '')].filter((word) => !OF_ANY_ILLNESS.has(word)),
  );
  const isListed = clausesOf(file).some(
    (quote) => isAboutThisTreatment(file, { quote }) || sharedCount(illness, wordsOf(quote)) > 0,
  );
  if (isRead && !isInitial && !isListed) return [doubt(`${why}; see whether the policy lists this illness at all`)];
  return [{ against: { why, isVerified: isRead } }];
}

const OF_ANY_DECLARATION = stemsIn(
  'declared disclosed accepted proposal pre existing disease condition ped policy insured',
);

function pastContest(file: AppealFile, words: string): Working[] {
  const cover = coverOf(file);
  if (!cover) return [];
  if (cover.months >= MORATORIUM_MONTHS) {
    const rule = `After ${MORATORIUM_MONTHS} months of continuous cover the moratorium applies: under ${HEALTH_CIRCULAR}, a claim cannot then be contested for non-disclosure or misrepresentation unless fraud is established.`;
    const moratorium = clause(
      'contestable|moratorium',
      'After sixty continuous months of coverage no claim shall be contestable, except for fraud.',
    );
    const served = said(`The wait for a pre-existing disease, at most ${LONGEST_WAIT_MONTHS} months, had also run.`);
    const sentences = [cover.sentence, said(rule), ...(OF_PRE_EXISTING.test(words) ? [served] : [])];
    return [{ sentences, like: CONTINUITY, clauses: [moratorium], settles: true }];
  }
  // A declaration answers the payer only if it names the illness that the payer names.
  const isNamed = (stem: string) => wordsOf(words).has(stem) && !OF_ANY_DECLARATION.has(stem);
  const declared = file
    .all('condition_declared', ['policy_copy'])
    .find(({ quote }) => [...wordsOf(quote)].some(isNamed));
  const stated = file
    .all('waiting_days', ['policy_copy'])
    .find(({ quote }) => OF_PRE_EXISTING.test(quote.toLowerCase()));
  const wait = Math.min(
    monthsWaited(words) ?? Infinity,
    Math.round((stated?.value ?? Infinity) / DAYS_A_MONTH),
    LONGEST_WAIT_MONTHS,
  );
  if (!declared || cover.months < wait)
    return [{ sentences: [shown(`Cover began on ${formatDay(cover.start.value)}`, cover.start)] }];
  const served = shown(`The waiting period for a declared disease, at most ${wait} months, had been served`, stated);
  return [
    {
      sentences: [cover.sentence, served],
      like: CONTINUITY,
      clauses: [clause('declared|disclosed', declared.quote)],
      settles: true,
    },
  ];
}

/** A record that puts the illness before the cover, and that no doctor has answered. */
function diagnosedEarlier(asked: Asked, passages: Passage[]): Working[] {
  const { file } = asked;
  const cover = coverOf(file);
  const answers = ['clarification', 'unrelated', 'waiting_waived', 'first_diagnosed'] as const;
  if (answers.some((topic) => file.first(topic))) return [];
  const isOlder = (quote: string) =>
    findDurations(quote).some(({ hours }) => cover && hours / HOURS_A_DAY > cover.days);
  const found =
    file.denied('unrelated', DOCTORS_PAPERS) ??
    file.all('first_diagnosed_on', DOCTORS_PAPERS).find(({ value }) => cover && value < cover.start.value) ??
    file
      .all('known_condition', DOCTORS_PAPERS)
      .find(
        ({ quote }) => isOlder(quote) && !OF_KIN.test(quote.toLowerCase()) && !file.holding('doctor_certificate'),
      ) ??
    passages.find(
      (passage) =>
        cover &&
        !file.holding('doctor_certificate') &&
        names(passage, asked) &&
        !OF_KIN.test(passage.quote.toLowerCase()) &&
        Number(/since (\d{4})/.exec(passage.sort === 'term' ? '' : passage.quote)?.[1]) <
          Number(cover.start.value.slice(0, 4)),
    );
  return againstUs(found);
}

/** "Hypertension since 10 months" helps only where cover is older than that. */
function sinceCover(asked: Asked, passages: Passage[]): Working {
  const cover = coverOf(asked.file);
  const isSince = ({ quote, sort }: Passage) => {
    const durations = sort === 'history' && !OF_KIN.test(quote.toLowerCase()) ? findDurations(quote) : [];
    return durations.length > 0 && durations.every(({ hours }) => cover && hours / HOURS_A_DAY < cover.days);
  };
  return { quotes: passages.filter((passage) => isSince(passage) && names(passage, asked)) };
}

export const PRE_EXISTING: Standard = {
  name: 'pre-existing',
  alsoIn: ['history'],
  like: [
    'It was first diagnosed on this date and is newly detected.',
    'He was never diagnosed with or treated for it before.',
    'The present illness is unrelated to the old condition.',
    'The duration in the case sheet was entered in error.',
    'Examined before the policy: BP and sugar normal, on no medication, no abnormality detected.',
    'Informant: a neighbour, as the patient was unable to give a history.',
    WAIVER,
  ],
  clauses: [
    clause(
      'pre-?existing diseases? (?:\\(ped\\) )?means',
      'Pre-existing disease means any condition diagnosed or treated by a physician within 36 months before the policy.',
    ),
  ],
  looksBack: true,
  work: (asked, passages) => [
    ...pastContest(asked.file, asked.words),
    ...diagnosedEarlier(asked, passages),
    sinceCover(asked, passages),
  ],
  suffices: (chosen, { file }) =>
    Boolean(file.first('waiting_waived')) || chosen.some(({ passage }) => isDoctorsNote(passage.paper)),
  rule: 'A disease is pre-existing, and has to be disclosed, only if a physician had diagnosed, advised on or treated it before cover began.',
  need: {
    what: 'a signed statement of when the condition was first diagnosed, and whether it caused this admission',
    from: 'doctor',
  },
};

function waitSpared({ file, words }: Pick<Asked, 'file' | 'words'>, passages: Passage[]): Working[] {
  const isAccident = passages.some((passage) => tellsOfAccident(passage, file));
  const mayBeSpared = isAccident || Boolean(file.first('waiting_waived') ?? file.first('not_a_listed_condition'));
  return [...waitServed(file, words, mayBeSpared), ...(isAccident ? [BY_ACCIDENT] : [])];
}

export const WAITING: Standard = {
  name: 'waiting',
  like: [WAIVER, 'This condition is not one of the listed diseases.'],
  work: waitSpared,
  need: { what: 'proof of earlier continuous cover, of a waiver, or of an accident', from: 'family' },
};
