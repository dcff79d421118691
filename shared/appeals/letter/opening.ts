import { PASSAGE } from '../../documents/facts/fact';
import { splitSentences } from '../../documents/facts/plain-sentences';
import { formatDay } from '../../text/dates';
import { formatRupees, type Paise } from '../../text/rupees';
import { DIAGNOSIS_GROUPS, findDiagnosisGroup } from '../../vocabulary/diagnoses';
import { findReasons } from '../../vocabulary/find-reasons';
import type { LetterKind } from '../../vocabulary/letter-kinds';
import { type AppealFile, DOCTORS_PAPERS, type Found } from './appeal-file';
import { gap } from './gaps';
import { dayIn, midSentence, needed, type Point, quotedTogether, said, shown } from './points';
import { givesOrder, inQuotes } from './quoting';

/** A longer letter from the payer is cut down to the sentences that give its reasons. */
const MAX_REASON_CHARACTERS = 600;
const NAMES_A_CLAUSE = /clause|\bexcl|section|condition (?:no|\d)|\bpara|\bcode\b|annexure|\blist\b|\b\d\.\d/i;

export const citesClause = (file: AppealFile): boolean =>
  file.claim.clause !== null ||
  [file.denial, ...(file.holding('denial_letter')?.facts.map(({ quote }) => quote) ?? [])].some((words) =>
    NAMES_A_CLAUSE.test(words),
  );

function reasonGiven(denialText: string): string {
  const sentences = splitSentences(denialText).map(({ source }) => source);
  const wordsOf = (kept: string[]) => (kept.length === sentences.length ? denialText : kept.join(' '));
  const safe = sentences.filter((sentence) => !givesOrder(sentence));
  if (wordsOf(safe).length <= MAX_REASON_CHARACTERS) return wordsOf(safe);
  const reasons = safe.filter((sentence) => findReasons(sentence).length > 0).join(' … ') || wordsOf(safe);
  return reasons.length <= MAX_REASON_CHARACTERS
    ? reasons
    : `${reasons.slice(0, reasons.lastIndexOf(' ', MAX_REASON_CHARACTERS))} …`;
}

const OF_A_COMPLAINT = /griev|complain(?:t\b|ed)|\bgro\b|representation|your (?:letter|e-?mail|appeal)/i;
const MAX_COMPLAINT_PASSAGES = 4;

/** What the correspondence says of the complaint to the insurer, from its first mention on. */
function recordOfComplaint({ enclosures }: AppealFile): Point[] {
  return enclosures
    .filter(({ kinds }) => kinds.every((kind) => kind === 'denial_letter' || kind === 'intimation_proof'))
    .flatMap((enclosure) => {
      const passages = enclosure.facts.filter(({ topic, quote }) => topic === PASSAGE && !givesOrder(quote));
      const first = passages.findIndex(({ quote }) => OF_A_COMPLAINT.test(quote));
      const isDated = /^(?:dated?:? )?[\w ,/.-]{6,20}$/i.test(passages[first - 1]?.quote ?? '');
      const telling = first < 0 ? [] : passages.slice(first - (isDated ? 1 : 0), first + MAX_COMPLAINT_PASSAGES);
      return quotedTogether(telling.map((passage) => ({ ...passage, enclosure })));
    });
}

function purposeOf(kind: LetterKind, file: AppealFile): Point[] {
  const dated = file.claim.decidedOn ? ` of ${formatDay(file.claim.decidedOn)}` : '';
  if (kind === 'query_reply') return [said(`We write in reply to your query${dated} on this claim.`)];
  if (kind === 'reconsideration') return [said(`We write to contest your decision${dated} on this claim.`)];
  if (kind === 'grievance') return [said(`I write to record a grievance against your decision${dated} on my claim.`)];
  const complaint = file.first('complained_on');
  const day = complaint ?? file.payersOwn('complained_on')[0];
  const [refusal] = file.payersOwn('complaint_refused');
  const repliedOn = file.payersOwn('complaint_answered_on')[0];
  const reply =
    refusal && said(`The insurer's reply${repliedOn ? ` of ${dayIn(repliedOn)}` : ''} was: ${inQuotes(refusal.quote)}`);
  const purpose = said(
    `I complain under the Insurance Ombudsman Rules, 2017 against the insurer's decision${dated} on my claim.`,
  );
  const record = day && repliedOn && reply ? [] : recordOfComplaint(file);
  if (!day && record.length > 0)
    return [purpose, said('I have already taken the matter up with the insurer.'), ...record];
  return [
    purpose,
    day
      ? shown(`I complained to the insurer in writing on ${dayIn(day)}, and the matter remains unresolved`, complaint)
      : said(
          `I complained to the insurer in writing on ${gap('the date of the written complaint to the insurer, and its reply or that none came in a month')}.`,
        ),
    ...(record.length > 0 ? record : reply ? [reply] : []),
  ];
}

