import { HOURS_A_DAY } from '../../../text/dates';
import { daysIn } from '../../../text/durations';
import {
  affirmed,
  condition,
  dayAfter,
  eventDay,
  itsNumber,
  mentioned,
  period,
  stated,
  topic,
  type Wording,
} from './topic';

const IV = '(?:iv\\.?|parenteral)';
const INJECTED = `(?:${IV}|inj\\.?) ?`;
const IV_FLUIDS = [
  // "IVF" is spelt out as IV fluids, and may have meant fertilisation.
  `${IV} (?:fluids?(?! (?:cycle|treatment|pregnancy|centre))|(?:re)?hydration|crystalloids?)|fluid resuscitation`,
  "(?:ns|rl|dns|normal saline|ringer'?s? lactate|isolyte)(?=[^;]{0,20}\\d ?(?:ml|pint))",
];
/** A title or a bill line names a treatment without saying that it was given. */
const ONLY_NAMED = /^[^.]{0,40}\b(?:chart|record|sheet)\b[^.]{0,60}$|\bcharges\b/;
const ADMISSION = '(?:admission*|admitt*|hospitali*|in-?patient*|indoor|surgery|operation*|replacement|procedure*|icu)';
const NEEDED =
  '(?:necessary|essential*|required|warranted|indicated|mandatory|unavoidable|justified|needed|advised|imperative|only option)';
const OUTSIDE_HOSPITAL = '(?:opd|out-? ?patient*|at home|domiciliary|day ?care)';

const care = (name: string, ...says: string[]): Wording<string> => ({
  says,
  unless: ONLY_NAMED,
  negatable: true,
  value: () => name,
});

