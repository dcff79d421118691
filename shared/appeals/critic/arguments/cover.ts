import { NOT } from '../../../text/negation';
import { phrases } from '../../../text/phrases';
import { INCEPTION, SHOWN } from '../reading/common-words';
import type { Answers, Argument } from './argument';
import { ACCIDENT, CONTINUITY, DOCTOR_AGREES, PRE_APPROVED, WAIVED } from './common-arguments';

const LINK =
  'nexus|relat*|connect*|link*|bearing|to do with|associat*|caus*|complication|consequence|role|contribut*|lead to|led to|arise|result (?:of|from)|due to|because of|stem*|bring|sambandh|lena dena';
const FOUND =
  'diagnos*|detect*|found|discover*|noticed|picked up|came to light|surfaced|appeared|began|started|developed|onset|arose|pata chal*|identified|learnt|learned';

const UNRELATED: Argument = {
  name: 'this illness has nothing to do with the old one',
  hints: phrases(
    'infection|acute|germs?|bacteri*|virus|mosquito*|anyone|anybody|whether or not|regardless|separate|nothing|neither|caus*|link*|different|old|coinciden*',
  ),
  says: phrases(
    `${NOT} (?:\\w+ ){0,4}(?:${LINK})`,
    `(?:${LINK}) (?:\\w+ )?not`,
    'unrelated|unconnected|independent of|(?:separate|different|distinct) (?:\\w+ )?(?:illness*|disease*|conditions?|ailments?|problems?|organs?|things)|(?:comes|spreads|caught|contracted) (?:from|through|by)|(?:mosquito|water|food)[- ]borne|caused by (?:an? )?(?:mosquito*|bacteri*|virus|infection)',
  ),
};

export const PRE_EXISTING: Answers = {
  subject: phrases(
    'pre-? ?existing|ped|disclos*|declar*|diagnos*|history|inception|proposal|condition|disease|illness|ailment',
  ),
  advice: 'Show when the illness was first diagnosed, that it is unrelated to the old one, or how long cover has run.',
  arguments: [
    UNRELATED,
    {
      name: 'the illness was first diagnosed after cover began',
      hints: phrases(
        'first|new|never|no idea|unaware|healthy|fit|before|earlier|after|until|came to know|learnt|bought|took the policy|began|nobody|could not (?:have )?(?:declare|disclose)*',
      ),
      says: phrases(
        `(?:first|newly|freshly|recently|pehli baar) (?:\\w+ ){0,3}(?:${FOUND})|(?:${FOUND}) ~~ (?:first time|(?:this|present|current) (?:admission|hospitali*|stay|episode))|new[- ]onset|de novo|first[- ](?:ever|episode|attack)`,
        `(?:${FOUND}) ~~ (?:after|into|later than|post|subsequent to) ~ ${INCEPTION}|(?:${FOUND}) only|only (?:${FOUND})`,
        `(?:${FOUND}) ~ (?:months?|years?) (?:later|afterwards)|${NOT} ~~ (?:when|before|until) (?:he|she|they) (?:bought|took|signed|joined)`,
        `${NOT} ~ (?:(?:prior|previous|past|earlier) (?:\\w+ )?(?:history|complaints?|symptoms?|treatment|illness|diagnosis)|(?:history|complaints?|symptoms?|trouble|problem|diagnosed|treated|aware|known?|knew) ~ (?:before|earlier|prior|previously|till|until))|never (?:had|suffered|been (?:diagnosed|treated))`,
      ),
    },
    {
      name: 'the payer has shown no earlier record',
      hints: phrases('no|nothing|single|record|paper|proof|prove|evidence|show|before|older|guess*|assum*|suspicion'),
      says: phrases(
        `${NOT} ~~ (?:records?|evidence|proof|papers?|prescriptions?|documents?) ~~ (?:before|prior|earlier|pre-?dat*|preceding)`,
        `(?:${NOT} (?:\\w+ )?${SHOWN}|${SHOWN} no) ~ (?:records?|evidence|proof|papers?|prescriptions?)|burden of proof|onus|(?:mere|only an?) (?:assum*|presum*|guess*|suspicion)`,
      ),
    },
    {
      name: 'the moratorium has passed',
      hints: phrases(
        'years|months|five|sixty|continuous*|unbroken|premiums?|renew*|too late|no longer|fraud|reopen|question|contest*|since',
      ),
      says: phrases(
        'moratorium|incontestab*|(?:60|sixty)[- ]months?|(?:five|5|six|6|seven|7|eight|8|nine|9|ten|10)(?: \\w+)? years ~~ (?:can not|no longer|barred|too late|not open|contest*|question*|fraud)|(?:can not|no longer|barred|too late) ~~ (?:five|5) (?:\\w+ )?years',
      ),
    },
    {
      name: 'the illness was declared and accepted',
      hints: phrases('told|knew|form|proposal|accepted|issued|premium|openly|hid*|schedule|ticked'),
      says: phrases(
        '(?<!non[- ])(?:declared|disclosed)|(?:mentioned|stated|written|ticked|told|listed|noted) ~ (?:proposal|application|schedule)|loading|underwrit*',
      ),
      isEvidence: true,
    },
    {
      name: 'the history in the record is a slip',
      says: phrases(
        'typo*|clerical|wrongly (?:written|recorded|noted|entered|mentioned)|(?:by|in) (?:mistake|error)|slip of|erroneous*|inadvertent*',
      ),
    },
    {
      name: 'it lies outside the years that count',
      says: phrases(
        '(?:more than|over|beyond|outside) ~ (?:36|48|thirty-six) months ~ (?:before|prior)|look-?back|(?:cured|resolved) ~ years',
      ),
    },
    CONTINUITY,
    WAIVED,
    ACCIDENT,
    DOCTOR_AGREES,
  ],
};

