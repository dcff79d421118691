import { phrases } from '../../text/phrases';
import { type AppealFile, DOCTORS_PAPERS } from '../letter/appeal-file';
import { CITED_CLAUSE, clause } from '../passages/clauses';
import { ADMISSION } from './clinical';
import { ACCIDENT, DANGER, FAILED_CARE, OPINION, SOBER } from './examples';
import type { Standard, Working } from './standard';
import { againstUs } from './standard';

const conceded = (file: AppealFile, topic: 'sober' | 'reconstructive'): Working[] =>
  file.first(topic) ? [] : againstUs(file.denied(topic, ['mlc_fir', 'lab_report', ...DOCTORS_PAPERS]));

const OTHER_CAUSE = 'The illness was caused by a stone, an infection or an injury, and not by the excluded cause.';
const NO_OFFENCE = 'The patient was a pillion rider, and the FIR is against the other driver.';

export const OTHER_EXCLUSION: Standard = {
  name: 'exclusion',
  like: [OTHER_CAUSE, OPINION, ACCIDENT],
  clauses: [CITED_CLAUSE],
  rule: 'It is for the insurer to show that an exclusion applies.',
  need: { what: 'a signed statement of why the exclusion does not describe this treatment', from: 'doctor' },
};

const exclusion = (codes: number[], words: string, like: string[], own: Partial<Standard> = {}) => ({
  codes,
  invoked: phrases(words),
  standard: { ...OTHER_EXCLUSION, ...own, like },
});

/** Where each standard exclusion ends. Clause numbers differ by policy, and these codes do not. */
const EXCLUSIONS = [
  exclusion(
    [4, 5, 13],
    '(?:primarily|only|mainly) for (?:evaluation|investigations?|diagnostics?)|rest cure',
    ADMISSION.like,
    {
      ...ADMISSION,
      rule: 'The exclusion does not reach an admission with active treatment.',
    },
  ),
  exclusion(
    [6],
    'obesity|bariatric|weight control',
    [
      'Height, weight and BMI 42.',
      'Uncontrolled type 2 diabetes with a high HbA1c, and severe sleep apnoea.',
      FAILED_CARE,
    ],
    {
      rule: 'The standard exclusion does not reach surgery on medical advice for an adult with a BMI of 40 or more, or of 35 or more with a listed severe illness after other methods have failed.',
    },
  ),
  exclusion(
    [8],
    'cosmetic|plastic surgery|aesthetic',
    [
      'The surgery was not cosmetic but reconstructive, to restore breathing, vision or movement after a burn, an accident or cancer.',
      OPINION,
      FAILED_CARE,
    ],
    {
      work: ({ file }) => conceded(file, 'reconstructive'),
      rule: 'The standard exclusion of cosmetic surgery does not reach reconstruction after an accident, burn or cancer, or surgery certified as medically necessary.',
    },
  ),
  exclusion([9], 'hazardous|adventure', ['He took part as an amateur, on holiday.', ACCIDENT], {
    rule: 'The standard exclusion applies only to those who take part as professionals.',
    need: { what: 'a signed statement that the patient did not take part as a professional', from: 'family' },
  }),
  exclusion([10], 'breach of law|criminal', [NO_OFFENCE, ACCIDENT], {
    rule: 'The standard exclusion needs a breach of law with criminal intent.',
    need: { what: 'the police record of how the injury happened', from: 'family' },
  }),
  exclusion(
    [11],
    'excluded (?:provider|hospital)|blacklist*|de-?listed',
    [
      'Brought to the nearest hospital, and not fit to be shifted.',
      'Declared stable at this time, and shifted to the ward.',
      ...DANGER,
      ACCIDENT,
    ],
    {
      rule: 'Even at an excluded provider, care for a life-threatening condition or an accident is payable up to stabilisation.',
      request: 'The request below is limited to the expenses up to stabilisation.',
      need: { what: 'the bill up to the time of stabilisation, and the sum asked corrected to it', from: 'billing' },
      suffices: () => false,
    },
  ),
  exclusion(
    [12],
    'alcohol*|intoxicat*|drug abuse|addict*',
    [
      ...SOBER,
      OTHER_CAUSE,
      NO_OFFENCE,
      'Impression: biliary pancreatitis, with a stone impacted in the bile duct and removed.',
      'Takes alcohol only occasionally, and the last drink was months ago.',
    ],
    {
      alsoIn: ['history'],
      // That the patient drinks helps only if it says how long ago.
      narrow: (passages) =>
        passages.filter(
          ({ sort, quote }) => !(sort === 'history' || /occasional/i.test(quote)) || quote.includes(' last '),
        ),
      work: ({ file }) => conceded(file, 'sober'),
      rule: 'The exclusion reaches only what alcohol or drug abuse has caused.',
      need: {
        what: 'a signed opinion on the cause of this admission, and whether alcohol played any part',
        from: 'doctor',
      },
    },
  ),
  exclusion([14], 'supplements?|vitamins?|over.the.counter', ['It was given in hospital to treat a low serum level.'], {
    rule: 'The standard exclusion does not reach what a doctor prescribes as part of the admission.',
  }),
  exclusion([15], 'refractive|diopt*|lasik|eye ?sight', ['Refraction: -8.5 dioptres in each eye.'], {
    rule: 'The standard exclusion applies only below 7.5 dioptres.',
  }),
  exclusion(
    [16],
    'unproven|experimental|investigational',
    [
      'It is the standard of care, approved by the regulator and recommended by guidelines.',
      FAILED_CARE,
      'Modern treatment methods are covered.',
    ],
    { rule: 'The standard exclusion is only for treatment that lacks published evidence of its effectiveness.' },
  ),
  exclusion([17], 'infertility|sterility|sterili[sz]ation|contracepti*|surrogacy', [
    'Spontaneous conception, with no treatment for infertility.',
    OTHER_CAUSE,
    OPINION,
  ]),
  exclusion(
    [18],
    'maternity|pregnan*|childbirth|miscarriage',
    ['Ruptured tubal ectopic pregnancy with haemoperitoneum.', OTHER_CAUSE],
    {
      clauses: [
        clause('except ectopic', 'Medical treatment expenses traceable to childbirth, except ectopic pregnancy.'),
      ],
    },
  ),
];

/** The exclusions that the payer cites by code, or else those that its words describe. */
export function exclusionsIn(words: string): Standard[] {
  const cited = [...words.matchAll(/excl\W{0,3}(\d\d?)\b/g)].map(([, code]) => Number(code));
  const byCode = EXCLUSIONS.filter(({ codes }) => codes.some((code) => cited.includes(code)));
  return (byCode.length > 0 ? byCode : EXCLUSIONS.filter(({ invoked }) => invoked.test(words))).map(
    ({ standard }) => standard,
  );
}