/** The stay, what was done for the patient, and what the doctor thinks of it. */
export const TREATMENT = {
  admitted_on: eventDay(
    '(?<!(?:after|of the|before|since|from) )admission|admitted|d\\.?o\\.?a|hospitali[sz]ed|in-?patient from|stay(?:ed)? from|brought (?:in|to)',
  ),
  admitted_at: topic('moment'),
  stay_from: stated('day', { says: 'stay|admitted|admission|doa', value: dayAfter }),
  discharged_on: eventDay('discharged?(?! summary| card)|d\\.?o\\.?d|sent home'),
  discharged_at: topic('moment'),
  intimated_on: eventDay('intimat*|informed|notified|(?:e-?)?mail(?:ed)?|^sent'),
  intimated_at: topic('moment'),
  operated_on: eventDay(
    'date of (?:surgery|operation|procedure)|(?:surgery|operation|procedure) (?:date|(?:was )?(?:done|performed))|operated',
  ),

  conservative_trial_days: period(
    'days',
    'physiotherap*|physical therapy|conservative*|non-? ?(?:surgical|operative)*|rehab*|exercises?|strengthening|trial|therapy',
    'analgesics?|nsaids?|pain ?killers?|medical management|intra-?articular|brac(?:e|ing)|sittings|sessions|kasrat',
  ),
  stay_hours: period(
    'hours',
    'stay(?:ed)?|(?:admitted|hospitali[sz]ed|admission|in-?patient|in hospital|in the ward) (?:for|lasted|of)',
    'hospitali[sz]ation|los|discharged (?:after|within)',
  ),
  intimation_delay_hours: period(
    'hours',
    'intimat*|inform(?:ed)?|notif*|delay*|late|told|(?:e-?)?mail(?:ed)?|reported to|notice',
  ),
  iv_fluid_days: period('days', 'iv fluids?|fluids|drips?|saline|infusions?'),
  therapy_sessions: mentioned(topic('number'), {
    says: '(?<number>\\d{1,3}) (?:\\w+ )?(?:sessions|sittings)(?! (?:a|per|every|each|weekly|/))',
    onlyWith: 'physiotherap*',
    value: itsNumber,
  }),
  day_care: stated('present', {
    says: 'day[- ]?care',
    unless: /\bnot (?:an? |listed |covered |payable )(?:as )?day|charges?|\d,\d{3}/,
  }),

  iv_fluids: condition(
    'iv fluids?(?! chart)|iv (?:hydration|rl|ns|dns)|drips?|saline|ringer*',
    'only oral|oral (?:fluids|medic*|treatment|rehydration) only',
  ),
  iv_fluids_given: stated('present', { says: IV_FLUIDS, unless: ONLY_NAMED, negatable: true }),
  iv_fluids_continuous: stated('present', {
    says: IV_FLUIDS,
    also: 'continuous(?:ly)?(?! (?:fever|vomit|monitor))|round the clock',
    negatable: true,
  }),
  iv_fluid_hours: stated('hours', {
    says: IV_FLUIDS,
    negatable: true,
    value: ({ after }) => {
      const days = daysIn(/^[^,;]{0,50}?\bfor ((?:\w+ )?[\w.]+ ?\w+)/.exec(after)?.[1] ?? '');
      return days && Math.round(days * HOURS_A_DAY);
    },
  }),
  oxygen_support: condition(
    'oxygen(?! saturation| level| mask| chart)|o2 (?:support|at|via)|bipap|hfnc',
    'room air throughout',
  ),
  intensive_care: condition('[mis]?icu|intensive care'),
  ward_care: stated(
    'word',
    care(
      'intravenous antibiotics',
      `${IV} (?:\\w+ and )?antibiotics?`,
      `${INJECTED}(?:ceftriaxone|cefoperazone|piperacillin|meropenem|amikacin|metronidazole|pip-?taz*)`,
    ),
    care('intravenous antimalarials', `${INJECTED}(?:artesunate|antimalarials?)`),
    care(
      'oxygen',
      '(?:oxygen|o2) (?:support*|by|via|at(?= \\d))|oxygen therapy|o2(?= @)',
      '(?:on|needed|required|given|supplemental) (?:oxygen|o2)(?! sat)',
    ),
    care('a transfusion', '(?:platelet|blood|sdp|rdp|prbc)s? transfus*|transfused'),
    care(
      'intensive care',
      '(?:shifted|admitted|managed|transferred|kept|treated) (?:to|in) (?:the )?(?:m?icu|iccu|hdu|intensive care)',
    ),
    care('ventilator support', 'ventilat(?:or|ory|ion) support|intubated'),
  ),
  /** `false` when the record itself says that the stay was not needed. */
  admission_needed: stated('present', {
    says: [
      `${ADMISSION} … ${NEEDED}`,
      `(?:require*|needed|necessitat*|warranted|advised|recommended) … ${ADMISSION}`,
      `(?:could not|can ?not|not (?:possible|feasible|safe*|manageable)|unsafe) … ${OUTSIDE_HOSPITAL}`,
      `${OUTSIDE_HOSPITAL} … (?:(?:was|is|would) not (?:be |have been )?(?:possible|feasible|safe|adequate|an option)|unsafe)`,
    ],
    unless: [
      'if|in case|review*|follow[- ]?up*',
      '(?:no|not) (?:\\w+ ){0,2}(?:icu|surgery|transfusion*)|(?:transfusion|icu(?: \\w+)?|surgery) (?:was )?not',
    ],
    opposite: [
      '(?:admission|hospitali[sz]ation) (?:was |is )?not (?:\\w+ )?(?:necessary|required|needed|indicated|warranted)',
      'admitted (?:at|on*) … (?:request*|insistence)',
      '(?<!not )admitted (?:only |mainly |primarily )?for (?:\\w+ )?(?:evaluation|investigations?|check-? ?up|work-?up)(?! and (?:\\w+ )?(?:treat|manage))',
      '(?:managed|treated) (?:only )?(?:with|on) oral (?:\\w+ ){1,3}(?:only|alone)',
      'only oral (?:medic*|treat*|fluid*)|oral (?:medic*|treatment) only',
    ],
  }),
  conservative_failed: stated('present', {
    says: [
      'fail(?:ed|ures?)|despite|(?:pain|symptoms?|fever) persist*',
      '(?:no|little|minimal|poor|inadequate|without|not) (?:\\w+ ){0,2}(?:relie[fv]|improve|benefit|gain|respon)[a-z]*',
    ],
    also: 'conservative*|physio*|analgesic*|nsaid*|sessions?|week*|month*|oral (?:antibiotic*|medic*|treat*)|opd|out-?patient*|outcome*',
    unless: 'if|in case|(?:heart|renal|kidney|liver|respiratory) failure',
    opposite: [
      '(?:good|marked|significant|complete) (?:pain )?relief (?:with|after|on) (?:physio*|conservative)',
      'no (?:conservative|physio*) (?:\\w+ )?(?:was )?(?:tried|taken|given)',
    ],
  }),
  emergency: condition(
    'emergency(?! certificate| contact| department| room| medic)',
    'elective(?:ly)?|planned (?:admission|surgery|procedure)',
  ),
  emergency_admission: stated('present', {
    says: [
      'emergency (?:admission|basis|surgery|case|lap*|append*|angio*|lscs|ptca|hospitali[sz]ation)',
      '(?:as|in|was) an? (?:\\w+ )?emergency|admission(?: type)?\\W{1,4}emergency',
      '(?:brought|presented|came|rushed|admitted|received|arrived) … (?:emergency|casualty|er)',
    ],
    negatable: true,
    opposite: [
      '(?<!not an? |not )(?:elective|planned) (?:admission*|surgery|procedure*)',
      'admission(?: type)?\\W{1,4}(?:elective|planned)|admitted electively',
    ],
  }),
  /** Something beyond the usual course, which a package rate does not allow for. */
  complication: affirmed(
    'complicated by|converted to open|dense (?:\\w+ )?adhesions|(?:additional|second|extra) (?:procedure*|surgery|stent*)',
    '(?:prolonged|extended) (?:the )?(?:stay|surgery)|stay was (?:prolonged|extended)|(?:outside|beyond|not part of) the package',
  ),
  reconstructive: stated('present', {
    says: [
      'reconstruct*|not (?:\\w+ ){0,4}(?:cosmetic*|aesthetic*)|post-? ?burn*',
      'functional (?:impairment*|disability|indication*)|restore function*',
    ],
    contrary: 'for cosmetic|cosmetic (?:reasons?|purposes?|concerns?)',
  }),
  established_treatment: affirmed(
    'standard (?:of care|treatment*|therapy)|guidelines?|not (?:an? )?(?:experimental|unproven)',
    '(?:established|approved|recommended) (?:\\w+ ){0,2}(?:treatment|therapy|by|in)',
  ),
};
