import { phrases } from '../../text/phrases';
import { DOCTOR, PRE_APPROVED } from '../arguing/common-arguments';
import type { Argument, Ground } from '../arguing/ground';

const evidence = (name: string, ...words: string[]): Argument => ({ name, says: phrases(...words), isEvidence: true });
const TRIAL =
  'physiotherap*|physical therapy|conservative*|non-? ?(?:surgical|operative)*|exercises?|rehab*|pain ?killers?|analgesics?|nsaids?|intra-?articular|strengthening';

export const NEED_FOR_ADMISSION: Ground = {
  arguments: [
    {
      name: 'that conservative treatment had failed',
      says: phrases(TRIAL),
      given: phrases(
        'fail*|no|not|without|despite|in ?spite|persist*|unsuccessful*|exhaust*|tried|nothing|little|wors*|still|refractory|unrelieved|vain|ineffective|useless|weeks?|months?|days|from',
      ),
      isEvidence: true,
    },
    {
      name: "from the treating doctor's opinion",
      says: phrases(
        `${DOCTOR} ~~ (?:certif*|advis*|opin*|judg*|deci*|recommend*|ordered|insisted|examined|bedside|saw|seen)`,
        `(?:certif*|advi[cs]*|opinion|judg*|decision|decided|call) ~ ${DOCTOR}`,
        'clinical judg*',
      ),
      isEvidence: true,
    },
    evidence(
      'that the platelet count was low or falling',
      'thrombocytop*|(?:fell|dropp*|down|crashed|dipped) to (?:\\d{2},?\\d{3}|\\d{2} ?k|0\\.\\d+ ?lakhs?)',
      '(?:platelets?|counts?|thrombocytes?) ~~ (?:fell|fall*|drop*|crash*|low(?:est)?|down|dip*|plung*|plummet*|declin*|s[au]nk|slid*|touch*|nadir|bottom*|tumbl*|gir|kam)',
      '(?:low(?:est)?|falling|dropping|fall in|drop in|declining) (?:\\w+ )?(?:platelets?|counts?)',
      'platelets?(?: (?:count|counts|was|were|of|at|is|only|just|around|about|report|shows?))*[ :=-]{1,3}(?:\\d{1,2},?\\d{3}|\\d{2} ?(?:k|thousand)|0\\.\\d+ ?l*)|\\d{2}(?:,?\\d{3}| ?k) platelets?',
    ),
    evidence(
      'that fluids had to be given by vein',
      'iv (?:fluids?|hydration|rehydration|line|rl|ns|dns|support|therapy)|drips?|saline|ringer*|infusions?|fluid (?:resuscitation|therapy|replacement|management)|(?:parenteral|bottles of) (?:fluids?|hydration)|(?:fluids?|rehydrat*|hydrat*|litres) ~ (?:vein|iv|cannula)|glucose chadh*',
    ),
    evidence(
      'that drugs had to be given by vein',
      '(?:iv|injectable|parenteral|inj\\.?) (?:\\w+ )?(?:antibiotics?|antimalarials?|drugs?|medic*|antiemetics?|analgesi*|steroids?)|iv [a-z]{2,14}(?:penem|cillin|mycin|micin|oxacin|azole|xone|xime|dime|zone|ctam|vir|quine|nate|setron)|ceftriaxone|artesunate|meropenem|piperacillin|pip-?taz|amikacin|monocef|(?:antibiotics?|medicines?|drugs?) ~ (?:vein|iv|cannula|injections?|drip)|injections? ~ (?:hourly|a day|daily)|thromboly*|heparin',
    ),
    evidence(
      'that the patient needed oxygen',
      'oxygen|o2|hypox*|desaturat*|(?:spo2|saturations?|sats?) ~ (?:[5-8]\\d|9[0-3]|fell|drop*|low)|bipap|niv|hfnc|ventilat*|respiratory (?:distress|failure)|breathless*|nasal (?:prongs|cannula)',
    ),
    evidence(
      'that there were warning signs',
      '(?:warning|danger|alarm) (?:signs?|features|symptoms)|red flags?|(?:persistent|repeated|intractable|incessant|continuous|recurrent|non-?stop|kept) (?:vomit*|throwing up)|bleed*|epistaxis|petechiae|mela?ena|ascites|pleural effusion|plasma leak*|abdominal pain|pain (?:in )?abdomen|letharg*',
    ),
    evidence(
      'that the patient was dehydrated',
      'dehydrat*|hypovol*|dried out|sunken eyes|(?:low|poor|reduced|scanty) urine|oliguri*|fluid loss|hyponatr*|hypokal*|electrolyte*',
    ),
    {
      name: 'that the patient could take nothing by mouth',
      says: phrases(
        '(?:unable to|not|nothing|nil|poor|no) ~ (?:orally|by mouth|oral intake|oral feeds?|keep ~ down|retain|swallow|drink|tolerat*)|nil oral*',
      ),
      isSupporting: true,
    },
    evidence(
      'that the vital signs were unstable',
      'hypotensi*|shock|low (?:bp|blood pressure)|(?:bp|blood pressure|pressure) ~ (?:[5-9]\\d/\\d\\d|fell|drop*|low|crash*|collaps*)|unstable|tachycardi*|collapsed?|sepsis|septic|urosepsis',
    ),
    evidence(
      'that an organ was failing',
      'aki|(?:kidney|renal|liver|organ) (?:injury|failure|dysfunction|impairment)|creatinine|jaundice|bilirubin|altered sensorium|unconscious|drows*|seizures?|convulsions?|cerebral|encephal*|confus*|parasita?emia',
    ),
    evidence(
      'that the patient needed close monitoring',
      '[mis]?icu|hdu|intensive care|(?:hourly|close*|continuous*|constant*|round[- ]the[- ]clock|cardiac|serial) (?:\\w+ )?(?:monitor*|watch|vitals|nursing)|(?:monitor*|vitals|checked|charted) ~ (?:hourly|every \\w+ hours?|round the clock|day and night)',
    ),
    evidence('that a transfusion was given', 'transfus*|sdp|rdp|prbc'),
    evidence(
      'that the joint is worn out',
      'grade[- ](?:3|4|iii|iv)|kl[- ]?[34]|kellgren|bone[- ](?:on|to)[- ]bone|joint space|(?:advanced|severe|end[- ]stage|tricompartmental) (?:\\w+ )?(?:osteoarthritis|oa|arthritis|degenerat*)|varus',
    ),
    {
      name: 'that outpatient treatment had already failed',
      says: phrases(
        '(?:oral|opd|outpatient|tablets?|home) ~~ (?:fail*|no (?:response|relief|improvement|effect)|not (?:respond|work|help|settl|improv|control|subsid|com)[a-z]{0,4}|wors*|did nothing|persist*)',
        '(?:fail*|despite|in ?spite of|not respond*|no response to|unresponsive to|even after) ~ (?:oral|opd|outpatient|tablets?)',
      ),
    },
    evidence(
      'that a procedure was done under anaesthesia',
      'ana?esthesia|under (?:ga|sa|spinal)|operated|laparoscop*|appendic?ectomy|appendectomy|cholecystectomy|ursl|pcnl|stent*|angioplasty|ptca|(?:surgery|procedure|operation) (?:was )?(?:done|performed)|underwent (?:\\w+ )?(?:surgery|operation)',
    ),
    { name: 'that it is listed day care', says: phrases('day[- ]?care') },
    evidence(
      'that the patient was at high risk',
      'co-?morbid*|high[- ]risk|pregnan*|elderly|infant|immuno*|(?:uncontrolled|known|brittle) diabet*|(?:single|solitary) kidney',
    ),
    evidence('that the stone was blocking the kidney', 'hydro(?:uretero)?nephrosis|obstruct*'),
    evidence(
      'that it was a heart attack or a stroke',
      'troponin|n?stemi|ecg changes|st (?:elevation|depression)|infarct*|unstable angina|hemipare*',
    ),
    {
      ...evidence(
        'that tests confirmed the illness',
        '(?:ns1|igm|widal|culture|smear|antigen|serology|typhidot|falciparum) ~ (?:positive|reactive|proven|grew|confirm*)|(?:positive|confirmed) ~ (?:ns1|widal|culture|smear)|consolidation',
      ),
      isSupporting: true,
    },
    PRE_APPROVED,
  ],
  isTiedToIllness: true,
  subject: phrases(
    'admi*|in-?patient|ward|opd|outpatient|hospitali*|home|clinic|surgery|operat*|treat*|bed|stay*|observ*|iv',
  ),
  advice: 'Say what was found in this patient and what treatment was given that an outpatient could not have had.',
};
