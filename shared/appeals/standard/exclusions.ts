import { phrases } from '../../text/phrases';
import { type AppealFile, DOCTORS_PAPERS } from '../letter/appeal-file';
import type { Sought } from '../passages/choose';
import { ADMISSION } from './clinical';
import {
  ACCIDENT,
  CITED_CLAUSE,
  CITED_ENTRY,
  DANGER,
  FAILED_CARE,
  IMPRESSION,
  ON_ITS_WORDS,
  OPINION,
  SOBER,
  term,
} from './findings';
import type { Standard, Working } from './standard';

function conceded(file: AppealFile, topic: 'sober' | 'reconstructive'): Working[] {
  const found = file.denied(topic, ['mlc_fir', 'lab_report', ...DOCTORS_PAPERS]);
  return found && !file.first(topic)
    ? [{ against: { why: `the record says “${found.quote}”`, isVerified: false } }]
    : [];
}

const says = (cue: string, like: string, most = 2): Sought => ({
  like: [like],
  cue: phrases(cue),
  most,
  decides: true,
});

const OTHER_CAUSE = says(
  'caused by|secondary to|not (?:caused|due|related|for|done for|congenital)|unrelated|acquired',
  'The illness was caused by a stone, an infection or an injury, and not by the excluded cause.',
);
const NO_OFFENCE = says(
  'pillion|passenger|valid ~ licen[cs]e|against (?:the )?(?:\\w+ )?driver|no (?:offence|charge*)',
  'The patient was a pillion rider, and the FIR is against the other driver.',
);

export const OTHER_EXCLUSION: Standard = {
  sought: [OTHER_CAUSE, OPINION, ACCIDENT, IMPRESSION, ON_ITS_WORDS, CITED_ENTRY, CITED_CLAUSE],
  rule: 'It is for the insurer to show that an exclusion applies.',
  need: { what: 'a signed statement of why the exclusion does not describe this treatment', from: 'doctor' },
};

const exclusion = (codes: number[], words: string, sought: Sought[], own: Partial<Standard> = {}) => ({
  codes,
  invoked: phrases(words),
  standard: { ...OTHER_EXCLUSION, ...own, sought: [...sought, CITED_ENTRY, CITED_CLAUSE] },
});

