import { AGREED_RATE } from '../../claims/deductions/agreed-rates';
import { type BillLine, type HeadedLine, isCut, withHead } from '../../claims/deductions/bill-line';
import { findListedItem } from '../../claims/deductions/find-listed-item';
import { HEADS, type Head, headOf } from '../../claims/deductions/heads';
import { DEFAULT_TERMS, type PolicyTerms } from '../../claims/deductions/policy-terms';
import { PASSAGE } from '../../documents/facts/fact';
import { BILLS } from '../../documents/facts/paper-kinds';
import { saysSamePrice } from '../../documents/facts/statements';
import { hasNegation } from '../../text/negation';
import { percentIn } from '../../text/numbers';
import { sumsIn } from '../../text/parse-rupees';
import type { Paise } from '../../text/rupees';
import { sumOf } from '../../text/rupees';
import { findDiagnosisGroup } from '../../vocabulary/diagnoses';
import { type AppealFile, DOCTORS_PAPERS, type Found } from '../letter/appeal-file';
import { agreedOn } from './agreed-rates';
import {
  clausesOf,
  coverLeft,
  isAboutThisTreatment,
  numberIn,
  POLICY,
  payableItems,
  sumInsuredOf,
  treatmentCap,
  UNLIMITED,
} from './policy-caps';

const MAX_LABEL_WORDS = 5;

/** What the schedule sets beside a head. */
const scheduleRow = (file: AppealFile, head: Head): string | undefined =>
  file.all(PASSAGE, POLICY).flatMap(({ quote }) => {
    const [label = '', ...terms] = quote.split(/: | \| /);
    return terms.length > 0 && label.split(' ').length <= MAX_LABEL_WORDS && headOf(label) === head
      ? terms.join(' ')
      : [];
  })[0];

/** With the schedule at hand, the payer's word does not stand in for a term that could not be read in it. */
const unread = (file: AppealFile, head: Head): null | undefined =>
  sumInsuredOf(file) || scheduleRow(file, head) !== undefined ? null : undefined;

/** Of two figures for one term, as in a schedule and its endorsement, neither is taken. */
function onlyValue(file: AppealFile, topic: 'co_pay_percent' | 'deductible'): number | undefined {
  const [value, another] = new Set(file.all(topic, POLICY).map(({ value }) => value));
  return another === undefined ? value : undefined;
}

const FROM_AGE =
  /(?:above|over|from)(?: the)?(?: age(?: of)?)? (\d\d)\b(?! ?%)|\b(\d\d)(?: years?)?(?: of age)? (?:or|and) (?:more|above|over|older)/i;

/** The policy's co-pay for older patients, and this patient's age, when both are known. */
export function coPayByAge(file: AppealFile) {
  const [only, another] = file.all('age_years', POLICY).filter(({ quote }) => headOf(quote) !== 'co_pay');
  const inSchedule = another ? undefined : only;
  const [term, age] = [
    file.first('co_pay_condition', POLICY),
    file.greatest('age_years', DOCTORS_PAPERS) ?? inSchedule,
  ];
  const from = Number(
    FROM_AGE.exec(term?.quote ?? '')
      ?.slice(1)
      .find(Boolean),
  );
  const inLetter = file.claim.deductions
    .map(({ wording }) => /patient aged (\d+)/.exec(wording ?? '')?.[1])
    .find(Boolean);
  const years = Number(age?.value ?? inLetter);
  return term && years && from ? { term, age, years, applies: years >= from } : null;
}

function coPayPercent(file: AppealFile): number | null | undefined {
  const byAge = coPayByAge(file);
  if (byAge) return byAge.applies ? percentIn(byAge.term.quote) : 0;
  if (file.first('co_pay_condition', POLICY)) return null;
  return onlyValue(file, 'co_pay_percent') ?? unread(file, 'co_pay');
}

/** The deductible, less any part that the schedule says is already met. */
function deductible(file: AppealFile): Paise | null | undefined {
  const found = file.first('deductible', POLICY);
  const [, met] = sumsIn(found?.quote ?? '');
  if (!found || met === undefined) return onlyValue(file, 'deductible') ?? unread(file, 'deductible');
  return /\b(?:met|used|borne|paid)\b/i.test(found.quote) ? Math.max(0, Number(found.value) - met) : null;
}

