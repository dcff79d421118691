import { phrases } from '../../text/phrases';
import { type AppealFile, DOCTORS_PAPERS } from '../letter/appeal-file';
import { ADMISSION } from './clinical';
import type { Standard, Working } from './standard';

function conceded(file: AppealFile, topic: 'sober' | 'reconstructive'): Working[] {
  const found = file.denied(topic, ['mlc_fir', 'lab_report', ...DOCTORS_PAPERS]);
  return found && !file.first(topic)
    ? [{ against: { why: `the record says “${found.quote}”`, isVerified: false } }]
    : [];
}

const ACCIDENT = 'The patient was a pillion rider when the vehicle was hit, and the FIR is against the other driver.';

export const EXCLUSION: Standard = {
  helps: [
    'The treatment was medically necessary for the disease, and was not done for the excluded purpose.',
    'The condition is acquired and was caused by an injury or illness, not by the excluded cause.',
  ],
  hurts: ['Smoker, occasional alcohol use.', 'The patient wished it done for appearance.'],
  topics: ['unrelated', 'admission_needed', 'accident_account', 'impression'],
  conclusion: 'On this record the exclusion does not apply to this treatment.',
  need: { what: 'a signed statement of why the exclusion does not describe this treatment', from: 'doctor' },
};

const exclusion = (codes: string, words: string, own: Partial<Standard>) => ({
  invoked: phrases(`excl\\W{0,3}0?(?:${codes})`, words),
  standard: { ...EXCLUSION, ...own, helps: [...(own.helps ?? []), ...EXCLUSION.helps] },
});

/** Where each standard exclusion ends. Clause numbers differ by policy, and these codes do not. */
export const EXCLUSIONS = [
  exclusion('4|5|13', '(?:for|only) (?:evaluation|investigations?|diagnostics?)|rest cure|respite', {
    ...ADMISSION,
    rule: 'The exclusion does not reach an admission with active treatment.',
  }),
  exclusion('6', 'obesity|bariatric|weight control', {
    helps: [
      'BMI 42, with uncontrolled type 2 diabetes and severe sleep apnoea.',
      'Supervised diet and medicines failed, and surgery was advised.',
    ],
    topics: ['bmi', 'obesity_illness', 'conservative_failed'],
    rule: 'The standard exclusion does not reach surgery on medical advice for an adult with a BMI of 40 or more, or of 35 or more with a listed severe illness after other methods have failed.',
  }),
  exclusion('8', 'cosmetic|plastic surgery|aesthetic', {
    helps: [
      'The surgery was reconstructive, to restore function after a burn, an accident or cancer.',
      'It obstructed breathing, vision or movement.',
    ],
    topics: ['reconstructive', 'accident_account'],
    work: (file) => conceded(file, 'reconstructive'),
    rule: 'The standard exclusion does not reach reconstruction after an accident, burn or cancer, or surgery certified as medically necessary.',
  }),
  exclusion('9', 'hazardous|adventure', {
    helps: ['He took part as an amateur, for recreation on holiday, and works in an office.'],
    topics: ['amateur'],
    rule: 'The standard exclusion applies only to those who take part as professionals.',
    need: { what: 'a signed statement that the patient did not take part as a professional', from: 'family' },
  }),
  exclusion('10', 'breach of law|criminal', {
    helps: [ACCIDENT],
    topics: ['no_offence', 'accident_account'],
    rule: 'The standard exclusion needs a breach of law with criminal intent.',
    need: { what: 'the police record of how the injury happened', from: 'family' },
  }),
  exclusion('11', 'excluded (?:provider|hospital)|blacklist*|de-?listed', {
    helps: [
      'Brought to the nearest hospital in a life-threatening emergency, and not fit to be shifted until stabilised.',
    ],
    topics: ['life_threatening', 'accident_account'],
    rule: 'Even at an excluded provider, care for a life-threatening condition or an accident is payable up to stabilisation.',
  }),
  exclusion('12', 'alcohol*|intoxicat*|drug abuse|addict*', {
    helps: [
      'No smell of alcohol, and speech was normal.',
      'Blood alcohol (ethanol): not detected.',
      ACCIDENT,
      'The illness was caused by gallstones, and not by alcohol.',
    ],
    hurts: [
      'Occasional alcohol use.',
      'Consumes alcohol socially at weekends.',
      'Smoker for ten years.',
      'Returning from a party late at night.',
    ],
    topics: ['sober', 'no_offence', 'unrelated'],
    work: (file) => conceded(file, 'sober'),
    rule: 'The exclusion reaches only what alcohol or drug abuse has caused.',
    need: { what: 'the alcohol test result, or a signed opinion on the cause of this admission', from: 'doctor' },
  }),
  exclusion('14', 'supplements?|vitamins?|over.the.counter', {
    helps: ['It was prescribed and given in hospital to treat a low serum level.'],
    rule: 'The standard exclusion does not reach what a doctor prescribes as part of the admission.',
  }),
  exclusion('15', 'refractive|diopt*|lasik|eye ?sight', {
    helps: ['Refraction: -8.5 dioptres in each eye.'],
    topics: ['dioptres'],
    rule: 'The standard exclusion applies only below 7.5 dioptres.',
  }),
  exclusion('16', 'unproven|experimental|investigational', {
    helps: [
      'The treatment is the standard of care, approved by the regulator and recommended by published guidelines.',
    ],
    topics: ['established_treatment'],
    rule: 'The standard exclusion is only for treatment that lacks published evidence of its effectiveness.',
  }),
  exclusion('17', 'infertility|sterility|sterili[sz]ation|contracepti*|surrogacy', {
    helps: ['The surgery was for pain and bleeding, and not for infertility.'],
    hurts: ['Married for five years, anxious to conceive.'],
    topics: ['not_for_fertility'],
  }),
  exclusion('18', 'maternity|pregnan*|childbirth|miscarriage', {
    helps: [
      'Ruptured tubal ectopic pregnancy with haemoperitoneum, a life-threatening emergency.',
      'The illness is not related to the pregnancy.',
    ],
    topics: ['ectopic', 'unrelated'],
    terms: ['Medical treatment expenses traceable to childbirth, except ectopic pregnancy.'],
  }),
];
