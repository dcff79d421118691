import { isDenied } from '../text/negation';
import { anyOf, matchesOf, phrases, wholeWords } from '../text/phrases';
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
  /** Words that clerks misspell, each far enough from any other word for a slip to be told. */
  misspelt?: string[];
  /** Too little in a letter, but enough in a register's column of diagnoses. Met in lower case. */
  inCell?: RegExp;
  /** It is usually treated without a night in hospital. */
  isDayCare?: true;
  /** One claim covers a course of sittings, and not an admission. */
  isCourse?: true;
  /** A payer expects conservative treatment to have been tried before surgery. */
  needsTrial?: true;
  /** It is named in the course of many other illnesses. */
  isCompanion?: true;
}

const declared = <Id extends string>(groups: Record<Id, Diagnosis>) => groups;

const BRAIN = anyOf('cerebr*|cerebell*|brain*|[map]ca|lacunar|pontine|pons|thalam*|ganglia|capsular|parietal');
const STONE = anyOf('stones?|calcul*');

export const DIAGNOSIS_GROUPS = declared({
  dengue: {
    name: 'Dengue',
    words: [phrases('dengue?|dhf|ns ?1(?: ag| antigen| test| was| is| came){0,2} (?:positive|\\+ve)'), /डेंगू|डेंगी/],
    capitals: /DF|DSS/,
    icd: /A9[017]/,
    misspelt: ['dengue'],
  },
  enteric_fever: {
    name: 'Enteric fever',
    words: [phrases('enteric(?! coated)|(?:para)?typhoid|salmonella typhi'), /टाइफाइड|टायफाइड|टाइफॉइड|मियादी/],
    icd: /A01/,
    misspelt: ['enteric', 'typhoid'],
  },
  gastroenteritis: {
    name: 'Gastroenteritis',
    words: [
      phrases(
        '(?:gastro[ -]?)?enter(?:o-?col)?itis|acute ge|diarrh*|dysentery|loose (?:motion|stool)s?|food poisoning',
      ),
      /आंत्रशोथ|दस्त|गैस्ट्रो\S*/,
    ],
    capitals: /AGE(?! *[:/-]? *(?:\d|SEX|GENDER|RELATED))/,
    icd: /A0[89]|K52\.?9|E86/,
    misspelt: ['gastroenteritis', 'diarrhoea', 'dysentery'],
    inCell: phrases('^(?:ac(?:ute)?\\.? )?(?:a\\.?g\\.?e|g\\.?e|gastro)'),
    isCompanion: true,
  },
  viral_fever: {
    name: 'Viral fever',
    words: [
      /viral (?:fever|pyrexia|illness|infection|syndrome)|febrile illness|pyrexia|afi|puo|fuo/,
      /fever (?:of unknown|under evaluation|for evaluation)|acute fever|वायरल/,
    ],
    icd: /R50|B34\.?9/,
    inCell: /^viral$/,
    isCompanion: true,
  },
  malaria: {
    name: 'Malaria',
    words: [/malarial?|falciparum|vivax|plasmodium|मलेरिया/],
    icd: /B5[0-4]/,
    misspelt: ['malaria'],
  },
  pneumonia: {
    name: 'Pneumonia',
    words: [/(?:broncho[ -]?)?pneumoni(?:a|tis)|lrti|lower respiratory(?: tract)? infection|निमोनिया|न्यूमोनिया/],
    icd: /J1[2-8]/,
    misspelt: ['pneumonia'],
    inCell: /^cap$/,
  },
  urinary_infection: {
    name: 'Urinary infection',
    words: [/uti|urin(?:e|ary|ary tract) infection|pyelonephritis|urosepsis|cystitis|मूत्र(?: मार्ग| पथ)? संक्रमण/],
    icd: /N39\.?0|N10|N30/,
    misspelt: ['pyelonephritis'],
    isCompanion: true,
  },
  cataract: {
    name: 'Cataract',
    words: [/cataracts?|phaco\w*|iol|imsc|मोतियाबि\S+/],
    icd: /H2[568]/,
    misspelt: ['cataract'],
    isDayCare: true,
  },
  knee_osteoarthritis: {
    name: 'Knee osteoarthritis',
    words: [
      /knee (?:joint )?(?:replacement|arthroplasty|oa|osteo[ -]?arthr\w+|arthritis)/,
      /(?:oa|osteo[ -]?arthr\w+|arthritis)\b[^.;]{0,30}?knees?|gonarthrosis|tk[ra]|घुटन\S+/,
    ],
    icd: /M17/,
    misspelt: ['osteoarthritis'],
    inCell: /^(?:oa|osteo ?arthritis)$/,
    needsTrial: true,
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
    misspelt: ['coronary', 'myocardial', 'angioplasty'],
    inCell: phrases('stent(?:ing)? (?:to )?(?:lad|rca|lcx)|bypass|cag|[sd]vd|heart disease|ami'),
  },
  stroke: {
    name: 'Stroke',
    words: [
      phrases(
        '(?<!heat |sun )stroke|cva|cerebro[ -]?vascular|intra[ -]?(?:cerebral|cranial) (?:ha?emorrhage|bleed)',
        `${BRAIN} ~ (?:infarct*|ha?emorrhage|bleed)|(?:infarct*|ha?emorrhages?|bleed*) ~ ${BRAIN}`,
      ),
      /लकवा|पक्षाघात|स्ट्रोक/,
    ],
    icd: /I6[134]/,
    inCell: phrases('hemiplegia|hemiparesis|paralysis'),
  },
  appendicitis: {
    name: 'Appendicitis',
    words: [/appendi(?:x|citis|cular)|append(?:ic)?ectomy|अपेंडि\S+/],
    icd: /K3[5-7]/,
    misspelt: ['appendicitis', 'appendectomy'],
  },
  gallstones: {
    name: 'Gallstones',
    words: [
      phrases(
        'gall ?stones?|chole(?:docho)?lithiasis|cholecyst*|lap\\.? chole|biliary colic',
        `(?:gall ?bladder|gb) ${STONE}|${STONE} (?:of|in) (?:the )?gall ?bladder`,
      ),
      /पित्त\S*/,
    ],
    icd: /K8[01]/,
    misspelt: ['cholelithiasis', 'cholecystitis', 'cholecystectomy'],
  },
  hernia: {
    name: 'Hernia',
    words: [/herni(?:as?|oplasty|orrhaphy|otomy)|हर्निया/],
    icd: /K4[0-6]/,
    misspelt: ['hernia'],
  },
  kidney_stones: {
    name: 'Kidney stones',
    words: [
      phrases(
        `(?:kidney|renal|ureter*|urinary|vuj|puj|staghorn) (?:${STONE}|colic)`,
        `${STONE} (?:of|in) (?:the )?(?:left |right )?(?:kidney|ureter|urinary)`,
      ),
      /(?:nephro|uro|uretero)lithiasis|ursl?|pcnl|rirs|eswl|lithotripsy|(?:गुर्दे|किडनी) (?:की|में) पथरी/,
    ],
    icd: /N2[0-3]|N13\.?2/,
    misspelt: ['calculus'],
    inCell: phrases('dj stent*|ureteroscopy'),
  },
  maternity: {
    name: 'Maternity',
    words: [
      /maternity|pregnan\w+|lscs|ft[nv]+d|nvd|ca?esar[ei]an|c[ -]section|प्रसव|प्रसूति|गर्भावस्था|सिजेरियन/,
      /(?:normal|vaginal|term|assisted) delivery|childbirth|primi(?:gravida)?|g\dp\d\w*/,
    ],
    icd: /O\d\d/,
    misspelt: ['caesarean', 'pregnancy'],
    inCell: phrases('delivery|labou?r|obstetric'),
    isCompanion: true,
  },
  fracture: {
    name: 'Fracture',
    words: [
      /fractured?s?|broken (?:wrist|arm|leg|hip|ankle|bone|rib)s?|[oc]rif/,
      /# ?(?:of |l[te]|r[ti]|neck|shaft|distal|femur|tibia|radius|humerus|nof|it\b)\w*/,
      /(?:femur|tibia|fibula|radius|ulna|humerus|clavicle|ankle|wrist|hip) ?#|फ्रैक्चर|अस्थि ?भंग/,
    ],
    icd: /S[0-9]2/,
    misspelt: ['fracture'],
    inCell: /#|\bfx\b/,
  },
  cancer: {
    name: 'Cancer',
    words: [
      /cancer|\w*carcinoma|\w*sarcoma|lymphoma|leuka?emia|myeloma|melanoma|glioblastoma|कैंसर|कीमो\S*/,
      phrases(
        'malignan(?:t|cy)(?! hypertension)|metasta*|chemo(?:therapy)?|radiotherapy',
        `ca\\b[^;]{0,11}?\\b${anyOf(
          'breast|lung|colon|cervix|ovary|prostate|rectum|stomach|tongue|buccal',
          'o?esophagus|pancreas|(?:gall ?)?bladder|thyroid|larynx|endometrium',
        )}`,
      ),
    ],
    icd: /C\d\d|Z51\.?1/,
    misspelt: ['carcinoma', 'chemotherapy'],
    inCell: phrases('^ca|oncology'),
    isDayCare: true,
  },
  dialysis: {
    name: 'Dialysis',
    words: [
      /(?:ha?emo)?dialysis|ckd|mhd|esrd|chronic (?:kidney|renal) (?:disease|failure)|end[ -]stage (?:renal|kidney)|डायलिसिस/,
    ],
    icd: /N18|Z49/,
    misspelt: ['dialysis'],
    inCell: phrases('^(?:hd|crf)'),
    isCourse: true,
    isDayCare: true,
    isCompanion: true,
  },
  other: { name: 'Other diagnosis', words: [], isCompanion: true },
});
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

const mend = mender({
  keyWords: GROUPS.flatMap((group) => DIAGNOSIS_GROUPS[group].misspelt ?? []),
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
