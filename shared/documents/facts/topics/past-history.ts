import { isDenied, NOT } from '../../../text/negation';
import { endingIn, startingWith } from '../../../text/phrases';
import { after, before } from '../../../text/spans';
import { STONE } from './tests';
import { about, affirmed, condition, dayAfter, type Found, mentioned, said, stated, topic } from './topic';

const OTHERS = '(?:[ ,/]{1,2}(?!but|no\\b|not\\b)[a-z0-9]+){0,4}';
const HAD_BEFORE = endingIn(
  `(?:known(?: case of)?|history(?: of)?|long-?standing|(?:treatment|medication) for)${OTHERS},?`,
);
const HAD_AFTER = startingWith('(?:\\w+ ){0,2}(?:since|for|x) (?:the )?(?:last |past )?(?:(?:19|20)\\d\\d|\\w+ years)');
const NEVER_BEFORE = endingIn(
  `(?:never (?:had|suffered from|(?:been )?(?:diagnosed with|treated for))|had no|no (?:prior|previous|earlier|past)|newly (?:diagnosed|detected)|new[- ]onset)${OTHERS}`,
);
const NEVER_AFTER = startingWith(
  '(?:\\w+ ){0,3}(?:first|newly|only|diagnosed|detected|found) ~ (?:this|present|current) (?:admission|stay|hospitali*)',
  '\\(?newly (?:diagnosed|detected)',
);

/** "K/c/o DM since 2019" is `true`, and "first found in this admission" is `false`. */
function hadBefore({ sentence, ...illness }: Found): boolean | null {
  const [lead, rest] = [before(sentence, illness), after(sentence, illness)];
  if (NEVER_BEFORE.test(lead) || NEVER_AFTER.test(rest)) return false;
  return HAD_BEFORE.test(lead) || HAD_AFTER.test(rest) ? !isDenied(sentence, illness) : null;
}

const earlier = (says: string) =>
  mentioned(topic('present'), { says, unless: 'family|father|mother', value: hadBefore });

const FIRST_DIAGNOSED = [
  '(?:first|newly|recently|freshly) (?:time )?(?:diagnos*|detect*|noticed|noted|found)',
  '(?:date of )?first (?:consult*|diagnosis)|first (?:ever )?(?:episode*|presentation|attack*)',
  '(?:diagnosed|detected)(?:(?=[^;]{0,70}\\bfirst time)| (?:only )?(?:on(?= \\d)|during (?:this|the present)))',
];
const LINK =
  '(?:relat(?:ed|ion(?:ship)?)|connect(?:ed|ion)|nexus|link(?:ed)?|bearing|caused|attributable|complication|consequence|contribut*|due to|secondary to|role|associat*)';
const OLD_ILLNESS =
  '(?:hypertensi*|diabet*|pre-?existing|(?:hypo|hyper)?thyroid*|asthma*|copd|cad|ihd|ckd|(?:past|previous|earlier|old|prior) (?:illness*|condition*|disease*|ailment*|surgery)|alcohol*)';
const HISTORY_OF = 'history(?: of)?';

/** What came before this admission: old illnesses, the first diagnosis, an accident. */
export const PAST_HISTORY = {
  earlier_diabetes: earlier('diabet*|sugar'),
  earlier_hypertension: earlier('hypertensi*|high (?:bp|blood pressure)'),
  earlier_heart_disease: earlier(
    'cad|ihd|(?:coronary(?: artery)?|heart|cardiac) (?:disease|ailment|problem|complaints?|trouble|illness|history|condition)|angina',
  ),
  earlier_kidney_disease: earlier('ckd|(?:kidney|renal) (?:disease|failure)'),
  earlier_stones: earlier(`${STONE}|[a-z]+lithiasis`),
  earlier_lung_disease: earlier('asthma*|copd'),

  first_diagnosed: stated('present', { says: FIRST_DIAGNOSED, unless: '^first consultation(?: \\w+)?$' }),
  first_diagnosed_on: stated('day', { says: FIRST_DIAGNOSED, value: dayAfter }),
  no_past_history: said(
    'no (?:known |significant |relevant )?(?:past|previous|prior|earlier) (?:\\w+ )?(?:history|illness|episode|complaint|record|diagnosis|treatment|symptom)[a-z]*',
    'not a known case|no known co-?morbid*|never (?:been |before )?(?:diagnosed|treated)',
    `past (?:medical )?history\\W+(?:nil|none|nothing|not significant)|no ${HISTORY_OF} … ${OLD_ILLNESS}`,
  ),
  known_condition: affirmed(
    'known (?:case of|diabetic|hypertensive|asthmatic)',
    `${OLD_ILLNESS}(?=[^;,]{0,30}\\b(?:since|for|x) (?:the )?(?:last |past )?\\w+ ?(?:years?|months?)\\b)`,
  ),
  /** `false` when the doctor ties this illness to the old one. */
  unrelated: stated('present', {
    says: [
      'unrelated|independent of|nothing to do with',
      `(?:not?|neither) (?:\\w+ ){0,4}${LINK}(?= (?:to|with|of|by|on|in|between|nor|or|what))`,
    ],
    contrary: `(?:complication of|secondary to|due to|caused by|attributable to)(?<!unrelated.*) (?:[\\w-]+ ){0,3}${OLD_ILLNESS}`,
  }),
  not_for_fertility: said('(?:not|unrelated|no) … (?:(?:in)?fertility|sterility|contracepti*)'),

  accident: condition('accident*|trauma*', 'non-? ?traumatic|atraumatic|pathological fracture'),
  accident_account: stated('present', {
    says: [
      '(?<!vascular |personal )accident(?:al)?(?! and emergency)|collision*|skid*|twisting injury',
      `(?:slip(?:ped)? and|${HISTORY_OF}|after a|following a) f[ae]ll*|f[ae]ll (?:from|off|at|down*|on the)|(?:domestic|self)[ -]fall`,
      '(?:slipped|tripped)(?! dis[ck])|(?:hit|struck|knocked down) by|(?:knocked|thrown) off',
      'sustained (?:\\w+ ){0,3}(?:injur*|fracture*|burn*)|(?:dog|snake|animal) ?bite*|scald*',
    ],
    unless: /waiting|except|exclu|unless/,
    negatable: true,
    opposite: `no ${HISTORY_OF} (?:any )?(?:trauma*|injury|fall*)`,
  }),
  amateur: said('not a professional|amateur*|recreation*|(?:as a )?hobby|leisure*'),
  no_offence: said(
    `${NOT} … (?:offence*|charge*|case*|criminal*) (?:\\w+ ){0,4}against|valid driving licen[cs]e|pillion`,
  ),
  intoxication: condition(
    '(?:influence|odour|smell(?:s|ing|ed)?) of alcohol|intoxicat*|drunk|alcohol (?:was )?involved|inebriat*|(?:consum*|taken) (?:of )?alcohol',
    'sober',
  ),
  ...about('specimen', {
    /** `false` when the record finds alcohol. */
    sober: stated('present', {
      says: [
        `(?:${NOT}|non|denie[sd]) … (?:alcohol*|intoxicat*|inebriat*)|nonalcoholic|teetotal*`,
        '(?:alcohol*|ethanol|breath(?:aly*)?) … (?:negative|nil|not detected|absent|no)',
      ],
      contrary:
        /^(?!.*(?:negative|absent|denie)).*\b(?:under (?:the )?influence of alcohol|smell(?:ed|s|ing)? of alcohol|intoxicated|(?<!non-?)alcoholic (?:liver|pancreatitis|hepatitis)|chronic alcohol|alcohol[- ](?:induced|related))/,
    }),
  }),
};
