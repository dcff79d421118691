import { PASSAGE } from '../../documents/facts/fact';
import { NOT } from '../../text/negation';
import { phrases } from '../../text/phrases';
import { ACCIDENT, PRE_APPROVED, UNRELATED } from '../arguing/common-arguments';
import { accidentOf, DAY_CARE, INJURY, provisosOn } from '../arguing/cover';
import { type Argument, concluding, type Ground, REPORTS, supportsPayer } from '../arguing/ground';
import { certified, doctorOn } from '../arguing/opinion';
import { type AppealFile, DOCTORS_PAPERS } from '../letter/appeal-file';
import { type Point, quoted, said, shown } from '../letter/points';
import { NEED_FOR_ADMISSION } from './need-for-admission';

interface Exclusion {
  /** The number in `Excl08`. Clause numbers differ by policy; these do not. */
  code: number;
  /** How a payer names it without the code. */
  words: RegExp;
  /** This patient's facts that take the claim outside it. */
  facts(file: AppealFile): Point[];
  /** Where the exclusion ends. */
  limit: string;
  need: string;
}

const OBESE_BMI = 40;
const OBESE_WITH_ILLNESS_BMI = 35;
const COVERED_DIOPTRES = 7.5;

const activeTreatment = (file: AppealFile) =>
  NEED_FOR_ADMISSION.arguments.flatMap(({ make, follows }) => (make && !follows ? make(file, null) : []));

function obesity(file: AppealFile): Point[] {
  const [bmi, illness] = [file.greatest('bmi'), file.first('obesity_illness')];
  if (!bmi || Number(bmi.value) < (illness ? OBESE_WITH_ILLNESS_BMI : OBESE_BMI)) return [];
  return [
    shown(`The BMI was ${bmi.value}`, bmi),
    ...quoted(illness),
    ...doctorOn(file, 'conservative_failed', 'admission_needed'),
  ];
}

function sight(file: AppealFile): Point[] {
  const [error] = file.all('dioptres').sort((a, b) => Math.abs(Number(b.value)) - Math.abs(Number(a.value)));
  return error && Math.abs(Number(error.value)) >= COVERED_DIOPTRES
    ? [shown(`The refractive error was ${error.value} dioptres`, error)]
    : [];
}

