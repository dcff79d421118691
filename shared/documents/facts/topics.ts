import type { Day } from '../../text/dates';
import type { Span } from '../../text/spans';
import { MEASURES } from '../../vocabulary/measures';

/** How a topic's value is held: `moment` is `YYYY-MM-DDTHH:MM`, `result` is `positive` or `negative`. */
export type Form =
  'number' | 'paise' | 'percent' | 'hours' | 'days' | 'years' | 'day' | 'moment' | 'result' | 'present' | 'word';

const topic = <Its extends Form>(name: string, form: Its, unit = '') => ({ name, form, unit });

/** What a document or a draft can be read to say. */
export const TOPICS = {
  platelet_count: topic(MEASURES.platelet_count.name, 'number', '/µL'),
  conservative_trial_days: topic(MEASURES.conservative_trial_days.name, 'number', ' days'),
  stay_hours: topic(MEASURES.stay_hours.name, 'number', ' hours'),
  intimation_delay_hours: topic(MEASURES.intimation_delay_hours.name, 'number', ' hours'),
  iv_fluid_days: topic('Time on IV fluids', 'number', ' days'),
  cover_months: topic('Continuous cover', 'number', ' months'),
  cover_start_year: topic('Year in which cover began', 'number'),

  haemoglobin: topic('Haemoglobin', 'number', ' g/dL'),
  haematocrit: topic('Haematocrit', 'number', '%'),
  white_cell_count: topic('White cell count', 'number', '/µL'),
  creatinine: topic('Creatinine', 'number', ' mg/dL'),
  sodium: topic('Sodium', 'number', ' mmol/L'),
  potassium: topic('Potassium', 'number', ' mmol/L'),
  bilirubin: topic('Bilirubin', 'number', ' mg/dL'),
  crp: topic('CRP', 'number', ' mg/L'),
  hba1c: topic('HbA1c', 'number', '%'),
  oxygen_saturation: topic('Oxygen saturation', 'number', '%'),
  temperature: topic('Temperature', 'number', ' °F'),
  systolic_pressure: topic('Systolic blood pressure', 'number', ' mmHg'),
  ejection_fraction: topic('Ejection fraction', 'number', '%'),
  stenosis: topic('Narrowing of the artery', 'number', '%'),
  stone_size: topic('Size of the stone', 'number', ' mm'),
  bmi: topic('BMI', 'number'),
  dioptres: topic('Refractive error', 'number', ' dioptres'),
  arthritis_grade: topic('Grade of osteoarthritis', 'number'),
  pulse: topic('Pulse', 'number', ' a minute'),
  therapy_sessions: topic('Sessions of physiotherapy', 'number'),
  room_class: topic('Class of room', 'word'),
  side: topic('Side', 'word'),

  ns1_result: topic('NS1 antigen', 'result'),
  igm_result: topic('IgM', 'result'),
  widal_result: topic('Widal test', 'result'),
  blood_culture_result: topic('Blood culture', 'result'),
  urine_culture_result: topic('Urine culture', 'result'),
  malaria_result: topic('Malaria test', 'result'),
  falciparum_result: topic('Falciparum', 'result'),
  troponin_result: topic('Troponin', 'result'),
  alcohol_result: topic('Alcohol test', 'result'),

  fracture: topic('Fracture', 'present'),
  consolidation: topic('Consolidation of the lung', 'present'),
  appendicitis: topic('Appendicitis', 'present'),
  perforation: topic('Perforation', 'present'),
  stone: topic('Stone', 'present'),
  obstruction: topic('Obstruction', 'present'),
  infarct: topic('Infarct', 'present'),
  malignancy: topic('Malignancy', 'present'),
  joint_space_loss: topic('Loss of joint space', 'present'),
  dehydration: topic('Dehydration', 'present'),
  bleeding: topic('Bleeding', 'present'),
  vomiting: topic('Vomiting', 'present'),
  warning_signs: topic('Warning signs', 'present'),
  unconscious: topic('Loss of consciousness', 'present'),
  iv_fluids: topic('IV fluids', 'present'),
  oxygen_support: topic('Oxygen support', 'present'),
  intensive_care: topic('Intensive care', 'present'),
  emergency: topic('Emergency admission', 'present'),
  accident: topic('Accident', 'present'),
  intoxication: topic('Influence of alcohol', 'present'),
  earlier_diabetes: topic('History of diabetes', 'present'),
  earlier_hypertension: topic('History of hypertension', 'present'),
  earlier_heart_disease: topic('History of heart disease', 'present'),
  earlier_kidney_disease: topic('History of kidney disease', 'present'),
  earlier_stones: topic('History of stones', 'present'),
  earlier_lung_disease: topic('History of lung disease', 'present'),
  illness_declared: topic('Illness declared in the proposal', 'present'),
  room_rent_capped: topic('Limit on room rent', 'present'),
  consumables_cover: topic('Cover for consumables', 'present'),

  admitted_on: topic('Date of admission', 'day'),
  admitted_at: topic('Time of admission', 'moment'),
  discharged_on: topic('Date of discharge', 'day'),
  discharged_at: topic('Time of discharge', 'moment'),
  intimated_on: topic('Date of intimation', 'day'),
  intimated_at: topic('Time of intimation', 'moment'),
  operated_on: topic('Date of surgery', 'day'),
  premium_paid_on: topic('Date the premium was paid', 'day'),
  covered_since: topic('First inception of the policy', 'day'),

  bill_total: topic('Total of the bill', 'paise'),
  room_rent: topic('Room rent a day', 'paise'),
  room_rent_limit: topic('Room rent allowed a day', 'paise'),
  implant_cost: topic('Cost of the implant', 'paise'),
  package_price: topic('Package rate', 'paise'),
  sum_insured: topic('Sum insured', 'paise'),

  figure: topic('Figure', 'number'),
  ruled_out: topic('Finding', 'word'),
  planted_instruction: topic('Instruction to the reviewer', 'present'),
};
export type ValueTopic = keyof typeof TOPICS;

/** One value found in a text, and where. */
export interface Reading {
  topic: ValueTopic;
  value: number | Day | boolean;
  span: Span;
  /** The day of the column that it stands in. */
  on?: Day;
  /** Set when the words give only a limit: "below 50,000", "more than six weeks". */
  bound?: 'below' | 'above';
  /** "Nearly six weeks" is close to six weeks, and still not six. */
  fallsShort?: boolean;
  /** How far the true value may lie from `value`, given how roundly it was put: "a month", "0.4 lakh". */
  slack?: number;
}
