import { findSentences } from '../../text/sentences';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import { billKinds } from './bill-kinds';
import type { Paper } from './papers';
import { anyPhrase, phrasesOf } from './signs';
import type { Sort } from './sorts';

/** Remarks name tests that were not done here. */
const REMARK =
  anyPhrase(`note, comment, remark, advi[cs]ed?, suggest\\w*, recommend\\w*, interpretation, correlate, may be, should,
  if, clinical (?:history|detail|note|info\\w*), history, indication, awaited, pending,
  not (?:done|performed|tested|requested), to follow, reported separately, outside, elsewhere, known`);
/** A result is a short row that starts with its test. A remark after it, on the same row, does not undo it. */
const isResultRow = (line: string) => {
  const row = line.slice(0, line.search(REMARK) < 0 ? undefined : line.search(REMARK));
  return row === line || (/\d|positive|negative|reactive/.test(row.replace(/ns ?1/, '')) && !PROSE.test(row));
};
const PROSE = anyPhrase('an?(?= [a-z]{3}), the, is, are, can, does, with');
const NOTES_HEADING = /^\W*(?:notes?|comments?|interpretation|limitations?|clinical significance)\W*$/;

/** Under a heading such as `Interpretation`, only the rows of a table still count. */
function withoutRemarks(text: string): string {
  const lines = text.split('\n');
  const notesAt = lines.findIndex((line) => NOTES_HEADING.test(line));
  return lines
    .filter((line, at) => isResultRow(line) && (notesAt < 0 || at < notesAt || / {2}|: /.test(line)))
    .join('\n');
}

const OUTCOME = '(?:positive|negative|reactive|detected|equivocal|[+-]ve|पॉजिटिव|नेगेटिव|धनात्मक)';
const NS1 = '(?<![a-z])(?:ns[ -]?[1il|](?![a-z]{3})|non.?structural|dengue (?:early )?(?:antigen|ag)|एनएस)';
const NS1_RESULT = new RegExp(`${NS1}(?:[^]{0,200}${OUTCOME}|[^\\n]{0,50}\\d\\.\\d)`);
const PLATELET = '(?<![a-z])(?:platelets?|plt|thrombocytes?|प्लेटलेट)';
/** A figure beside the word, or the word as the head of a column of figures. */
const PLATELET_COUNT = new RegExp(
  `${PLATELET}(?:[^\\n]{0,50}\\d|(?: count)?[^\\n.]{0,70}\\n[^\\n]{0,40}\\d[\\d,.]{2})`,
);
const OTHER_TESTS =
  anyPhrase(`bilirubin, sgpt, sgot, alt, ast, creatinine, urea, sodium, potassium, glucose, blood sugar, hba1c,
  cholesterol, tsh, crp, c reactive, troponin, widal, typhi\\w*, culture, pus cell, malaria(?:l)? antigen, plasmodium,
  amylase, lipase, inr, procalcitonin, hbsag, hiv, chikungunya, leptospira, scrub typhus, histopatholog\\w+, ferritin,
  d dimer`);

function laboratoryKinds({ text }: Paper): DocumentKind[] {
  const results = withoutRemarks(text);
  const kinds = present({ ns1_report: NS1_RESULT.test(results), platelet_report: PLATELET_COUNT.test(results) });
  return kinds.length === 0 || OTHER_TESTS.test(results) ? [...kinds, 'lab_report'] : kinds;
}

const X_RAY = anyPhrase(
  'x ray, radiograph\\w*, skiagram, roentgen\\w*, cxr, (?:pa|ap|lateral|oblique|skyline) (?:view|projection), एक्स रे',
);
const OTHER_IMAGING =
  anyPhrase(`usg, ultra ?sound, (?:ultra)?sonograph\\w+, mri, mr (?:imaging|angio\\w+|study), magnetic resonance, (?:hr|ce|nc)?ct, tomograph\\w+, mrcp,
  echo(?:cardiogra\\w+)?, doppler, angiogra\\w+, mammogra\\w+, echo ?texture, t[12] (?:w|weighted), lvef, rwma`);
/** A centre's letterhead lists every machine that it has. */
const isMenu = (line: string) => X_RAY.test(line) && OTHER_IMAGING.test(line);

/** Dr CT Rao is no scan. */
const DOCTORS_INITIALS = /\bdr\.? ?[a-z]{2}\b/g;

/** `MRI if needed` is advice, and `as per X-ray` is history. */
const withoutAdvice = (text: string) =>
  text
    .split('\n')
    .flatMap((line) => findSentences(line).map(({ start, end }) => line.slice(start, end)))
    .filter((sentence) => !REMARK.test(sentence) && !/as per|compared|previous|seen on|earlier|prior/.test(sentence))
    .join('\n')
    .replace(DOCTORS_INITIALS, '');

function radiologyKinds({ text, heading }: Paper): DocumentKind[] {
  const [named = '', body = ''] = [heading, text].map(withoutAdvice).map((part) =>
    part
      .split('\n')
      .filter((line) => !isMenu(line) && !/(?:ray|scan|mri|ct|sound) (?:cent(?:re|er)|clinic)\b/.test(line))
      .join('\n'),
  );
  const titled = present({ xray_report: X_RAY.test(named), imaging_report: OTHER_IMAGING.test(named) });
  if (titled.length > 0) return titled;
  const [xRay, other] = [body.search(X_RAY), body.search(OTHER_IMAGING)];
  if (xRay < 0 && other < 0)
    return [
      /joint space|costo.?phrenic|cp angle|lung field|(?:upper|mid|lower) zone|\bviews\b|chest (?:pa|ap)\b|\bap\b.{0,12}\blat/.test(
        body,
      )
        ? 'xray_report'
        : 'imaging_report',
    ];
  return [other < 0 || (xRay >= 0 && xRay < other) ? 'xray_report' : 'imaging_report'];
}

const FLUIDS = anyPhrase(
  'ns, rl, dns, d5, saline, ringer, dextrose, isolyte, i v fluid, ivf, infusion, intake, ml/hr?',
  'g',
);
const VITAL_SIGNS = phrasesOf('temp, pulse|\\bpr\\b|heart rate, \\bb p\\b|blood pressure, resp|\\brr\\b, sp[o0]2').map(
  (sign) => new RegExp(sign),
);

function chartKinds({ text }: Paper): DocumentKind[] {
  const fluids = (text.match(FLUIDS)?.length ?? 0) >= 3;
  const vitals = VITAL_SIGNS.filter((sign) => sign.test(text)).length >= 3;
  if (fluids || vitals) return present({ iv_fluid_chart: fluids, vitals_chart: vitals });
  return [/fluid|intake|infusion/.test(text) ? 'iv_fluid_chart' : 'vitals_chart'];
}

const present = (tests: Partial<Record<DocumentKind, boolean>>) =>
  (Object.keys(tests) as DocumentKind[]).filter((kind) => tests[kind]);

/** The kinds of a paper of a known sort. A family is split by what the paper reports, never by what it mentions. */
export function kindsOfSort(sort: Sort, paper: Paper): DocumentKind[] {
  switch (sort) {
    case 'laboratory':
      return laboratoryKinds(paper);
    case 'radiology':
      return radiologyKinds(paper);
    case 'hospital_bill':
      return billKinds(paper);
    case 'chart':
      return chartKinds(paper);
    case 'other':
      return [];
    default:
      return [sort];
  }
}