/** The hospital's own word, in a paper or a note on its bill. A policy says only what follows if that is so. */
function pricesVaryByRoom(file: AppealFile, lines: HeadedLine[]): boolean {
  const isOfThisHospital = ({ enclosure, quote }: Found) =>
    !enclosure.kinds.includes('policy_copy') || !/\b(?:if|where|which|that|hospitals|unless|case)\b/i.test(quote);
  const said = [...file.stated('same_price_in_every_room'), ...agreedOn(file, 'same_price_in_every_room')].filter(
    isOfThisHospital,
  );
  const isSame = said.length > 0 && said.every(({ value }) => value);
  const notes = lines
    .filter(({ billedPaise, deductedPaise }) => !billedPaise && !deductedPaise)
    .map(({ item }) => item);
  return !isSame && !notes.some(saysSamePrice);
}

/** From the cheapest class up. */
const ROOM_CLASSES = [
  /general|economy/i,
  /twin|semi|shar/i,
  /single|private/i,
  /deluxe|luxury|premium|executive/i,
  /suite/i,
];

/** "Semi-private" is shared, and a "deluxe private room" is deluxe. */
const classOf = (words: string) => (/semi/i.test(words) ? 1 : ROOM_CLASSES.findLastIndex((name) => name.test(words)));

/** Where the policy allows a class of room, a dearer class leaves the payer's figure for the rent to stand. */
function limitByClass(clause: string, lines: HeadedLine[]): 'none' | null | undefined {
  const [allowed = '', barred] = clause.split(LEAVES_OUT);
  const highest = barred && classOf(barred) > 0 ? classOf(barred) - 1 : classOf(allowed);
  const taken = lines.flatMap(({ head, item }) =>
    head === 'room' && !findListedItem(item) && classOf(item) >= 0 ? classOf(item) : [],
  );
  if (highest < 0) return UNLIMITED.test(clause) || /\bany\b/i.test(clause) ? 'none' : null;
  return taken.length === 0 ? null : Math.max(...taken) <= highest ? 'none' : undefined;
}

function roomLimit(file: AppealFile, lines: HeadedLine[]): PolicyTerms['roomLimitPaise'] | undefined {
  const percent = numberIn(file.first('room_limit_percent', POLICY));
  const sumInsured = sumInsuredOf(file);
  const limits = [
    percent && sumInsured && (sumInsured * percent) / 100,
    numberIn(file.first('room_limit', POLICY)),
  ].flatMap((limit) => limit || []);
  const [unlimited, byClass] = [file.first('no_room_limit', POLICY), file.first('room_class_allowed', POLICY)];
  if (limits.length > 0 && !unlimited) return Math.min(...limits);
  if (byClass) return limitByClass(byClass.quote, lines);
  if (unlimited || percent) return unlimited ? 'none' : null;
  const row = scheduleRow(file, 'room');
  return row === undefined ? unread(file, 'room') : limitByClass(row, lines);
}

const SCALES = /proportion|pro[- ]?rata|associated medical/i;
const LEAVES_OUT = /\b(?:except|excluding|other than)\b/i;

const ALL_BUT = /\ball (?:other )?(?:charges|expenses|heads),? (?:except|excluding|other than)/i;
const OTHER_HEADS: Head[] = ['icu', 'diagnostics', 'consumables', 'implant', 'pharmacy', 'treatment'];

/** The usual heads, unless the policy waives the scaling, names the only heads, or names the only ones spared. */
function scaledHeads(file: AppealFile): Head[] {
  if (file.first('scaling_waived', [...POLICY, 'tariff_card'])) return ['room'];
  const allBut = clausesOf(file).find((words) => SCALES.test(words) && ALL_BUT.test(words) && !hasNegation(words));
  const spared = allBut?.split(LEAVES_OUT).at(-1);
  if (spared) return [...DEFAULT_TERMS.scaledHeads, ...OTHER_HEADS].filter((head) => !HEADS[head].words.test(spared));
  const clause = clausesOf(file).find(
    (words) =>
      SCALES.test(words) && /\b(?:only|alone)\b/i.test(words) && !hasNegation(words) && !LEAVES_OUT.test(words),
  );
  const named = DEFAULT_TERMS.scaledHeads.filter((head) => HEADS[head].words.test(clause ?? ''));
  return named.length > 1 ? [...new Set<Head>(['room', 'nursing', ...named])] : DEFAULT_TERMS.scaledHeads;
}

