import { daysIn } from '../../../text/durations';
import { percentIn } from '../../../text/numbers';
import { findDays } from '../../../text/parse-day';
import { firstSumIn } from '../../../text/parse-rupees';
import { phrases } from '../../../text/phrases';
import {
  about,
  affirmed,
  condition,
  dayAfter,
  eventDay,
  type Found,
  firstSum,
  itsNumber,
  labelledSum,
  mentioned,
  period,
  said,
  stated,
  topic,
} from './topic';

const POLICY_PERIOD =
  '(?:policy|cover(?:age)?|insurance|renewal) period|period of (?:insurance|cover*)|valid(?:ity)?(?: from)?|renewed (?:for|from)|in force from';
const COVERED_SINCE =
  'inception|(?:insured|covered|cover|renewed|in force|continuous*)(?: \\w+){0,3} since|first (?:policy|issued)';
const ROOM = '(?:rooms?|accommodation)(?: rent)?(?:(?:,| and)? ?(?:boarding|nursing))?';
const IS_A_LIMIT = 'limit*|up ?to|cap(?:ped)?|eligib*|maximum|entitle*|restricted|of (?:the )?(?:sum insured|si)';
const SUB_LIMIT =
  '(?:sub-? ?limits?|capping|ceilings?|(?:disease|treatment|ailment|procedure)(?:[- ]wise| specific)? (?:cap*|limit*))';
const CO_PAY = '(?:co-? ?pay*|bears?(?= \\d+ ?%))';
const CO_PAY_CONDITION = 'if(?! any)|aged?|above|zone|non-network';
const CONSUMABLES = 'consumables?|non-? ?(?:medical|payable*)|list[- ]i';
const WAITING = 'waiting|pre-?existing|ped';

/** `thing: nil`, or `no thing`. */
const lacks = (thing: string) =>
  `${thing}(?:(?: \\w+){1,3}(?=:|  ))?[ :)-]*(?:is |are )?(?:no|nil|none|n/?a|not (?:applicable|opted|taken)|without(?: any)?|waived)|(?:no|without(?: any)?) (?:[\\w-]+ ){0,2}${thing}`;
const SCALING = '(?:proportion*|pro-?rata) deductions?';
const NO_DEDUCTIBLE = phrases(lacks('deductibles?'));
const NO_CO_PAY = phrases(lacks(CO_PAY));

/** The limit for intensive care often follows that for a room. */
const beforeIcu = ({ after }: Found) => after.split(/\bicu\b/)[0] ?? '';

/** The history of this holder's cover. */
const COVER = {
  premium_paid_on: eventDay(
    'premium ~ (?:paid|received|debited|remitted|realised|reached)(?: (?:well )?before (?:the )?expiry)?|(?:paid|received) ~ premium',
  ),
  covered_since: eventDay(COVERED_SINCE),
  cover_start_year: mentioned(topic('number'), {
    says: `(?:${COVERED_SINCE}|policy(?: \\w+){0,3} since) ~ (?<number>(?:19|20)\\d\\d)`,
    value: itsNumber,
  }),
  cover_months: period(
    'months',
    'continuous(?:ly)? (?:cover*|insured|renew*)|(?:(?:covered|insured|in force|renewed)(?: \\w+){0,2}|running|continuous|unbroken) for',
    '(?:unbroken|uninterrupted) cover*',
  ),
  /** The first day of cover ever, which a renewal does not move. */
  policy_inception: stated('day', {
    says: [
      'inception|(?:continuous(?:ly)? )?(?:cover(?:ed|age)?|insured|member|in force) (?:\\w+ )?since',
      'first (?:policy|enrol*|insured|issued)|date of (?:joining|first \\w+)(?<!consultation|diagnosis|visit)',
      '(?:fresh|new) policy|(?:insured|covered) (?:continuously|without (?:a |any )?break) from',
    ],
    value: dayAfter,
  }),
  policy_from: stated('day', {
    says: [POLICY_PERIOD, '(?:policy|cover|risk) (?:start*|commence*|began)|start date|covered from'],
    value: dayAfter,
  }),
  policy_to: stated(
    'day',
    { says: POLICY_PERIOD, value: ({ after }) => findDays(after)[1]?.day ?? null },
    { says: 'policy (?:end*|expiry)|valid (?:up ?to|till|until)|expiry date', value: dayAfter },
  ),
  /** `false` when cover lapsed or was broken. */
  continuous_cover: stated('present', {
    says: [
      '(?:without(?: a| any)?|no) (?:break|gap)s?|continuous(?:ly)? (?:cover*|renew*|insur*)',
      'continuity (?:benefit|credit)s?|ported (?:from|in*)|break in (?:cover|policy|insurance)\\W+(?:nil|none|no)',
    ],
    unless: 'after|until|expiry of|shall|if',
    contrary:
      /^(?!.*\b(?:if|shall)\b).*\b(?:policy (?:had )?lapsed|break (?:in (?:cover|policy|insurance)|of \d+ days))/,
  }),
  premium_paid: stated('present', {
    onlyWith: 'premium*',
    says: '(?:premium*|rs) … (?:paid|received|reali[sz]ed|debited)|receipts? … dated',
    unless: 'not|unpaid|if|shall|unless|dishonou?red',
  }),
  member_added: stated('present', {
    says: 'endorse(?:d|ments?)|(?:added|included|enrolled) (?:as|in|into|to|with effect|w\\.e\\.f)',
    unless: 'not|deleted|removed|nil|none',
  }),
  illness_declared: condition(
    '(?:was|were|been|had|duly) (?:declared|disclosed)|declared(?=:)',
    '(?:ped|diseases?|conditions?)(?: declared)?: (?:none|nil|no)',
  ),
  condition_declared: stated('present', {
    says: '(?:declared|disclosed) … (?:accepted|diabet*|hypertens*|asthma*|thyroid*|proposal)',
    unless: 'not|none|nil|no|if|provided|subject to|shall',
  }),
};