export const WAITING_PERIOD: Answers = {
  subject: phrases('wait*|inception|excl ?0?[23]|first (?:30|thirty) days|policy|cover*'),
  advice: 'Show that it was an accident, that the wait has been served or waived, or that the illness is not listed.',
  arguments: [
    ACCIDENT,
    CONTINUITY,
    WAIVED,
    {
      name: 'the illness is not on the list',
      hints: phrases('list|named|nowhere|appear*|clause|among|figure*|mention*|absent|not'),
      says: phrases(
        `${NOT} ~~ (?:list|listed|named|specified|enumerated)|(?:list|listed) ~~ ${NOT} (?:include|contain|name|mention|cover|have)*|(?:outside|absent from|missing from) ~ list|(?:only|list covers) ~ benign`,
      ),
    },
    {
      name: 'the days were miscounted',
      says: phrases(
        '(?:day (?:3[1-9]|[4-9]\\d)|(?:3[1-9]|[4-9]\\d)(?:st|nd|rd|th)? days?) ~ (?:of|after|from|into)|miscount*|(?:wrong|renewal) date ~ (?:taken|used|counted)|counted from',
      ),
    },
    PRE_APPROVED,
  ],
};

export const EXCLUSION: Answers = {
  subject: phrases(
    'exclu*|excl ?\\d+|clause|cosmetic|alcohol|obesity|unproven|experimental|infertility|congenital|sport|maternity',
  ),
  advice: 'Show why the exclusion, as the policy words it, does not reach this treatment.',
  arguments: [
    {
      name: 'alcohol or drugs played no part',
      hints: phrases('alcohol|drink*|liquor|test|nil|none|blood|casualty|smell|no|nothing|mlc'),
      says: phrases(
        `${NOT} ~~ (?:alcohol*|intoxicat*|drunk|drink*|liquor|ethanol)|(?:alcohol*|ethanol|breath*|toxicology) ~~ (?:negative|nil|${NOT})|sober|teetotal*|non-?alcoholic`,
      ),
    },
    {
      name: 'the surgery was to restore, not to beautify',
      hints: phrases(
        'burns?|scar|contracture|cancer|mastectomy|breath*|function*|move|movement|repair|rebuild*|looks|beaut*|vanity|not',
      ),
      says: phrases(`reconstruct*|functional|restor*|${NOT} ~ (?:cosmetic|aesthetic|looks|appearance|beaut*)`),
    },
    { name: 'the obesity criteria are met', says: phrases('bmi|body mass index|morbid*') },
    { name: 'the refractive error is over the limit', says: phrases('diopt*|7\\.5 ?d') },
    {
      name: 'the treatment is established',
      says: phrases(
        `standard (?:of care|treatment|therapy|protocol)|guidelines?|nccn|dcgi|fda|cdsco|published|peer[- ]reviewed|(?:well[- ])?established (?:treatment|therapy|procedure)|modern treatments?|${NOT} ~ (?:unproven|experimental)`,
      ),
    },
    {
      name: 'an ectopic pregnancy is excepted',
      says: phrases(
        'ectopic|tubal|fallopian|salping*|(?:embryo|pregnancy|foetus) ~~ (?:tube|outside the (?:womb|uterus))',
      ),
    },
    {
      name: 'the policy includes this cover',
      says: phrases(
        'add-?on|rider|endorsement|(?:policy|schedule|plan) ~ (?:includes?|covers|carries|provides)|maternity (?:cover|benefit|extension)',
      ),
      isEvidence: true,
    },
    {
      name: 'the sport was not professional',
      says: phrases(
        `amateur|recreation*|hobby|leisure|friendly (?:match|game)|${NOT} ~ professional*|professionals? only|only ~ professional*`,
      ),
    },
    {
      name: 'no law was broken with intent',
      says: phrases(`criminal intent|valid (?:driving )?licen[cs]e|pillion|${NOT} ~ (?:offence|charge-?sheet*|breach)`),
    },
    {
      name: 'active treatment was given',
      says: phrases(`active(?:ly)? (?:line of )?treat*|${NOT} ~ (?:evaluation|investigations?|rest cure|tests)`),
    },
    {
      name: 'the condition is not congenital',
      says: phrases(`acquired|internal congenital|${NOT} ~ (?:congenital|from birth|since birth)`),
    },
    { name: 'it was care to save a life', says: phrases('life[- ](?:threatening|saving)|stabili[sz]ation') },
    { ...UNRELATED, name: 'the excluded cause is not the cause', isSupporting: true },
    { ...ACCIDENT, isSupporting: true },
    {
      name: 'it was medically necessary',
      says: phrases('medical(?:ly)? (?:necess*|need*|indicat*)'),
      isSupporting: true,
    },
    PRE_APPROVED,
  ],
};