const ADD_ON = /add-?on|rider|opted|optional|consumables? (?:cover|benefit)|expenses cover|protect|shield|\byes\b/i;

/** Every wording excludes List I in general, so what the schedule says of an add-on outweighs it. */
function coversConsumables(file: AppealFile): boolean {
  const clauses = file
    .stated('consumables_clause', POLICY)
    .filter(({ quote }) => !/\b(?:unless|except|if)\b/i.test(quote));
  const ofAddOn = clauses.filter(({ quote }) => ADD_ON.test(quote));
  const deciding = ofAddOn.length > 0 ? ofAddOn : clauses;
  return deciding.length > 0 && deciding.every(({ value }) => value);
}

/** The agreed rate for this treatment. Of several, only the bill can tell which: open or keyhole, ward or room. */
function packageOf(file: AppealFile): Found | undefined {
  const rates = agreedOn(file, 'package_rate');
  const fitting = [...rates, ...file.all('charge', ['tariff_card'])].filter(
    (rate) => AGREED_RATE.test(file.denial) && isAboutThisTreatment(file, rate),
  );
  if (new Set(fitting.map(({ value }) => value)).size > 1) {
    const billed = [file.claim.claimedPaise, ...file.all('charge', BILLS).map(({ value }) => value)];
    return fitting.find(({ value }) => billed.includes(value));
  }
  const mayFit = ({ quote, value }: Found) =>
    [null, 'other', file.claim.diagnosisGroup].includes(findDiagnosisGroup(quote)) ||
    sumsIn(file.denial).includes(Number(value));
  const [rate] = fitting.length > 0 || rates.length > 1 ? fitting : rates.filter(mayFit);
  const otherSums = sumsIn(rate?.quote ?? '').filter((paise) => paise !== rate?.value);
  return otherSums.includes(file.claim.claimedPaise ?? 0) ? undefined : rate;
}

/** The package, and the implants that the agreement pays on top of it. With any other extra, the total is not known. */
function packagePaise(file: AppealFile, lines: HeadedLine[]): Paise | undefined {
  const [agreed, extra] = [numberIn(packageOf(file)), agreedOn(file, 'outside_package')[0]];
  if (!agreed || !extra) return agreed;
  const rows = [lines.filter((line) => !isCut(line)), lines].map((some) =>
    some.filter(({ head }) => head === 'implant'),
  );
  const implants = sumOf(
    rows.find(({ length }) => length > 0) ?? [],
    ({ billedPaise, deductedPaise }) => billedPaise ?? deductedPaise,
  );
  return headOf(extra.quote) === 'implant' && !file.first('complication') ? agreed + implants : undefined;
}

/**
 * The terms that the enclosed policy, bill and tariff state. One that they do not mention is left out, so the payer's
 * word stands. One that they leave in doubt is `null`, so it does not.
 */
export function termsOf(file: AppealFile, given: BillLine[]): Partial<PolicyTerms> {
  const lines = given.map(withHead);
  const terms: Partial<PolicyTerms> = {
    roomLimitPaise: roomLimit(file, lines),
    roomRatePaise: numberIn(file.first('room_rate', BILLS)),
    scaledHeads: scaledHeads(file),
    pricesVaryByRoom: pricesVaryByRoom(file, lines),
    coPayPercent: coPayPercent(file),
    subLimitPaise: treatmentCap(file, lines),
    deductiblePaise: deductible(file),
    coverLeftPaise: coverLeft(file, lines),
    packagePaise: packagePaise(file, lines),
    coversConsumables: coversConsumables(file),
    payableItems: payableItems(file, lines),
    billedAtAgreedTariff: file.first('billed_at_tariff') !== undefined,
  };
  return Object.fromEntries(Object.entries(terms).filter(([, term]) => term !== undefined));
}