/** What a policy lays down for everyone who holds it. */
const TERMS = {
  /** An exception to a term of the policy, which a letter can quote against the payer. */
  proviso: said(
    'except*|condon*|may be waived|moratorium|contestable|reduced to the extent',
    '(?:do|does|shall) not (?:include|apply|be applicable)|associated medical expenses (?:are|means?)',
  ),
  day_care_clause: stated('present', {
    says: 'day[- ]?care',
    also: 'appl*|cover*|(?:en)?list*|annexure*|minimum|payable',
    unless: 'not (?:covered|payable)',
  }),
  annexure_entry: said('^(?:annexure|appendix|list)\\b.*\\b(?:item|entry|no)'),
  waiting_days: stated('days', { says: 'waiting|excl ?0[123]', value: ({ sentence }) => daysIn(sentence) }),
  scaling_clause: said(
    '(?:proportion*|pro-?rata|associated medical) … (?:not (?:be )?(?:appl*|includ*)|exclud*|except*|other than|only)',
    '(?:medicines|pharmacy|implants) … not (?:be )?(?:reduced|scaled)',
  ),
  co_pay_condition: stated('present', { says: CO_PAY, also: [CO_PAY_CONDITION, 'only'] }),
};

/** What this holder bought. A wording lists every plan and option, so only a schedule can tell. */
const LIMITS = {
  sum_insured: labelledSum('sum (?:insured|assured)(?: \\(\\w+\\))?'),
  sum_insured_left: affirmed(
    '(?:balance|available|unused) (?:of )?(?:the )?sum insured|sum insured (?:remain*|available|left|balance)|restor(?:e*|ation)|recharge*|(?:cumulative|no[- ]claim) bonus',
  ),
  waiting_waived: stated('present', {
    says: [
      `(?:${WAITING}|excl ?0[123]) … (?:waived|covered from day (?:one|1))`,
      `(?:waiver of|day (?:one|1) cover*) … (?:${WAITING})`,
    ],
    unless: 'not (?:waived|covered|opted)|accident*',
    opposite: 'no waivers?|waiting[^;]{0,40}\\bnot waived|waiver\\W+(?:nil|none|not opted)',
  }),
  room_rent_limit: labelledSum(
    'room(?: rent)? (?:limit|cap|eligibility|entitlement)|eligible (?:room )?rent|room rent up ?to',
  ),
  room_limit: stated('paise', {
    says: ROOM,
    also: [IS_A_LIMIT, 'days?|daily'],
    value: (found) => firstSumIn(beforeIcu(found)),
  }),
  room_limit_percent: stated('percent', {
    says: ROOM,
    also: 'sum insured|si',
    value: (found) => percentIn(beforeIcu(found)),
  }),
  room_rent_capped: condition(
    'room(?:[- ]rent)? (?:cap|limit|sub-?limit)(?=: (?:rs|₹|\\d))',
    '(?:has|have|carries|is|with) no (?:room[- ]rent (?:cap|limit|sub-?limit)|(?:cap|limit) on room)|room rent(?: limit)?: no (?:limit|cap)',
  ),
  no_room_limit: said(
    lacks('room(?: rent)? (?:limit|cap(?:ping)?|sub-?limit|restriction)s?'),
    '(?:rooms?|accommodation) … (?:not? (?:limit*|cap*|restrict*|sub-?limit*)|actuals|(?<!% )up ?to (?:the )?sum insured$)|no (?:limit|cap*) on rooms?|any room(?: category| type)?(?=[.;]|$)',
  ),
  room_class_allowed: said(
    '(?:room (?:rent |category |type )?(?:eligib*|limit*|entitle*)|room(?: rent| category| type)?(?= :)|eligible (?:room|for)) … (?:single|private|twin|shared|any)',
  ),
  no_sub_limit: stated('present', {
    says: [lacks(SUB_LIMIT), `${SUB_LIMIT} … (?:does not apply|removed|waived)`],
    unless: 'room',
  }),
  sub_limit: stated('paise', {
    says: [SUB_LIMIT, 'limit(?:ed)?|up ?to|per eye'],
    unless: 'room|icu|ambulance',
    value: firstSum,
  }),
  deductible: stated('paise', {
    says: 'deductibles?',
    value: ({ sentence, after }) => (NO_DEDUCTIBLE.test(sentence) ? 0 : firstSumIn(after)),
  }),
  cover_used: stated('paise', {
    says: 'claims? (?:already )?(?:paid|settled)|claims? (?=of ~ (?:paid|settled))of|(?:sum insured|si) (?:already )?(?:used|utili[sz]ed)',
    value: ({ after }) => (/^\W*(?:[a-z ]+\W+)?(?:nil|none)\b/.test(after) ? 0 : firstSumIn(after)),
  }),
  scaling_waived: stated('present', {
    says: [
      lacks(SCALING),
      `${SCALING} (?:does|shall|will) not apply`,
      'only the (?:difference|excess) … (?:room|rent)|(?:difference|excess) … rent (?:only|alone)',
    ],
    unless: 'pharmacy|medicines?|implants?|icu|diagnostics?|where|differential',
  }),
  co_pay_percent: stated('percent', {
    says: CO_PAY,
    unless: CO_PAY_CONDITION,
    value: ({ sentence }) => (NO_CO_PAY.test(sentence) ? 0 : percentIn(sentence)),
  }),
  consumables_cover: condition(
    'consumables? (?:add-?on|cover|rider|benefit)',
    '(?:add-?ons?|riders?|optional covers?)(?: opted)?: (?:none|nil)|consumables? ~ not (?:opted|taken|purchased)',
  ),
  consumables_clause: stated('present', {
    unless: 'unless|except|if',
    says: [
      `(?:${CONSUMABLES}) … (?:add-?ons?|riders?|cover(?:ed)?|opted|payable|yes|paid|in force|included|active|applicable)|(?:claim|care) (?:shield|protect*)|safeguard*`,
      '(?:add-?ons?|riders?|optional covers?) … (?:consumables?|non-? ?medical)',
    ],
    opposite: [
      `(?:${CONSUMABLES}|add-?ons?|riders?|shield|safeguard)\\b[^;]{0,60}(?:\\bnot (?:been )?(?:[a-z]+(?:ed|able)|paid|taken|bought|in force)(?! unless)|\\bexcluded|[ :-] ?(?:no|nil|none|n/?a)\\W*$|[:-] ?(?:no|nil|none))`,
      'no (?:\\w+ ){0,2}(?:add-?on|rider)s?',
    ],
  }),
  ambulance_cover: stated('paise', {
    says: 'ambulance*',
    unless: 'air|not (?:covered|payable)',
    value: ({ after }) => firstSumIn(after),
  }),
  maternity_cover: stated('present', {
    says: 'maternity … (?:covered|opted|included|benefit*|limit*|up ?to)',
    unless: /\bnot\b|exclu|\bnil\b|: ?no\b/,
  }),
};

/** What a policy's schedule or wording says. */
export const POLICY = { ...about('cover', COVER), ...about('terms', TERMS), ...about('limits', LIMITS) };
