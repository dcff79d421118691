import { isDenied } from '../text/negation';
import { anyOf, followedBy, matchesOf, near, wholeWords } from '../text/phrases';
import { remembering } from '../text/remembering';
import { mender } from '../text/spelling';
import { idsOf } from './catalogue';

interface Diagnosis {
  name: string;
  /** As doctors and clerks write it, in any case. */
  words: RegExp[];
  /** Short forms that are ordinary words unless in capitals: AGE, but not "Age: 45". */
  capitals?: RegExp;
  /** How its ICD-10 codes begin. */
  icd?: RegExp;
}

const BRAIN = /cerebr\w+|cerebell\w+|brain\w*|[map]ca|lacunar|pontine|pons|thalam\w+|ganglia|capsular|parietal/;

export const DIAGNOSIS_GROUPS = {
  dengue: {
    name: 'Dengue',
    words: [/dengue/, /dengu/, /dhf/, /ns ?1(?: ag| antigen)? (?:positive|\+ve)/, /डेंगू/, /डेंगी/],
    capitals: /DF|DSS/,
    icd: /A9[017]/,
  },
  enteric_fever: {
    name: 'Enteric fever',
    words: [/enteric(?! coated)/, /(?:para)?typhoid/, /salmonella typhi/, /टाइफाइड/, /टायफाइड/, /टाइफॉइड/, /मियादी/],
    icd: /A01/,
  },
  gastroenteritis: {
    name: 'Gastroenteritis',
    words: [
      /(?:gastro[ -]?)?enter(?:o-?col)?itis|acute ge|diarrh\w+|dysentery|loose (?:motions?|stools?)/,
      /food poisoning|आंत्रशोथ|दस्त|गैस्ट्रो\S*/,
    ],
    capitals: /AGE(?! *[:/-]? *(?:\d|SEX|GENDER|RELATED))/,
    icd: /A0[89]|K52\.?9|E86/,
  },
  viral_fever: {
    name: 'Viral fever',
    words: [
      /viral (?:fever|pyrexia|illness|infection|syndrome)|febrile illness|pyrexia|afi|puo|fuo/,
      /fever (?:of unknown|under evaluation|for evaluation)|acute fever|वायरल/,
    ],
    icd: /R50|B34\.?9/,
  },
  malaria: { name: 'Malaria', words: [/malarial?/, /falciparum/, /vivax/, /plasmodium/, /मलेरिया/], icd: /B5[0-4]/ },
  pneumonia: {
    name: 'Pneumonia',
    words: [/(?:broncho[ -]?)?pneumoni(?:a|tis)|lrti|lower respiratory(?: tract)? infection|निमोनिया/, /न्यूमोनिया/],
    icd: /J1[2-8]/,
  },
  urinary_infection: {
    name: 'Urinary infection',
    words: [
      /uti|urinary(?: tract)? infection|urine infection|pyelonephritis|urosepsis|cystitis/,
      /मूत्र(?: मार्ग| पथ)? संक्रमण/,
    ],
    icd: /N39\.?0|N10|N30/,
  },
  cataract: { name: 'Cataract', words: [/cataracts?/, /phaco\w*/, /iol/, /imsc/, /मोतियाबि\S+/], icd: /H2[568]/ },
  knee_osteoarthritis: {
    name: 'Knee osteoarthritis',
    words: [
      /knee (?:joint )?(?:replacement|arthroplasty|oa|osteo[ -]?arthr\w+|arthritis)/,
      /(?:oa|osteo[ -]?arthr\w+|arthritis)\b[^.;]{0,30}?knees?|gonarthrosis|tk[ra]|घुटन\S+/,
    ],
    icd: /M17/,
  },
  coronary: {
    name: 'Coronary disease',
    words: [
      /coronary|cad|ihd|acs|(?:[ai]w|n?ste)mi|myocardial|angina|heart attack|angioplasty|ptca|pci|cabg/,
      /(?:heart|cardiac) bye?[ -]?pass|isch[ae]+mic heart|(?:single|double|triple)[ -]vessel|tvd/,
      /हृदयाघात|दिल का दौरा|कोरोनरी|हृदय रोग/,
    ],
    capitals: /MI/,
    icd: /I2[0-5]/,
  },
  stroke: {
    name: 'Stroke',
    words: [
      /(?<!heat |sun )stroke|cva|cerebro[ -]?vascular/,
      near(BRAIN, /infarct\w*|ha?emorrhage|bleed/, 25),
      /intra[ -]?(?:cerebral|cranial) (?:ha?emorrhage|bleed)|लकवा|पक्षाघात|स्ट्रोक/,
    ],
    icd: /I6[134]/,
  },
  appendicitis: {
    name: 'Appendicitis',
    words: [/appendicitis/, /append(?:ic)?ectomy/, /appendicular/, /appendix/, /अपेंडि\S+/],
    icd: /K3[5-7]/,
  },
  gallstones: {
    name: 'Gallstones',
    words: [
      /gall ?stones?|chole(?:docho)?lithiasis|cholecyst\w+|lap\.? chole/,
      /(?:gall ?bladder|gb) (?:stones?|calcul\w+)|(?:calcul\w+|stones?) (?:of|in) (?:the )?gall ?bladder/,
      /biliary colic|पित्त\S*/,
    ],
    icd: /K8[01]/,
  },
  hernia: { name: 'Hernia', words: [/hernias?/, /hernio(?:plasty|rrhaphy|tomy)/, /हर्निया/], icd: /K4[0-6]/ },
  kidney_stones: {
    name: 'Kidney stones',
    words: [
      /(?:kidney|renal|ureter\w*|urinary|vuj|puj|staghorn) (?:stones?|calcul\w+|colic)/,
      /(?:calcul\w+|stones?) (?:of|in) (?:the )?(?:left |right )?(?:kidney|ureter|urinary)/,
      /(?:nephro|uro|uretero)lithiasis|ursl?|pcnl|rirs|eswl|lithotripsy|(?:गुर्दे|किडनी) (?:की|में) पथरी/,
    ],
    icd: /N2[0-3]|N13\.?2/,
  },
  maternity: {
    name: 'Maternity',
    words: [
      /maternity|pregnan\w+|lscs|ft[nv]+d|nvd|ca?esar[ei]an|c[ -]section/,
      /(?:normal|vaginal|term|assisted) delivery|childbirth|primi(?:gravida)?|g\dp\d\w*|प्रसव|प्रसूति/,
      /गर्भावस्था|सिजेरियन/,
    ],
    icd: /O\d\d/,
  },
  fracture: {
    name: 'Fracture',
    words: [
      /fractured?s?|broken (?:wrist|arm|leg|hip|ankle|bone|rib)s?|[oc]rif/,
      /# ?(?:of |l[te]|r[ti]|neck|shaft|distal|femur|tibia|radius|humerus|nof|it\b)\w*/,
      /(?:femur|tibia|fibula|radius|ulna|humerus|clavicle|ankle|wrist|hip) ?#|फ्रैक्चर|अस्थि ?भंग/,
    ],
    icd: /S[0-9]2/,
  },
  cancer: {
    name: 'Cancer',
    words: [
      /cancer|\w*carcinoma|\w*sarcoma|lymphoma|leuka?emia|myeloma|melanoma|glioblastoma/,
      /malignan(?:t|cy)(?! hypertension)|metasta\w+|chemo(?:therapy)?|radiotherapy/,
      followedBy(/ca\b/, /breast|lung|colon|cervix|ovary|prostate|rectum|stomach|tongue|buccal/, 11),
      followedBy(/ca\b/, /o?esophagus|pancreas|(?:gall ?)?bladder|thyroid|larynx|endometrium/, 11),
      /कैंसर|कीमो\S*/,
    ],
    icd: /C\d\d|Z51\.?1/,
  },
  dialysis: {
    name: 'Dialysis',
    words: [
      /(?:ha?emo)?dialysis|ckd|mhd|esrd|chronic (?:kidney|renal) (?:disease|failure)/,
      /end[ -]stage (?:renal|kidney)|डायलिसिस/,
    ],
    icd: /N18|Z49/,
  },
  other: { name: 'Other diagnosis', words: [] },
};
export type DiagnosisGroup = keyof typeof DIAGNOSIS_GROUPS;

