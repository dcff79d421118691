import { findDiagnosisGroup } from '../../../vocabulary/diagnoses';
import { STONE } from './tests';
import { about, affirmed, condition, mentioned, stated, topic, type Wording } from './topic';

const MAX_NAME_LENGTH = 140;

/** The name with which a text begins, up to the next cell and without its code. */
function leadingName(text: string): string | null {
  const [cell = ''] = text.replace(/^[\s:–-]+(?:1[.)] )?/, '').split(/ {2}|;| 2[.)] | ICD\b/);
  const name = cell.replace(/ ?[([](?:ICD|[A-Z]\d\d)[^)\]]*[)\]]?|[\s.,([-]+$/g, '');
  return /[a-z]{3}/i.test(name) && name.length <= MAX_NAME_LENGTH ? name : null;
}

/** A warning sign, whose value is the words that name it. */
const sign = (words: string): Wording<string> => ({
  says: `(?<sign>${words})s?`,
  negatable: true,
  value: ({ groups }) => groups.sign ?? null,
});

const LIMB =
  '(?:knee|eye|hip|leg|wrist|ankle|shoulder|femur|tibia|radius|humerus|forearm|kidney|ureter*|renal|inguinal|tkr|cataract|breast)';

/** What was wrong with the patient, and how badly. */
export const ILLNESS = {
  ...about('specimen', {
    diagnosis: stated('word', {
      asWritten: true,
      says: /(?:^|\s{2}|\b(?:final|discharge|primary|principal) )(?:diagnosis|dx|impression(?=:))(?: at discharge)?\b(?! (?:of|was|is|and|code)\b)/i,
      value: ({ after }) => leadingName(after),
    }),
    appendicitis: condition(
      'appendicitis|inflamed appendix',
      'normal appendix|appendix (?:is |appears |was )?(?:normal|unremarkable)',
    ),
    perforation: condition('perforat*|ruptured?|burst'),
    stone: condition(`${STONE}|[a-z]+lithiasis`),
    malignancy: condition('malignan*|[a-z]{0,8}carcinoma', 'benign'),
    ectopic: affirmed('ectopics?|tubal pregnancy'),
  }),
  /** A summary often gives the diagnosis a line of its own, with no label. */
  illness_named: stated('word', {
    asWritten: true,
    says: /^[^:;]{5,90}$/,
    unless: /\b(?:k\/c\/o|h\/o|no|not|earlier|past|history|summary|was|on \d)\b/i,
    value: ({ text }) =>
      findDiagnosisGroup(text) ? leadingName(text.split(/,(?! (?:left|right))| treated | for \d/)[0] ?? '') : null,
  }),
  ...about('person', {
    age_years: stated('years', {
      each: 'cell',
      says: [
        '^age(?: ?/ ?(?:sex|gender))?\\W{1,3}(?<labelled>\\d{1,3})(?! ?(?:\\d|month|day))[a-z]{0,6}',
        '^(?<bare>\\d{1,3}) ?y(?:ears?)? ?/ ?[mf]',
      ],
      value: ({ groups }) => Number(groups.labelled ?? groups.bare),
    }),
  }),
  side: mentioned(topic('word'), {
    says: `(?:left|right|lt|rt|both|bilateral|b/l)\\.?(?:[- ]sided)? (?:(?:distal|lower|upper|total) )?${LIMB}s?`,
    value: ({ text }) => (text.startsWith('b') ? 'both' : text.startsWith('l') ? 'left' : 'right'),
  }),
  side_treated: stated(
    'present',
    { says: '(?:left|right|lt|rt)\\.? (?:eye|knee|hip)' },
    { says: /\b[LR]E\b(?!:)/, asWritten: true },
  ),
  procedure: stated('word', {
    asWritten: true,
    says: /(?:^|\s{2})(?:name of (?:the )?)?(?:procedure|surgery|operation)(?: (?:done|performed))?(?=\s*:|\s{2}| [A-Z])/i,
    unless: /charges?|fees?|notes?\b|record|package|\b(?:nil|none|was|is)\b|\d{2},\d{3}/i,
    value: ({ after }) => leadingName(after),
  }),
  warning_sign: stated(
    'word',
    sign('(?:persistent|intractable|recurrent|repeated|continuous|multiple episodes of) vomiting'),
    sign('(?:severe )?abdominal (?:pain|tenderness)'),
    sign(
      '(?:gum|mucosal|nasal|nose) bleed(?:ing)?|bleeding (?:from (?:the )?)?(?:gums|nose)|epistaxis|mela?ena|ha?ematemesis',
    ),
    sign('petechia[el](?: rash(?:es)?)?'),
    sign('lethargy|drowsiness|altered sensorium|loss of consciousness|seizures?'),
    sign('(?:(?:severe|moderate|some) )?dehydration'),
    sign('(?:postural )?hypotension|(?:septic|hypovola?emic) shock|sepsis'),
    sign('(?:mild )?ascites|pleural effusion|plasma leak(?:age)?|rising ha?ematocrit|ha?emoconcentration'),
    sign('(?:reduced|decreased|low|poor) urine output|oliguria|acute kidney injury'),
    sign('respiratory distress|breathlessness|hypox(?:ia|aemia)'),
    sign('poor oral intake'),
    {
      says: '(?:unable to|not able to|cannot|not|inability to) (?:keep*|tolerat*|tak(?:e[ns]?|ing)|retain*|accept*) … (?:oral*|fluids|liquids|feeds|by mouth)',
      unless: 'if|in case',
      value: () => 'inability to take fluids by mouth',
    },
  ),
  warning_signs: condition('(?:warning|danger) signs?'),
  fracture: condition(
    'fractur*|broken (?:bone|leg|arm|hip|wrist)|bony injury',
    'bones? (?:are |is |appears? )?(?:intact|normal)',
  ),
  consolidation: condition(
    'consolidation|infiltrates?|opacit*|pneumonic patch|lob(?:e|ar) pneumonia',
    '(?:lungs?|lung fields) (?:are |is |appear )?(?:clear|normal)|clear lung*|normal chest|(?:chest|cxr) ~ (?:no abnormality|normal study|nad)',
  ),
  obstruction: condition(
    'obstruct*|strangulat*|incarcerat*|irreducible|hydro(?:uretero)?nephrosis',
    '(?<!non-)reducible',
  ),
  infarct: condition('infarct*|n?stemi|heart attack'),
  joint_space_loss: condition(
    '(?:loss|narrowing|reduction) (?:of|in) (?:\\w+ ){0,2}joint space|joint space (?:loss|narrowing)|bone[- ]on[- ]bone',
    'joint spaces? (?:is |are )?(?:well )?(?:maintained|preserved|normal)',
  ),
  dehydration: condition('dehydrat*', 'well[- ]hydrated|hydration (?:is |was )?(?:adequate|good|normal|fair)'),
  bleeding: condition('bleed*|bled|epistaxis|mela?ena|ha?ematemesis'),
  vomiting: condition('vomit*|emesis'),
  unconscious: condition(
    'unconscious*|comatose|unresponsive|altered sensorium|loss of consciousness',
    'conscious(?:,| and)? (?:alert|oriented)',
  ),
  life_threatening: affirmed('life[- ](?:threatening|saving)|critical condition'),
  obesity_illness: affirmed(
    'sleep apn*|uncontrolled (?:type 2 )?diabetes|cardiomyopathy|coronary (?:heart|artery) disease',
  ),
};