/** Where each standard exclusion ends. Clause numbers differ by policy, and these codes do not. */
const EXCLUSIONS = [
  exclusion(
    [4, 5, 13],
    '(?:primarily|only|mainly) for (?:evaluation|investigations?|diagnostics?)|rest cure',
    ADMISSION.sought,
    {
      ...ADMISSION,
      rule: 'The exclusion does not reach an admission with active treatment.',
    },
  ),
  exclusion(
    [6],
    'obesity|bariatric|weight control',
    [
      says('bmi|body mass', 'Height, weight and BMI 42.', 1),
      says(
        'uncontrolled|severe ~ apno?ea|hba1c \\d+|ahi|index \\d+|coronary|cardiomyopathy',
        'Uncontrolled type 2 diabetes with a high HbA1c, and severe sleep apnoea.',
        4,
      ),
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
      says(
        'reconstruct*|function*|obstruct*|contracture|burns?|unable to|not (?:an? |for )?(?:cosme*|aesthetic)',
        'The surgery was not cosmetic but reconstructive, to restore breathing, vision or movement after a burn, an accident or cancer.',
        3,
      ),
      OPINION,
      { ...FAILED_CARE, most: 3 },
    ],
    {
      work: (file) => conceded(file, 'reconstructive'),
      rule: 'The standard exclusion of cosmetic surgery does not reach reconstruction after an accident, burn or cancer, or surgery certified as medically necessary.',
    },
  ),
  exclusion(
    [9],
    'hazardous|adventure',
    [says('amateur|recreation*|holiday|hobby|not a professional', 'He took part as an amateur, on holiday.'), ACCIDENT],
    {
      rule: 'The standard exclusion applies only to those who take part as professionals.',
      need: { what: 'a signed statement that the patient did not take part as a professional', from: 'family' },
    },
  ),
  exclusion([10], 'breach of law|criminal', [NO_OFFENCE, ACCIDENT], {
    rule: 'The standard exclusion needs a breach of law with criminal intent.',
    need: { what: 'the police record of how the injury happened', from: 'family' },
  }),
  exclusion(
    [11],
    'excluded (?:provider|hospital)|blacklist*|de-?listed',
    [
      says(
        'nearest|stabili[sz]*|(?:not |un)fit (?:to|for)',
        'Brought to the nearest hospital, and not fit to be shifted.',
      ),
      { cue: phrases('declared stable|stabili[sz]ed|shifted to (?:the )?ward') },
      DANGER,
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
      SOBER,
      OTHER_CAUSE,
      NO_OFFENCE,
      {
        ...says(
          'biliary|gall ?stones?|calcul*|stones?|triglycerid*|hepatitis [bce]|viral',
          'Impression: biliary pancreatitis, with a stone impacted in the bile duct and removed.',
          4,
        ),
        when: phrases('pancrea*|liver|hepat*|cirrho*'),
      },
      {
        like: ['Takes alcohol only occasionally, and the last drink was months ago.'],
        cue: phrases('last ~~ (?:months?|weeks|in [a-z]+)'),
        holds: ({ quote }) => phrases('alcohol|drinks?|beer').test(quote.toLowerCase()),
        in: ['record', 'history'],
      },
    ],
    {
      work: (file) => conceded(file, 'sober'),
      rule: 'The exclusion reaches only what alcohol or drug abuse has caused.',
      need: {
        what: 'a signed opinion on the cause of this admission, and whether alcohol played any part',
        from: 'doctor',
      },
    },
  ),
  exclusion(
    [14],
    'supplements?|vitamins?|over.the.counter',
    [says('prescribed|deficien*|low serum', 'It was given in hospital to treat a low serum level.')],
    {
      rule: 'The standard exclusion does not reach what a doctor prescribes as part of the admission.',
    },
  ),
  exclusion(
    [15],
    'refractive|diopt*|lasik|eye ?sight',
    [says('diopt*|\\d\\.\\d+ ?ds?', 'Refraction: -8.5 dioptres in each eye.')],
    {
      rule: 'The standard exclusion applies only below 7.5 dioptres.',
    },
  ),
  exclusion(
    [16],
    'unproven|experimental|investigational',
    [
      says(
        'standard of care|guidelines?|approved (?:by|for)|established|tumou?r board',
        'It is the standard of care, approved by the regulator and recommended by guidelines.',
      ),
      FAILED_CARE,
      term('modern treatments?|robotic|immunotherapy|oral chemotherapy', 'Modern treatment methods are covered.'),
    ],
    { rule: 'The standard exclusion is only for treatment that lacks published evidence of its effectiveness.' },
  ),
  exclusion([17], 'infertility|sterility|sterili[sz]ation|contracepti*|surrogacy', [
    says(
      'spontaneous*|natural*|(?:no|not) ~ (?:in)?fertility',
      'Spontaneous conception, with no treatment for infertility.',
    ),
    OTHER_CAUSE,
    OPINION,
    IMPRESSION,
  ]),
  exclusion([18], 'maternity|pregnan*|childbirth|miscarriage', [
    says('ectopic|tubal|ha?emoperitoneum', 'Ruptured tubal ectopic pregnancy with haemoperitoneum.', 3),
    OTHER_CAUSE,
    term('except ectopic', 'Medical treatment expenses traceable to childbirth, except ectopic pregnancy.'),
  ]),
];

/** The exclusions that the payer cites by code, or else those that its words describe. */
export function exclusionsIn(words: string): Standard[] {
  const cited = [...words.matchAll(/excl\W{0,3}(\d\d?)\b/g)].map(([, code]) => Number(code));
  const byCode = EXCLUSIONS.filter(({ codes }) => codes.some((code) => cited.includes(code)));
  return (byCode.length > 0 ? byCode : EXCLUSIONS.filter(({ invoked }) => invoked.test(words))).map(
    ({ standard }) => standard,
  );
}
