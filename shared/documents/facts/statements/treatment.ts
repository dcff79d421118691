import { daysIn } from '../../../text/durations';
import { followedBy } from '../../../text/phrases';
import { oneOf, type Statement, type Statements } from './statement';

const IV = /(?:i\.?v\.?|intravenous|parenteral)/;
const IV_FLUIDS = oneOf(
  new RegExp(`${IV.source} (?:fluids?|(?:re)?hydration|crystalloids?)`),
  /ivf\b(?! (?:cycle|treatment|pregnancy|centre))/,
  /fluid resuscitation/,
  /(?:ns|rl|dns|normal saline|ringer'?s? lactate|isolyte)\b(?=[^;]{0,20}\d ?(?:ml|pints?))/,
);
/** A title or a bill line names a treatment without saying that it was given. */
const ONLY_NAMED = /^[^.]{0,40}\b(?:chart|record|sheet)\b[^.]{0,60}$|\bcharges\b/i;
const ADMISSION = /admi(?:ssion|tt)\w*|hospitali[sz]\w+|in-?patient|indoor|surgery|operation|replacement|procedure|icu/;
const NEEDED =
  /necessary|essential|required|warranted|indicated|mandatory|unavoidable|justified|needed|advised|imperative|only option/;
const OUTSIDE_HOSPITAL = /opd|out-? ?patient|at home|domiciliary|day ?care/;

const care = (name: string, ...wordings: RegExp[]): Statement<string> => ({
  says: oneOf(...wordings),
  unless: ONLY_NAMED,
  negatable: true,
  value: () => name,
});

/** What was done for the patient, and what the doctor thinks of it. */
export const TREATMENT = {
  iv_fluids_given: { says: IV_FLUIDS, unless: ONLY_NAMED, negatable: true },
  iv_fluids_continuous: {
    says: IV_FLUIDS,
    also: /\bcontinuous(?:ly)?\b(?! (?:fever|vomit|monitor))|round the clock/i,
    negatable: true,
  },
  iv_fluid_hours: {
    says: IV_FLUIDS,
    negatable: true,
    value: (after) => {
      const days = daysIn(/^[^,;]{0,50}?\bfor ((?:\w+ )?[\w.]+ ?\w+)/.exec(after)?.[1] ?? '');
      return days && Math.round(days * 24);
    },
  },
  ward_care: [
    care(
      'intravenous antibiotics',
      new RegExp(`${IV.source} (?:\\w+ and )?antibiotics?`),
      new RegExp(
        `(?:${IV.source}|inj\\.?) ?(?:ceftriaxone|cefoperazone|piperacillin|meropenem|amikacin|metronidazole|pip-?taz)`,
      ),
    ),
    care('intravenous antimalarials', new RegExp(`(?:${IV.source}|inj\\.?) ?(?:artesunate|antimalarials?)`)),
    care(
      'oxygen',
      /oxygen (?:support|therapy|by|via|at \d)/,
      /(?:on|needed|required|given|supplemental) (?:oxygen|o2)\b(?! sat)/,
      /o2 (?:support|via|by|at \d|@)/,
    ),
    care('a transfusion', /(?:platelet|blood|sdp|rdp|prbc)s? transfus\w+/, /transfused/),
    care(
      'intensive care',
      /(?:shifted|admitted|managed|transferred|kept|treated) (?:to|in) (?:the )?(?:m?icu|iccu|hdu|intensive care)/,
    ),
    care('ventilator support', /ventilat(?:or|ory|ion) support/, /intubated/),
  ],
  /** `false` when the record itself says that the stay was not needed. */
  admission_needed: {
    says: oneOf(
      followedBy(ADMISSION, NEEDED),
      followedBy(/required?|needed|necessitat\w+|warranted|advised|recommended/, ADMISSION),
      followedBy(/could not|cannot|can not|not (?:possible|feasible|safe|manageable)|unsafe/, OUTSIDE_HOSPITAL),
      followedBy(
        OUTSIDE_HOSPITAL,
        /(?:was|is|would) not (?:be |have been )?(?:possible|feasible|safe|adequate|an option)|unsafe/,
      ),
    ),
    unless:
      /\bif\b|in case|review|follow[- ]?up|\b(?:no|not) (?:\w+ ){0,2}(?:icu|surgery|transfusion)|(?:transfusion|icu(?: \w+)?|surgery) (?:was )?not/i,
    opposite: oneOf(
      /(?:admission|hospitali[sz]ation) (?:was |is )?not (?:\w+ )?(?:necessary|required|needed|indicated|warranted)/,
      followedBy(/admitted (?:at|on)/, /request|insistence/),
      /(?<!not )admitted (?:only |mainly |primarily )?for (?:\w+ )?(?:evaluation|investigations?|check-? ?up|work-?up)(?! and (?:\w+ )?(?:treat|manage))/,
      /(?:managed|treated) (?:only )?(?:with|on) oral (?:\w+ ){1,3}(?:only|alone)/,
      /only oral (?:medic|treat|fluid)/,
      /oral (?:medic\w+|treatment) only/,
    ),
  },
  conservative_failed: {
    says: oneOf(
      /fail(?:ed|ure)/,
      /(?:no|little|minimal|poor|inadequate|without|not) (?:\w+ ){0,2}(?:relief|improve|benefit|gain|respon|reliev)/,
      /despite/,
      /(?:pain|symptoms?|fever) persist/,
    ),
    also: oneOf(
      /conservative/,
      /physio/,
      /analgesic/,
      /nsaid/,
      /sessions?/,
      /weeks?/,
      /months?/,
      /oral (?:antibiotic|medic|treat)/,
      /opd/,
      /out-?patient/,
      /outcome/,
    ),
    unless: /\bif\b|in case|(?:heart|renal|kidney|liver|respiratory) failure/i,
    opposite:
      /\b(?:good|marked|significant|complete) (?:pain )?relief (?:with|after|on) (?:physio|conservative)|\bno (?:conservative|physio\w+) (?:\w+ )?(?:was )?(?:tried|taken|given)/i,
  },
  emergency_admission: {
    says: oneOf(
      /emergency (?:admission|basis|surgery|case|lap\w+|append\w+|angio\w+|lscs|ptca|hospitali[sz]ation)/,
      /(?:as|in|was) an? (?:\w+ )?emergency/,
      followedBy(/brought|presented|came|rushed|admitted|received|arrived/, /emergency|casualty|er\b/),
      /admission(?: type)?\W{1,4}emergency/,
    ),
    negatable: true,
    opposite: oneOf(
      /(?<!not an? |not |un)(?:elective|planned) (?:admission|surgery|procedure)/,
      /admission(?: type)?\W{1,4}(?:elective|planned)/,
      /admitted electively/,
    ),
  },
  /** Something beyond the usual course, which a package rate does not allow for. */
  complication: {
    says: oneOf(
      /complicated by/,
      /converted to open/,
      /dense (?:\w+ )?adhesions/,
      /(?:additional|second|extra) (?:procedure|surgery|stent)/,
      /(?:prolonged|extended) (?:the )?(?:stay|surgery)/,
      /stay was (?:prolonged|extended)/,
      /(?:outside|beyond|not part of) the package/,
    ),
    negatable: true,
  },
} satisfies Statements;
