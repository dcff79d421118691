import { followedBy } from '../../../text/phrases';
import { findDiagnosisGroup } from '../../../vocabulary/diagnoses';
import { oneOf, type Statement, type Statements } from './statement';
import { nameAfter } from './values';

const sign = (...wordings: RegExp[]): Statement<string> => ({
  says: oneOf(...wordings),
  negatable: true,
  value: (_, [words]) => words.toLowerCase(),
});

/** How ill the patient was. A topic with several entries yields a fact for each that fits. */
export const ILLNESS = {
  diagnosis: {
    says: /(?:^|\s{2}|\b(?:final|discharge|primary|principal) )(?:diagnosis|dx|impression(?=:))(?: at discharge)?\b(?! (?:of|was|is|and|code)\b)/i,
    value: nameAfter,
  },
  /** A summary often gives the diagnosis a line of its own, with no label. */
  illness_named: {
    says: /^[^:;]{5,90}$/,
    unless: /\b(?:k\/c\/o|h\/o|no|not|earlier|past|history|summary|was|on \d)\b/i,
    value: (_, [line]) =>
      findDiagnosisGroup(line) ? nameAfter(line.split(/,(?! (?:left|right))| treated | for \d/)[0] ?? '') : null,
  },
  age_years: {
    eachCell: true,
    says: /^(?:age(?: ?\/ ?(?:sex|gender))?\W{1,3}(?<labelled>\d{1,3})(?! ?(?:\d|months?|days?))|(?<bare>\d{1,3}) ?y(?:rs?|ears?)? ?\/ ?[MF]\b)/i,
    value: (_, { groups }) => Number(groups?.labelled ?? groups?.bare),
  },
  day_care: {
    says: /\bday[- ]?care\b/i,
    unless: /\bnot (?:an? |listed |covered |payable )(?:as )?day|charges?|\d,\d{3}/i,
  },
  side_treated: [{ says: /\b(?:left|right|lt|rt)\.? (?:eye|knee|hip)\b/i }, { says: /\b[LR]E\b(?!:)/ }],
  /** Which test a report of a general kind is of. */
  test_named: {
    says: /^(?:\S+ ){0,2}?(histopathology|biopsy|(?:blood|urine|pus|sputum) culture|ultrasound|USG|TVS|MRI|(?:HR|NC|CE)?CT|angiogra(?:m|phy)|echo(?:cardiogra(?:m|phy))?|ECG|MRCP|A-scan|mammogra(?:m|phy)|doppler|endoscopy)\b/i,
    value: (_, [, test = '']) => (test.length <= 4 || test.includes('-') ? test : test.toLowerCase()),
  },
  procedure: {
    says: /(?:^|\s{2})(?:name of (?:the )?)?(?:procedure|surgery|operation)(?: (?:done|performed))?(?=\s*:|\s{2}| [A-Z])/i,
    unless: /charges?|fees?|notes?\b|record|package|\b(?:nil|none|was|is)\b|\d{2},\d{3}/i,
    value: nameAfter,
  },
  warning_sign: [
    sign(/(?:persistent|intractable|recurrent|repeated|continuous|multiple episodes of) vomiting/),
    sign(/(?:severe )?abdominal (?:pain|tenderness)/),
    sign(
      /(?:gum|mucosal|nasal|nose) bleed(?:ing)?/,
      /bleeding (?:from (?:the )?)?(?:gums|nose)/,
      /epistaxis/,
      /mela?ena/,
      /ha?ematemesis/,
    ),
    sign(/petechia[el](?: rash)?/),
    sign(/lethargy/, /drowsiness/, /altered sensorium/, /loss of consciousness/, /seizures?/),
    sign(/(?:(?:severe|moderate|some) )?dehydration/),
    sign(/(?:postural )?hypotension/, /(?:septic|hypovola?emic) shock/, /sepsis/),
    sign(/(?:mild )?ascites/, /pleural effusion/, /plasma leak(?:age)?/, /rising ha?ematocrit/, /ha?emoconcentration/),
    sign(/(?:reduced|decreased|low|poor) urine output/, /oliguria/, /acute kidney injury/),
    sign(/respiratory distress/, /breathlessness/, /hypoxi?a(?:emia)?/),
    sign(/poor oral intake/),
    {
      says: followedBy(
        /\b(?:unable to|not able to|could not|cannot|not|inability to) (?:keep|tolerat|take|taking|retain|accept)/,
        /oral|fluids|liquids|feeds|by mouth/,
      ),
      unless: /\bif\b|in case/i,
      value: () => 'inability to take fluids by mouth',
    },
  ],
  impression: {
    says: oneOf(
      /(?:impression|conclusion|opinion)\s*[:-]/,
      /grade[ -](?:3|4|iii|iv)\b/,
      /bone[- ]on[- ]bone/,
      /fracture/,
      /consolidation/,
    ),
    negatable: true,
    unless:
      /normal study|within normal|unremarkable|no (?:significant |obvious )?abnormal|(?:impression|conclusion|opinion)\W+(?:normal|no)\b/i,
  },
} satisfies Statements;