const SHORTHAND = new Map(
  Object.entries({
    ...{ '#': 'fracture', Rt: 'right', Lt: 'left', 'B/L': 'bilateral', LE: 'left eye', RE: 'right eye' },
    ...{ AGE: 'acute gastroenteritis', AKI: 'acute kidney injury', OA: 'osteoarthritis', RTA: 'road traffic accident' },
  }),
);
const inFull = (diagnosis: string) => diagnosis.replace(/#(?= )|[\w/]+/g, (word) => SHORTHAND.get(word) ?? word);

const DIAGNOSIS_LINE = /^[\w ]{0,12}(?:impression|assessment|ailment|illness|condition treated)\w* ?[:-] (.+?)\.?$/i;

function labelledDiagnosis(file: AppealFile): Found | undefined {
  return file.all(PASSAGE, ['discharge_summary']).flatMap((line) => {
    const value = DIAGNOSIS_LINE.exec(line.quote)?.[1];
    return value ? { ...line, topic: 'diagnosis' as const, value } : [];
  })[0];
}

function stayOf(file: AppealFile): Point[] {
  const { admittedOn, claim } = file;
  const diagnoses = file.all('diagnosis', ['discharge_summary', ...DOCTORS_PAPERS]);
  const diagnosis =
    diagnoses.find(({ quote }) => /final/i.test(quote)) ??
    diagnoses.find(({ quote }) => !/provisional/i.test(quote)) ??
    file
      .all('illness_named', ['discharge_summary', 'operative_notes'])
      .find(({ value }) => findDiagnosisGroup(String(value)) === claim.diagnosisGroup) ??
    labelledDiagnosis(file);
  const discharged = claim.dischargedOn ?? file.first('discharged_on', ['discharge_summary'])?.value;
  const { isCourse } = DIAGNOSIS_GROUPS[claim.diagnosisGroup ?? 'other'];
  const until =
    discharged && discharged !== admittedOn
      ? `from ${admittedOn && formatDay(admittedOn)} to ${formatDay(discharged)}`
      : `${isCourse ? 'up to' : 'on'} ${admittedOn && formatDay(admittedOn)}`;
  const stay = [admittedOn && until, diagnosis && `for ${inFull(midSentence(String(diagnosis.value)))}`]
    .filter(Boolean)
    .join(' ');
  const spell = isCourse ? 'treatment' : 'admission';
  return stay ? [shown(`It concerns the ${spell} ${stay}`, diagnosis)] : [];
}

function reasonOf(kind: LetterKind, file: AppealFile): Point[] {
  const { clause, denialText } = file.claim;
  // A settlement gives a reason on each line, and in one quotation they would run together.
  const words = reasonGiven((denialText ?? '').replace(/(?<=\w)\n(?=[A-Z])/g, '; ')).trim();
  const lead = kind === 'query_reply' ? 'The query reads:' : 'The reason given is:';
  const reason = words ? said(`${lead} ${inQuotes(words)}`) : needed("the payer's reason, in its own words");
  if (clause)
    return words.includes(clause)
      ? [reason]
      : [
          reason,
          said(`The provision relied on is ${/^\d/.test(clause) ? 'clause ' : ''}${clause.replace(/\.$/, '')}.`),
        ];
  return !words || citesClause(file) || kind === 'query_reply'
    ? [reason]
    : [reason, said('It cites no clause of the policy.')];
}

const sumOrGap = (paise: Paise | null): string => (paise ? formatRupees(paise) : gap('the sum contested'));

function sumsOf(kind: LetterKind, { claim }: AppealFile, contested: Paise | null): Point[] {
  const { claimedPaise: claimed, approvedPaise: approved } = claim;
  if (kind === 'query_reply' && !approved)
    return claimed ? [said(`The sum claimed, and awaiting decision, is ${formatRupees(claimed)}.`)] : [];
  if (claimed && contested === claimed)
    return [said(`The sum contested is the whole claim of ${formatRupees(claimed)}.`)];
  if (!claimed || !approved) return [said(`The sum contested is ${sumOrGap(contested)}.`)];
  const paid = `Of ${formatRupees(claimed)} claimed, ${formatRupees(approved)} was approved`;
  const rest = contested ? claimed - approved - contested : 0;
  return [
    said(
      `${paid}. The sum contested is ${sumOrGap(contested)}${rest > 0 ? `; the other ${formatRupees(rest)} deducted is not contested here` : ''}.`,
    ),
  ];
}

/** What the letter is, whose stay, what the payer said and how much is at stake. */
export const openingOf = (kind: LetterKind, file: AppealFile, contested: Paise | null): Point[][] => [
  [...purposeOf(kind, file).slice(0, 1), ...stayOf(file), ...purposeOf(kind, file).slice(1)],
  [...reasonOf(kind, file), ...sumsOf(kind, file, contested)],
];

/** The one request. */
export function requestOf(kind: LetterKind, { claim }: AppealFile, contested: Paise | null): Point[] {
  const sum = contested ? formatRupees(contested) : 'the sum contested';
  const payment = claim.approvedPaise && contested ? `the balance of ${sum}` : sum;
  const requests: Record<LetterKind, string[]> = {
    reconsideration: [`We request that you reconsider the decision and pay ${payment}.`],
    query_reply: ['We request that you treat the query as answered and process the claim.'],
    grievance: [
      `I request that you reverse the decision and pay ${payment}, within the 14 days allowed for resolving a grievance.`,
    ],
    ombudsman: [
      'By signing, I declare that this matter is not before any court, consumer commission or arbitrator.',
      `I request an award directing the insurer to pay ${payment}.`,
    ],
  };
  return requests[kind].map(said);
}