/** Excl01 to Excl03 are the waiting periods, which have grounds of their own. Excl07 has no stated limit. */
const EXCLUSIONS: Exclusion[] = [
  {
    code: 4,
    words: /evaluation|investigation|diagnostic purpose/i,
    facts: activeTreatment,
    limit: 'The exclusion is for an admission made mainly for tests, not for one with active treatment.',
    need: 'the active treatment given during the stay',
  },
  {
    code: 5,
    words: /rest cure|rehabilitation|respite/i,
    facts: activeTreatment,
    limit: 'The exclusion is for a patient who is only looked after, not for one under treatment.',
    need: 'the active treatment given during the stay',
  },
  {
    code: 6,
    words: /obesity|bariatric|weight control/i,
    facts: obesity,
    limit:
      'The exclusion does not reach surgery on medical advice for an adult with a BMI of 40 or more, or of 35 or more with a listed severe illness after other methods have failed.',
    need: "the BMI, any related severe illness, and the doctor's advice to operate",
  },
  {
    code: 8,
    words: /cosmetic|plastic surgery|aesthetic/i,
    facts: (file) =>
      file.denied('reconstructive')
        ? []
        : [...doctorOn(file, 'reconstructive', 'admission_needed'), ...accidentOf(file)],
    limit:
      'The exclusion of cosmetic surgery does not reach reconstruction after an accident, burn or cancer, or surgery certified as medically necessary.',
    need: "the treating doctor's certificate of the medical need for the surgery",
  },
  {
    code: 9,
    words: /hazardous|adventure/i,
    facts: (file) => quoted(file.first('amateur')),
    limit: 'The exclusion applies only to those who take part as professionals.',
    need: 'a signed statement that the patient did not take part as a professional',
  },
  {
    code: 10,
    words: /breach of law|criminal/i,
    facts: (file) => [...quoted(file.first('no_offence')), ...accidentOf(file)],
    limit: 'The exclusion needs a breach of law with criminal intent, which it is for the insurer to show.',
    need: 'the police or medico-legal record of how the injury happened',
  },
  {
    code: 11,
    words: /excluded (?:provider|hospital)|blacklist|de-?listed/i,
    facts: (file) => [...doctorOn(file, 'life_threatening'), ...accidentOf(file)],
    limit:
      'Even at an excluded provider, care for a life-threatening condition or an accident is payable up to stabilisation.',
    need: "the treating doctor's certificate that the condition was life-threatening or followed an accident",
  },
  {
    code: 12,
    words: /alcohol|intoxic|substance|drug abuse|addict/i,
    facts: (file) =>
      concluding(
        file.denied('sober')
          ? []
          : [
              ...quoted(file.first('sober', ['mlc_fir']), file.first('sober', ['lab_report'])),
              ...doctorOn(file, 'sober'),
            ],
        ...accidentOf(file).slice(0, 1),
      ),
    limit: 'The exclusion is for alcohol or drug abuse and its consequences, and these records do not bear that out.',
    need: "the alcohol test result, or the treating doctor's signed opinion on the cause of this admission",
  },
  {
    code: 13,
    words: /\bspa\b|nature cure|hydro|domestic reason/i,
    facts: activeTreatment,
    limit: 'This was treatment in a hospital, which the exclusion does not describe.',
    need: 'the active treatment given during the stay',
  },
  {
    code: 14,
    words: /supplement|vitamin|over[- ]the[- ]counter/i,
    facts: (file) => quoted(file.all(PASSAGE, DOCTORS_PAPERS).find(({ quote }) => /prescri/i.test(quote))),
    limit: 'The exclusion does not reach what a doctor prescribes as part of the admission or day care.',
    need: 'the prescription which shows that the items were part of the in-patient treatment',
  },
  {
    code: 15,
    words: /refractive|dioptre|lasik|eye ?sight/i,
    facts: sight,
    limit: `The exclusion applies only below ${COVERED_DIOPTRES} dioptres.`,
    need: `the refraction report showing ${COVERED_DIOPTRES} dioptres or more`,
  },
  {
    code: 16,
    words: /unproven|experimental|investigational/i,
    facts: (file) => doctorOn(file, 'established_treatment'),
    limit: 'The exclusion is only for treatment that lacks published evidence of its effectiveness.',
    need: "the published evidence for this treatment, with the treating doctor's signed opinion",
  },
  {
    code: 17,
    words: /infertility|sterility|sterili[sz]ation|contracepti|surrogacy/i,
    facts: (file) => doctorOn(file, 'not_for_fertility'),
    limit: 'The treatment was therefore not of the kind that the exclusion describes.',
    need: "the treating doctor's signed statement of what the treatment was for",
  },
  {
    code: 18,
    words: /maternity|pregnan|childbirth|miscarriage/i,
    facts: (file) => [
      ...doctorOn(file, 'ectopic'),
      ...(file.first('ectopic') ? quoted(file.first('impression', ['imaging_report'])) : accidentOf(file)),
      ...quoted(file.first('maternity_cover', ['policy_copy'])),
    ],
    limit: 'On these facts the maternity exclusion does not apply.',
    need: 'proof of an ectopic pregnancy, of an accident, or of maternity cover in the policy',
  },
];

function invoked({ denial }: AppealFile): Exclusion[] {
  const codes = [...denial.matchAll(/excl\W{0,2}(\d\d)/gi)].map(([, code]) => Number(code));
  const byCode = EXCLUSIONS.filter(({ code }) => codes.includes(code));
  return byCode.length > 0 ? byCode : EXCLUSIONS.filter(({ words }) => words.test(denial));
}

const replyTo = (exclusion: Exclusion): Argument => ({
  name: `that the claim is outside Excl${String(exclusion.code).padStart(2, '0')}`,
  echo: exclusion.words,
  make: (file) =>
    invoked(file).includes(exclusion)
      ? concluding(exclusion.facts(file), ...provisosOn(file, exclusion.words), said(exclusion.limit))
      : [],
});

const concession = (file: AppealFile) =>
  file.denied('sober', ['mlc_fir', 'lab_report', ...DOCTORS_PAPERS]) ?? file.denied('reconstructive', DOCTORS_PAPERS);

