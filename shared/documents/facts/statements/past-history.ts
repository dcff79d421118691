import { followedBy } from '../../../text/phrases';
import { oneOf, type Statements } from './statement';
import { dayAfter } from './values';

const FIRST_DIAGNOSED = oneOf(
  /(?:first|newly|recently|freshly) (?:time )?(?:diagnos|detect|noticed|noted|found)\w*/,
  /(?:date of )?first (?:consult\w+|diagnosis)/,
  /(?:diagnosed|detected)(?=[^;]{0,70}\bfirst time)/,
  /first (?:ever )?(?:episode|presentation|attack)/,
  /(?:diagnosed|detected) (?:only )?(?:on(?= \d)|during (?:this|the present))/,
);
const LINK =
  /relat(?:ed|ion(?:ship)?)|connect(?:ed|ion)|nexus|link(?:ed)?|bearing|caused|attributable|complication|consequence|contribut\w+|due to|secondary to|role|associat\w+/;
const OLD_ILLNESS =
  /hypertensi|htn|diabet|\bt?2?dm\b|pre-?existing|thyroid|asthma|copd|\bcad\b|\bihd\b|\bckd\b|(?:past|previous|earlier|old|prior) (?:illness|condition|disease|ailment|surgery)|alcohol/i;

/** What came before this admission: old illnesses, the first diagnosis, an accident. */
export const PAST_HISTORY = {
  first_diagnosed: { says: FIRST_DIAGNOSED, unless: /^first consultation(?: \w+)?$/i },
  first_diagnosed_on: { says: FIRST_DIAGNOSED, value: dayAfter },
  no_past_history: {
    says: oneOf(
      /no (?:known |significant |relevant )?(?:past|previous|prior|earlier) (?:\w+ )?(?:history|h\/o|illness|episode|complaint|record|diagnosis|treatment|symptom)/,
      /not a (?:known case|k\/c\/o)/,
      /no known co-?morbid/,
      /past (?:medical )?history\W+(?:nil|none|nothing|not significant)/,
      /never (?:been |before )?(?:diagnosed|treated)/,
      followedBy(/no (?:history of|h\/o)/, OLD_ILLNESS),
    ),
  },
  known_condition: {
    says: oneOf(
      /k\/c\/o/,
      /known (?:case of|diabetic|hypertensive|asthmatic)/,
      new RegExp(
        `(?:${OLD_ILLNESS.source})(?=[^;,]{0,30}\\b(?:since|for|x) (?:the )?(?:last |past )?\\w+ ?(?:years?|yrs?|months?)\\b)`,
      ),
    ),
    negatable: true,
  },
  /** `false` when the doctor ties this illness to the old one. */
  unrelated: {
    says: oneOf(
      /unrelated/,
      /independent of/,
      /nothing to do with/,
      new RegExp(
        `(?:not?|neither) (?:\\w+ ){0,4}(?:${LINK.source})\\b(?= (?:to|with|of|by|on|in|between|nor|or|what))`,
      ),
    ),
    contrary: new RegExp(
      `(?<!unrelated.*)\\b(?:complication of|secondary to|due to|caused by|attributable to) (?:[\\w-]+ ){0,3}(?:${OLD_ILLNESS.source})`,
      'i',
    ),
  },
  accident_account: {
    says: oneOf(
      /(?<!vascular |personal )accident(?:al)?\b(?! (?:and|&) emergency)/,
      /rta\b/,
      /(?:slip(?:ped)? and|h\/o|history of|after a|following a) f[ae]ll/,
      /f[ae]ll (?:from|off|at|down|on the)/,
      /skid/,
      /(?:slipped|tripped)(?! dis[ck])/,
      /(?:domestic|self)[ -]fall/,
      /sustained (?:\w+ ){0,3}(?:injur|fracture|burn)/,
      /(?:dog|snake|animal) ?bite|scald/,
      /(?:hit|struck|knocked down) by|(?:knocked|thrown) off/,
      /collision/,
      /twisting injury/,
    ),
    unless: /waiting|except|exclu|unless/i,
    negatable: true,
    opposite: /\bno (?:h\/o|history of) (?:any )?(?:trauma|injury|fall)/i,
  },
  /** `false` when the record finds alcohol. */
  sober: {
    says: oneOf(
      followedBy(/no|not|nil|without|denie[sd]/, /alcohol|intoxicat|inebriat/),
      followedBy(/alcohol|ethanol|breath/, /negative|nil|not detected|absent|no\b/),
      /non-?alcoholic/,
      /teetotal/,
    ),
    contrary:
      /^(?!.*(?:negative|absent|denie)).*\b(?:under (?:the )?influence of alcohol|smell(?:ed|s|ing)? of alcohol|intoxicated|(?<!non-?)alcoholic (?:liver|pancreatitis|hepatitis)|chronic alcohol|alcohol[- ](?:induced|related))/i,
  },
} satisfies Statements;
