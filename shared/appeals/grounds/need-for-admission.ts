import { PASSAGE } from '../../documents/facts/fact';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import { DIAGNOSIS_GROUPS } from '../../vocabulary/diagnoses';
import { formatMeasure } from '../../vocabulary/measures';
import { byCertificate, DOCTOR, PRE_APPROVED } from '../arguing/common-arguments';
import { DAY_CARE } from '../arguing/cover';
import { confirmationOf, distinct, imagingOf, severityOf } from '../arguing/findings';
import type { Argument } from '../arguing/ground';
import { CERTIFICATES, concluding, type Ground, REPORTS } from '../arguing/ground';
import { certified, doctorOn } from '../arguing/opinion';
import { type AppealFile, DOCTORS_PAPERS, REPORTS_FIRST } from '../letter/appeal-file';
import { listOf, midSentence, nameOf, type Point, quoted, said, shown } from '../letter/points';

const ASKS_FOR_A_TRIAL = /conservative|physio|non-?surgical/i;

function treatmentOf(file: AppealFile): Point[] {
  const stoppedOrNeverGiven =
    file.denied('iv_fluids_given', ['iv_fluid_chart']) && !file.first('iv_fluids_given', ['iv_fluid_chart']);
  const fluids = stoppedOrNeverGiven ? undefined : file.first('iv_fluids_given', REPORTS_FIRST);
  const continuous = fluids && file.first('iv_fluids_continuous', REPORTS_FIRST);
  const hours = fluids && file.greatest('iv_fluid_hours', REPORTS_FIRST);
  const care = distinct(file.all('ward_care', REPORTS_FIRST));
  const given = care.map(({ value }) => String(value));
  if (fluids) given.unshift(`${continuous ? 'continuous ' : ''}IV fluids${hours ? ` for ${hours.value} hours` : ''}`);
  return given.length > 0
    ? [shown(`Treatment in hospital included ${listOf(given)}`, fluids, continuous, hours, ...care)]
    : [];
}

const surgeryOf = (file: AppealFile) => file.first('procedure', ['operative_notes', 'discharge_summary']);

const trialOf = (file: AppealFile) =>
  file.greatest('conservative_trial_days', ['physiotherapy_record']) ??
  file.greatest('conservative_trial_days', REPORTS_FIRST);

const turnsOnTrial = (file: AppealFile) =>
  DIAGNOSIS_GROUPS[file.claim.diagnosisGroup ?? 'other'].needsTrial || ASKS_FOR_A_TRIAL.test(file.denial);

/** The record itself says that the stay was not needed, and no doctor says otherwise. */
const concession = (file: AppealFile) =>
  file.first('admission_needed', ['doctor_certificate']) ? undefined : file.denied('admission_needed', DOCTORS_PAPERS);

const evidence = (name: string, ...words: string[]): Argument => ({ name, says: phrases(...words), isEvidence: true });
const TRIAL =
  'physiotherap*|physical therapy|conservative*|non-? ?(?:surgical|operative)*|exercises?|rehab*|pain ?killers?|analgesics?|nsaids?|intra-?articular|strengthening';

export const NEED_FOR_ADMISSION: Ground = {
  arguments: [
    DAY_CARE,
    {
      name: 'that conservative treatment had failed',
      says: phrases(TRIAL),
      given: phrases(
        'fail*|no|not|without|despite|in ?spite|persist*|unsuccessful*|exhaust*|tried|nothing|little|wors*|still|refractory|unrelieved|vain|ineffective|useless|weeks?|months?|days|from',
      ),
      isEvidence: true,
      make(file) {
        if (!turnsOnTrial(file) || file.denied('conservative_failed')) return [];
        const trial = trialOf(file);
        const failure = file.first('conservative_failed', REPORTS_FIRST);
        const surgery = surgeryOf(file);
        const length = trial && formatMeasure('conservative_trial_days', Number(trial.value));
        const tried = length
          ? [shown(`Conservative treatment was tried for ${length}${failure ? ' and failed' : ''}`, trial, failure)]
          : [];
        return concluding(
          [...tried, ...quoted(trial && findDays(trial.quote).length > 1 ? trial : undefined, failure)],
          ...imagingOf(file),
          ...(surgery
            ? [shown(`The surgery, which needs admission, was ${midSentence(String(surgery.value))}`, surgery)]
            : []),
        );
      },
    },
    {
      name: 'that the findings and the treatment needed a hospital bed',
      echo: /\bns1\b|platelet|\biv\b|intravenous|fluids|dehydrat|oxygen|monitor|vitals|warning sign|culture|widal|active (?:line of )?treatment/i,
      make(file) {
        if (turnsOnTrial(file) || concession(file)) return [];
        const [severity, treatment, surgery] = [severityOf(file), treatmentOf(file), surgeryOf(file)];
        if (surgery) treatment.push(shown(`The procedure done was ${midSentence(String(surgery.value))}`, surgery));
        if (severity.length + treatment.length === 0) return [];
        const conclusion =
          treatment.length > 0
            ? 'This was active in-patient treatment, which could not have been given in the OPD.'
            : 'These findings called for treatment in hospital.';
        return [...confirmationOf(file), ...severity, ...treatment, said(conclusion)];
      },
    },
    {
      name: "from the treating doctor's opinion",
      says: phrases(
        `${DOCTOR} ~~ (?:certif*|advis*|opin*|judg*|deci*|recommend*|ordered|insisted|examined|bedside|saw|seen)`,
        `(?:certif*|advi[cs]*|opinion|judg*|decision|decided|call) ~ ${DOCTOR}`,
        'clinical judg*',
      ),
      isEvidence: true,
      make(file) {
        if (concession(file)) return [];
        const opinion = doctorOn(file, 'admission_needed');
        return concluding(
          opinion,
          said('A review of the file cannot replace the opinion of the doctor who examined the patient.'),
        );
      },
    },
    byCertificate((file) => (file.first('admission_needed', ['doctor_certificate']) ? [] : certified(file))),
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
  provenBy: CERTIFICATES,
  supportedBy: ['discharge_summary', 'physiotherapy_record', 'indoor_case_papers', ...REPORTS],
  telling: /\biv\b|\binj|oxygen|oral|fail|despite|worse|monitor|\bicu\b|unsafe|risk|day.?care/i,
  conclusion: 'On this record the admission was medically necessary.',
  need: "the findings and the treatment that made admission necessary, with the treating doctor's signed opinion",
  stillNeeds(file) {
    if (turnsOnTrial(file))
      return trialOf(file) ||
        file.all(PASSAGE, ['physiotherapy_record']).some(({ quote }) => findDays(quote).length > 0)
        ? []
        : ['how long conservative treatment was tried, with its dates, from the treatment record'];
    const lacksCount =
      file.claim.diagnosisGroup === 'dengue' &&
      !file.first('platelet_count') &&
      !file.first(PASSAGE, ['platelet_report']);
    const hasOpinion = file.holding('doctor_certificate') || file.first('admission_needed', DOCTORS_PAPERS);
    const speaksForItself = severityOf(file).length > 0 && treatmentOf(file).length > 0;
    return [
      ...(lacksCount ? ['the lowest platelet count and its date, from the blood report'] : []),
      ...(hasOpinion || speaksForItself ? [] : ["the treating doctor's signed opinion on why admission was necessary"]),
    ];
  },
  against(file) {
    const found = concession(file);
    return found ? `the ${nameOf(found.enclosure)} agrees with the payer: “${found.quote}”` : null;
  },
};
