import { sharedCount } from '../../text/likeness';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import { daysNamedIn } from '../passages/blocks';
import type { Asked, Sought } from '../passages/choose';
import type { Passage } from '../passages/passage';
import { wordsOf } from '../passages/search';

const OPEN_ENDED = phrases('beyond|after|from|since|till|until');
const OF_A_FINDING = phrases('impression|imp|diagnosis|dx|conclusion|result|opinion');
const LONG_AGO = phrases('years? (?:ago|back)|old|healed');

/** Whether a sentence names the very thing in dispute, or is the reason at the head of its report. */
export const names = ({ quote, under, paper }: Passage, { subject }: Asked): boolean =>
  sharedCount(subject, wordsOf(under.toLowerCase().startsWith('indication') ? `${paper.name} ${quote}` : quote)) > 0;

/** Where the payer disputes certain days, only what was written on them or of them answers it. */
export function onTheDays({ lead, quote, paper }: Passage, { words }: Asked): boolean {
  const days = OPEN_ENDED.test(words) ? [] : daysNamedIn(words);
  const own = [...daysNamedIn(`${lead} ${quote}`), paper.dated?.slice(5)];
  return days.length === 0 || days.some((day) => own.includes(day));
}

const isBeforeAdmission = ({ lead, quote, paper }: Passage, { file }: Asked): boolean =>
  ((findDays(lead || quote)[0]?.day ?? paper.dated) || '~') < (file.admittedOn ?? '');

export const isFinding = ({ under, quote }: Passage): boolean =>
  [under, quote.split(':')[0] ?? ''].some((words) => OF_A_FINDING.test(words.toLowerCase()) && words.length < 30);

/** What the papers say on the payer's very words. */
export const ON_ITS_WORDS: Sought = { most: 3 };

/** The entry that the payer quotes, or that has a number which it cites. */
export const CITED_ENTRY: Sought = {
  holds: ({ quote }, { words }) =>
    [...words.matchAll(/(?<=\W['"‘“])[^'"’”]{3,40}(?=['"’”]\W)|\d{7,}/g)].some(([cited]) =>
      quote.toLowerCase().includes(cited),
    ),
  in: ['record', 'history', 'note'],
  most: 2,
  isQuoted: true,
};

export const COMPLAINTS: Sought = {
  like: ['Presented with high fever for days, persistent vomiting, severe pain and reduced urine, unable to drink.'],
  cue: phrases(
    'vomit*|unable to|not (?:taking|retaining|tolerating|accepting)|could not keep|no urine|reduced urine|severe \\w+|high.grade',
    'loose (?:stools|motions)|rigors|abdominal pain|chest pain|poor (?:oral )?intake|weakness',
  ),
};

/** The encoder is blind to figures: to it "BP 84/50" and "BP 120/80" say the same. The cue knows which ones worry. */
export const DANGER: Sought = {
  like: [
    'Drowsy and dehydrated, BP 84/50, pulse 124, SpO2 88% on room air.',
    'Developed bleeding, shock, respiratory failure or a severe reaction.',
    'Anuric, with potassium 6.6, creatinine 4.8 and acidosis.',
  ],
  cue: phrases(
    'drows*|letharg*|confus(?:ed|ion)|unconscious|altered sensorium|seizures?|convuls*|gasping|aphasi*|hemip(?:leg|are)*|shock|hypotensi*',
    'dehydrat*|cold peripher*|bleed*|petechi*|mela?ena|breathless*|distress|desaturat*|hypox*|anuri*|oliguri*|anaphyla*|embolism',
    'overload*|congestion|pulmonary oedema|sepsis|septic|(?:keto)?acidosis|fibrillation|warning signs?|life.threatening|foot drop|ha?emorrhage',
    'bp\\D{0,12}(?:[5-8]\\d|9[0-5]) ?/ ?\\d\\d|map\\D{0,4}[45]\\d|(?:spo2|saturation)\\D{0,10}(?:[5-8]\\d|9[0-2])|(?:pulse|pr|hr)\\W{0,3}1[1-9]\\d',
    'temp\\D{0,10}10[2-6]|(?:k|potassium) (?:[6-8]|2|5(?=\\.[6-9]))\\.\\d|ph (?:6\\.|7\\.[0-2])\\d+|gcs\\D{0,5}(?:[3-9]|1[0-3])|glucose\\D{0,5}[4-9]\\d\\d|(?:na|sodium) 1[0-2]\\d|inr\\D{0,5}[2-9]|hands cold|paralysis',
  ),
  most: 3,
  decides: true,
};

export const RESULTS: Sought = {
  like: [
    'Platelets fell, and the haematocrit, creatinine and white cell count rose.',
    'The scan showed consolidation, effusion, free fluid, obstruction or advanced disease, and the test was positive.',
  ],
  cue: phrases(
    '(?:platelets?|sodium|hb) ~ (?:fell|dropp*|fall*|nadir|lowest)|(?:pcv|ha?ematocrit|creatinine) ~ (?:rose|rising|raised)|ha?emoconcentration',
    '(?<!\\b(?:a?b|[ao]|rh) )positive|grew|grown|ascites|effusion|consolidation|plasma leak*|hydro(?:uretero)?nephrosis|grade (?:3|4|iii|iv)',
  ),
  most: 4,
};