export const POLICY_EXCLUSION: Ground = {
  arguments: [
    ...EXCLUSIONS.map(replyTo),
    DAY_CARE,
    {
      name: "from the treating doctor's opinion",
      echo: /certif|opinion|treating/i,
      make(file) {
        if (
          concession(file) ||
          invoked(file).some(({ code, facts }) => code === 6 || code === 15 || facts(file).length > 0)
        )
          return [];
        const opinion = [
          ...doctorOn(file, 'unrelated', 'admission_needed'),
          ...certified(file).filter(({ lead }) => lead),
        ];
        return concluding(opinion, said('On that opinion, the exclusion does not apply to this treatment.'));
      },
    },
    {
      name: 'that alcohol or drugs played no part',
      hints: phrases('alcohol|drink*|liquor|test|nil|none|blood|casualty|smell|no|nothing|mlc'),
      says: phrases(
        `${NOT} ~~ (?:alcohol*|intoxicat*|drunk|drink*|liquor|ethanol)|(?:alcohol*|ethanol|breath*|toxicology) ~~ (?:negative|nil|${NOT})|sober|teetotal*|non-?alcoholic`,
      ),
    },
    {
      name: 'that the surgery was to restore, not to beautify',
      hints: phrases(
        'burns?|scar|contracture|cancer|mastectomy|breath*|function*|move|movement|repair|rebuild*|looks|beaut*|vanity|not',
      ),
      says: phrases(`reconstruct*|functional|restor*|${NOT} ~ (?:cosmetic|aesthetic|looks|appearance|beaut*)`),
    },
    { name: 'that the obesity criteria are met', says: phrases('bmi|body mass index|morbid*') },
    { name: 'that the refractive error is over the limit', says: phrases('diopt*|7\\.5 ?d') },
    {
      name: 'that the treatment is established',
      says: phrases(
        `standard (?:of care|treatment|therapy|protocol)|guidelines?|nccn|dcgi|fda|cdsco|published|peer[- ]reviewed|(?:well[- ])?established (?:treatment|therapy|procedure)|modern treatments?|${NOT} ~ (?:unproven|experimental)`,
      ),
    },
    {
      name: 'that an ectopic pregnancy is excepted',
      says: phrases(
        'ectopic|tubal|fallopian|salping*|(?:embryo|pregnancy|foetus) ~~ (?:tube|outside the (?:womb|uterus))',
      ),
    },
    {
      name: 'that the policy includes this cover',
      says: phrases(
        'add-?on|rider|endorsement|(?:policy|schedule|plan) ~ (?:includes?|covers|carries|provides)|maternity (?:cover|benefit|extension)',
      ),
      isEvidence: true,
    },
    {
      name: 'that the sport was not professional',
      says: phrases(
        `amateur|recreation*|hobby|leisure|friendly (?:match|game)|${NOT} ~ professional*|professionals? only|only ~ professional*`,
      ),
    },
    {
      name: 'that no law was broken with intent',
      says: phrases(`criminal intent|valid (?:driving )?licen[cs]e|pillion|${NOT} ~ (?:offence|charge-?sheet*|breach)`),
    },
    {
      name: 'that active treatment was given',
      says: phrases(`active(?:ly)? (?:line of )?treat*|${NOT} ~ (?:evaluation|investigations?|rest cure|tests)`),
    },
    {
      name: 'that the condition is not congenital',
      says: phrases(`acquired|internal congenital|${NOT} ~ (?:congenital|from birth|since birth)`),
    },
    { name: 'that it was care to save a life', says: phrases('life[- ](?:threatening|saving)|stabili[sz]ation') },
    { ...UNRELATED, name: 'that the excluded cause is not the cause', isSupporting: true },
    { ...ACCIDENT, isSupporting: true },
    {
      name: 'that it was medically necessary',
      says: phrases('medical(?:ly)? (?:necess*|need*|indicat*)'),
      isSupporting: true,
    },
    PRE_APPROVED,
  ],
  subject: phrases(
    'exclu*|excl ?\\d+|clause|cosmetic|alcohol|obesity|unproven|experimental|infertility|congenital|sport|maternity',
  ),
  advice: 'Show why the exclusion, as the policy words it, does not reach this treatment.',
  provenBy: ['doctor_certificate', 'mlc_fir', 'policy_copy'],
  supportedBy: ['discharge_summary', 'operative_notes', 'emergency_certificate', ...REPORTS],
  telling: new RegExp(`except|unless|caused|due to|${INJURY}`, 'i'),
  conclusion: 'On this record the exclusion does not apply to this treatment.',
  need: (file) =>
    invoked(file)[0]?.need ??
    "why the exclusion does not describe this treatment, with the treating doctor's signed opinion",
  against: (file) => supportsPayer(concession(file)),
};
