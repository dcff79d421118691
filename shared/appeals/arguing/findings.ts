import { TOPICS, type ValueTopic } from '../../documents/facts/topics/topics';
import { type AppealFile, type Found, REPORTS_FIRST } from '../letter/appeal-file';
import { dated, listOf, midSentence, type Point, quoted, quotedTogether, shown } from '../letter/points';
import { passageOf } from './opinion';

const TESTS: ValueTopic[] = [
  'ns1_result',
  'igm_result',
  'widal_result',
  'blood_culture_result',
  'urine_culture_result',
  'malaria_result',
  'troponin_result',
];

/** Readings that speak for admission, and from what value. A normal one would argue the payer's case. */
const WORRYING: { topic: ValueTopic; below?: number; above?: number }[] = [
  { topic: 'systolic_pressure', below: 96 },
  { topic: 'oxygen_saturation', below: 93 },
  { topic: 'temperature', above: 101.9 },
  { topic: 'creatinine', above: 1.4 },
  { topic: 'sodium', below: 131 },
  { topic: 'potassium', below: 3.3 },
  { topic: 'white_cell_count', above: 13_000 },
  { topic: 'haematocrit', above: 47 },
  { topic: 'crp', above: 50 },
];
const VITAL_SIGN = /\b(?:bp|pulse|pr?|hr|rr|spo2|temp|t)\b\W{0,3}\d/gi;
const LOW_PLATELETS = 150_000;
const MAX_READINGS = 3;
const MAX_SIGNS = 5;

const testName = (topic: ValueTopic) =>
  `${TOPICS[topic].name.replace(/^(?!Widal)[A-Z][a-z]{2}/, (start) => start.toLowerCase()).replace(/ test$/, '')} test`;

function positiveTests(file: AppealFile): Point[] {
  return TESTS.flatMap((topic) => {
    const [result] = file.all(topic, REPORTS_FIRST);
    return result?.value === 'positive' ? shown(`The ${testName(topic)} was positive${dated(result)}`, result) : [];
  });
}

export function lowPlatelets(file: AppealFile): Point[] {
  const lowest = file.least('platelet_count', ['platelet_report']) ?? file.least('platelet_count', REPORTS_FIRST);
  if (!lowest) return quotedTogether(passageOf(file, 'platelet_report'));
  if (Number(lowest.value) >= LOW_PLATELETS) return [];
  return [shown(`The platelet count was down to ${lowest.value.toLocaleString('en-IN')}/µL${dated(lowest)}`, lowest)];
}

const figureOf = ({ value }: Found) => value.toLocaleString('en-IN');

/** A converted figure is not in the enclosure, and one of several vital signs on a row may be its neighbour's. */
function readsPlainly(reading: Found): boolean {
  const isPrinted = reading.quote.replaceAll(',', '').includes(String(reading.value));
  return isPrinted && (reading.quote.match(VITAL_SIGN)?.length ?? 0) < 2;
}

function worryingReadings(file: AppealFile): Point[] {
  const readings = WORRYING.flatMap(({ topic, below, above }) => {
    const worst = below ? file.least(topic, REPORTS_FIRST) : file.greatest(topic, REPORTS_FIRST);
    const worries = worst && (Number(worst.value) < (below ?? 0) || Number(worst.value) > (above ?? Infinity));
    return worries ? { worst, ...TOPICS[topic] } : [];
  }).slice(0, MAX_READINGS);
  const restated = readings.filter(({ worst }) => readsPlainly(worst));
  const phrases = restated.map(
    ({ worst, name, unit }) => `${midSentence(name)} of ${figureOf(worst)}${unit}${dated(worst)}`,
  );
  return [
    ...(restated.length > 0
      ? [shown(`The readings included ${listOf(phrases)}`, ...restated.map(({ worst }) => worst))]
      : []),
    ...quoted(...readings.flatMap(({ worst }) => (readsPlainly(worst) ? [] : worst))),
  ];
}

/** One fact for each value, where a longer wording ("severe dehydration") stands for the shorter one inside it. */
export function distinct(facts: Found[]): Found[] {
  const once = [...new Map(facts.toReversed().map((fact) => [fact.value, fact])).values()].reverse();
  return once.filter(
    (fact) => !once.some((other) => other !== fact && String(other.value).includes(String(fact.value))),
  );
}

function warningSigns(file: AppealFile): Point[] {
  const signs = distinct(file.all('warning_sign', REPORTS_FIRST)).slice(0, MAX_SIGNS);
  return signs.length > 0
    ? [shown(`The patient had ${listOf(signs.map(({ value }) => String(value)))}`, ...signs)]
    : [];
}

export const imagingOf = (file: AppealFile): Point[] =>
  quoted(file.first('impression', ['xray_report', 'imaging_report']));

/** What confirms the diagnosis. */
export const confirmationOf = (file: AppealFile): Point[] => [...positiveTests(file), ...imagingOf(file)];

/** What shows how ill the patient was. */
export const severityOf = (file: AppealFile): Point[] => [
  ...lowPlatelets(file),
  ...warningSigns(file),
  ...worryingReadings(file),
];