export const WARD_CARE: Sought = {
  like: ['Treated in the ICU with continuous IV fluids, IV antibiotics, oxygen, a transfusion and hourly monitoring.'],
  cue: phrases(
    'iv(?! fluids stopped)|ivig|i\\.v|intravenous*|bolus|infusion|oxygen|transfus*|[mnp]?icu|hdu|itu|ventilat*|intubat*|nebuli*|(?:hourly|cardiac|close) monitoring',
    'under (?:ga|sa|general|spinal)|underwent',
  ),
  most: 4,
  decides: true,
};

export const FAILED_CARE: Sought = {
  like: ['Oral medicines, rest and physiotherapy as an outpatient gave no relief, and she worsened despite them.'],
  cue: phrases(
    '(?:no|without(?: any)?|little|poor|inadequate) (?:\\w+ )?(?:relief|response|improvement|benefit)|failed|despite|in ?spite',
    'not (?:controlled|relieved|respond*|improv*|settl*)|(?:seen|treated|managed) (?:in|as|at) (?:an? |the )?(?:opd|out-?patient)',
  ),
  most: 2,
  decides: true,
};

export const EARLIER_CARE: Sought = {
  like: ['Treated with tablets, injections, a supervised diet and six weeks of physiotherapy.'],
  cue: phrases('rx|start*|begun|inj|tab|mg|physio*|sessions|sittings|diet|exercises?|analgesics?|nsaids?'),
  holds: isBeforeAdmission,
  in: ['record', 'advice', 'note'],
  most: 4,
};

export const OPINION: Sought = {
  like: [
    'In my opinion admission and this treatment were medically necessary, and it could not be managed in the OPD.',
  ],
  cue: phrases(
    'medically (?:necessary|indicated|required)|in my opinion|(?:could|can) ?not (?:have been|be) (?:\\w+ )?(?:managed|treated|given|done)',
    '(?:needs?|needed|required?|advised|warranted) (?:\\w+ )?(?:admission|in-?patient|hospitali*|supervis*)|admi* (?:\\w+ )?(?:in view of|because|necessary|essential)',
  ),
  most: 2,
  decides: true,
};

export const IMPRESSION: Sought = { holds: isFinding, most: 2 };

export const ACCIDENT: Sought = {
  like: ['Alleged history of a fall or a road accident today, at this place and time, in which he was injured.'],
  cue: phrases(
    'fell(?! to)|(?:a|h/o|of|the|s) fall(?! in)|slipped|hit (?:by|him|her)|struck|rta|road traffic|collid*|collision|skid*|thrown|bitten|assault*|sustained',
  ),
  holds: ({ quote }, { file }) =>
    !LONG_AGO.test(quote.toLowerCase()) &&
    (quote.match(/\b(?:19|20)\d\d\b/g) ?? []).every((year) => +year >= Number(file.admittedOn?.slice(0, 4) ?? 0) - 1),
  most: 2,
  decides: true,
};

export const SOBER: Sought = {
  like: ['No smell of alcohol, and speech was normal.', 'Blood alcohol (ethanol): not detected.'],
  cue: phrases(
    '(?:no|not|nil) ~ (?:alcohol|intoxicat*|ethanol)|(?:alcohol|ethanol) ~~ (?:not (?:detected|taken|collected|done|sent)|negative|nil)|teetotal*',
  ),
  in: ['record', 'note', 'history'],
  most: 2,
  decides: true,
};

/** A term that grants something or ends an exclusion. */
export const GRANTS = phrases(
  '(?<!not |not be )(?:covered|payable|paid|reimbursed?|admissible|allowed)|(?:will|shall) (?:pay|cover)|waive*|except|unless|actuals|opted',
  'not (?:be )?(?:appl*|reduc*|deduct*|includ*|counted|part of)|no (?:\\w+ )?(?:limit|cap|sub-?limit|discount|deduction|co-?pay*)',
  'outside|extra|separately|over and above|in addition|enhanced|increased|restored|in full|fulfil*',
);

const CITATION =
  /excl\W{0,3}(\d\d?)\b|(?:^|(?:clause|section|condition|para|definition)\D{0,6}?)((?:[a-z]\.)?\d+(?:\.\d+)*)/g;
const citationsIn = (text: string) =>
  [...text.toLowerCase().matchAll(CITATION)].map(([, code, number]) => number ?? `excl${Number(code)}`);

export const term = (cue: string, ...like: string[]): Sought => ({ like, cue: phrases(cue), in: ['term'] });

/** The clause that the payer cites, where it has an exception. */
export const CITED_CLAUSE: Sought = {
  cue: GRANTS,
  holds: ({ under, quote }, { words }) =>
    citationsIn(`${under} ${quote.slice(0, 80)}`).some((own) => citationsIn(` ${words}`).includes(own)),
  in: ['term'],
  most: 2,
};

/** A term that grants the very thing in dispute. */
export const ITS_TERM: Sought = { cue: GRANTS, holds: names, in: ['term'], most: 2, decides: true };
