import { PASSAGE } from '../../documents/facts/fact';
import { findDays } from '../../text/parse-day';
import { formatMeasure } from '../../vocabulary/measures';
import { type CaseFile, DOCTORS_PAPERS, REPORTS_FIRST } from '../letter/case-file';
import { listOf, midSentence, nameOf, type Point, quoted, said, shown } from '../letter/points';
import { DAY_CARE } from './cover';
import { confirmationOf, distinct, imagingOf, KEY_FINDING, severityOf } from './findings';
import { concluding, type Ground } from './ground';
import { certified, doctorOn } from './opinion';

const ASKS_FOR_A_TRIAL = /conservative|physio|non-?surgical/i;

function treatmentOf(file: CaseFile): Point[] {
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

const surgeryOf = (file: CaseFile) => file.first('procedure', ['operative_notes', 'discharge_summary']);

const trialOf = (file: CaseFile) =>
  file.greatest('conservative_trial_days', ['physiotherapy_record']) ??
  file.greatest('conservative_trial_days', REPORTS_FIRST);

const turnsOnTrial = (file: CaseFile) =>
  file.claim.diagnosisGroup === 'knee_osteoarthritis' || ASKS_FOR_A_TRIAL.test(file.denial);

/** The record itself says that the stay was not needed, and no doctor says otherwise. */
const concession = (file: CaseFile) =>
  file.first('admission_needed', ['doctor_certificate']) ? undefined : file.denied('admission_needed', DOCTORS_PAPERS);

export const NEED_FOR_ADMISSION: Ground = {
  arguments: [
    DAY_CARE,
    {
      name: 'that conservative treatment had failed',
      echo: /conservative|physio|analgesic|\btrial\b/i,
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
      echo: /certif|treating (?:doctor|physician|surgeon|consultant)|opinion/i,
      make(file) {
        if (concession(file)) return [];
        const opinion = doctorOn(file, 'admission_needed');
        return concluding(
          opinion,
          said('A review of the file cannot replace the opinion of the doctor who examined the patient.'),
        );
      },
    },
    {
      name: "from the treating doctor's certificate",
      echo: /certif/i,
      supporting: true,
      make: (file) => (file.first('admission_needed', ['doctor_certificate']) ? [] : certified(file)),
    },
  ],
  need: "the findings and the treatment that made admission necessary, with the treating doctor's signed opinion",
  stillNeeds(file) {
    if (turnsOnTrial(file))
      return trialOf(file) ||
        file.all(PASSAGE, ['physiotherapy_record']).some(({ quote }) => findDays(quote).length > 0)
        ? []
        : ['how long conservative treatment was tried, with its dates, from the treatment record'];
    const key = file.claim.diagnosisGroup && KEY_FINDING[file.claim.diagnosisGroup];
    const hasOpinion = file.holding('doctor_certificate') || file.first('admission_needed', DOCTORS_PAPERS);
    const speaksForItself = severityOf(file).length > 0 && treatmentOf(file).length > 0;
    return [
      ...(key && !file.first(key.topic) && !file.first(PASSAGE, [key.report]) ? [key.need] : []),
      ...(hasOpinion || speaksForItself ? [] : ["the treating doctor's signed opinion on why admission was necessary"]),
    ];
  },
  against(file) {
    const found = concession(file);
    return found ? `the ${nameOf(found.enclosure)} agrees with the payer: “${found.quote}”` : null;
  },
};