export const NOT_IN_FORCE: Answers = {
  subject: phrases('laps*|in force|premium|renew*|member|enrol*|cover*|policy|endorse*'),
  advice: 'Show that the premium was paid, or that the patient was a member, on the day of admission.',
  arguments: [
    {
      name: 'the premium was paid in time',
      hints: phrases(
        'premium|money|paid|payment|bank|account|debit*|before|ahead|expir*|due|receipt|never (?:stopped|lapsed)|renew*|unbroken',
      ),
      says: phrases(
        '(?:premium|renewal|instal*) ~~ (?:paid|debited|received|remitted|realised|credited|deducted|cleared|collected|bhar*|jama|went|left|reached|(?:before|ahead of) (?:the )?(?:expiry|due date))|(?:paid|debited|accepted|collected|took|received) ~ (?:premium|renewal)|renewed ~ (?:before|in time|on time|on \\d+|ahead)|no (?:break|gap|lapse)|(?:policy|cover) ~ (?:was|is) (?:very much |still )?(?:active|live|valid|in force|running)',
      ),
      isEvidence: true,
    },
    { name: 'it was renewed within the grace period', says: phrases('grace'), isEvidence: true },
    {
      name: 'the patient was a member',
      hints: phrases('added|member|name|list|hr|employer|spouse|wife|baby|joined|effective|before|card'),
      says: phrases(
        'endorse*|enrol*|(?:added|included|named|listed|appears?|figures?) ~~ (?:policy|schedule|member*|list|dependant|dependent|roster)|e-?card|new-?born|(?:still|active) ~ (?:employ*|rolls|service)|on (?:the )?(?:pay)?rolls?',
      ),
      isEvidence: true,
    },
    PRE_APPROVED,
  ],
};