const GROUPS = idsOf(DIAGNOSIS_GROUPS);
const NEVER = /\b\B/;

/** One search for all the groups, in which the nth capture is the nth group. */
const searchFor = (phrasesOf: (diagnosis: Diagnosis) => RegExp[], flags: string) =>
  wholeWords(
    GROUPS.map((group) => new RegExp(`(${anyOf([NEVER, ...phrasesOf(DIAGNOSIS_GROUPS[group])])})`)),
    flags,
  );
const icdCode = ({ source }: RegExp) => new RegExp(`(?<![/-])(?:${source})(?:\\.?\\d{1,3}[A-Z]?)?(?!/)`);

const SEARCHES = [
  searchFor(({ words }) => words, 'gi'),
  searchFor(({ capitals = NEVER, icd = NEVER }) => [capitals, icdCode(icd)], 'g'),
];

/** How far before a mention a "history of" can stand. */
const CONTEXT_LENGTH = 40;
const TO_RULE_OUT = /\b(?:r\/o|rule out) $/i;
const BACKGROUND = /\b(?:k\/c\/o|kco|h\/o|s\/p|known case of|history of|old|past|previous)\b[^.;]*$/i;

function groupNamedIn(text: string): DiagnosisGroup | null {
  const mentions = SEARCHES.flatMap((pattern) =>
    matchesOf(text, pattern).flatMap((found) => {
      const { 0: words, index } = found;
      const group = GROUPS[found.indexOf(words, 1) - 1] ?? 'other';
      const before = text.slice(Math.max(0, index - CONTEXT_LENGTH), index);
      if (isDenied(text, { start: index, end: index + words.length }) || TO_RULE_OUT.test(before)) return [];
      return [{ group, index, rank: BACKGROUND.test(before) ? 2 : Number(group === 'viral_fever') }];
    }),
  );
  return mentions.sort((a, b) => a.rank - b.rank || a.index - b.index)[0]?.group ?? null;
}

/** Words that clerks misspell, each far enough from any other word for a slip to be told. */
const OFTEN_MISSPELT =
  `dengue enteric typhoid gastroenteritis diarrhoea dysentery malaria pneumonia pyelonephritis cataract
  osteoarthritis coronary myocardial angioplasty appendicitis appendectomy cholelithiasis cholecystitis cholecystectomy
  hernia calculus caesarean pregnancy fracture carcinoma chemotherapy dialysis`.split(/\s+/);
const mend = mender({
  keyWords: OFTEN_MISSPELT,
  realWords: new Set(['entire', 'entry', 'coroner', 'dingy', 'heroin']),
});

/**
 * The illness that a diagnosis line is about: the first one named, unless it is denied, is only background, or is a
 * plain fever whose cause follows. `null` when it names none of the groups.
 */
export const findDiagnosisGroup = remembering((text): DiagnosisGroup | null => {
  const mended = text.toLowerCase().replace(/[a-z]+/g, mend);
  return groupNamedIn(text) ?? (mended === text.toLowerCase() ? null : groupNamedIn(mended));
});
