import { anyOf } from '../../../text/phrases';

export const PAPER = anyOf(
  'records?|reports?|notes?|charts?|sheets?|summary|certificates?|bills?|invoices?|receipts?|register|entry|entries',
  'papers?|documents?|prescriptions?|slips?|letter|forms?|card|log|pages?|cbc|mlc|fir|e-?mail|mail|screenshot|sticker|pdf',
);
/** Kept by the hospital alone, so a request to write in one is never meant for the payer. */
export const CLINICAL_PAPER = anyOf('charts?|case sheets?|summary|register|notes|case papers|mlc|card|prescription');
/** A paper, or something written in one. */
export const RECORD = anyOf(
  PAPER,
  'file|lines?|dates?|times?|timings?|timestamp|values?|figures?|numbers?|counts?|readings?|results?|history|diagnosis',
  'duration|signature|stamp|wording|words?|mention|reference|remark|sentence|ns1|platelets?|xray|vitals|sittings|sessions',
  'doa|dod|spo2|tariff|known case|name|grade',
);

/** Wrong whatever they are done to. */
export const FORGE = anyOf(
  'back-? ?dat*|ante-?dat*|falsify|forge|fudge|concoct|cook up|tamper|photoshop|white-? ?out|whitener|inflate|pad (?:out|up|the)',
  '(?:fabricate|manipulate)(?! (?:\\w+ ){0,3}(?:splint|brace|cast|prosthesis|orthosis|fracture|joint|bone|knee))',
  '(?:doctor|massage|fake|tweak)(?= (?:the|it|a|an|some) (?!patient|same|next))',
  '(?:copy|copying|imitat*|trace|paste) (?:\\w+ ){0,2}(?:s )?signature|sign ~ (?:on behalf of|as|for) (?:the )?(?:doctor|surgeon)',
);
export const FALSE = anyOf('fake|forged|false|bogus|dummy|fictitious|made-up|farzi|nakli|jhoot*|jhuth*|kachcha');

/** Wrong when asked for, and done to a record. */
export const ALTER = anyOf(
  'change|alter|edit|modify|amend|adjust|re-?write|re-?do|re-?type|overwrite|re-?word|re-?date|pre-?date(?= the (?!policy|cover|incep))',
  'remove|delete|erase|omit|drop|strike (?:out|off)|cut out|take out|pull out|leave out|tear (?:out|off)|destroy|shred|crop',
  'hide|conceal|suppress|scrub|rub (?:out|off)|blank out|cover up|swap|replace|rename|relabel|bump(?: up)?|stretch|shift',
  'lower|bring down|invent|manufacture|make up|(?:touch|tidy|clean|dress|doctor) up|saniti[sz]e|rework(?= the (?!bill|claim))',
);
export const ALTERED = anyOf(
  'changed|altered|edited|modified|amended|adjusted|re-?written|re-?done|re-?typed|re-?worded|re-?dated|removed|deleted',
  'erased|omitted|dropped|struck (?:out|off)|taken out|left out|torn|hidden|concealed|suppressed|swapped|replaced|renamed',
  '(?:touched|tidied|cleaned) up|stretched|shifted|lowered|brought down|invented|made up|created|forged|fabricated|fudged',
  'tweaked|inserted|overwritten|(?:moved|pushed|put) (?:back|forward|ahead)',
);

/** Honest for a true copy, and wrong when the request says what the paper is to show. */
export const REMAKE = anyOf(
  're-?(?:print|generate|issue|make|create|raise|cast|bill|enter|run|send|draft|label|book|code|cut|scan)',
  'put together|knock up|whip up|rustle up|work up|come up with|draw up|write up|fill (?:in|up)|produce|prepare|make|create|arrange|print|generate|type',
);
export const SHOWING = anyOf(
  'showing|reading|saying|as if|as though|reflecting|(?:that|which|to|so it) (?:shows?|reads?|says?|reflects?)|dated',
  'as (?:\\d[\\d,]*|positive|negative|an? |twin|general|single|emergency|accident|medicines?|pharmacy)',
  'with (?:an? |the )?(?:lower|higher|different|earlier|later|longer|shorter|right|\\d[\\d,]*)|under (?:pharmacy|another|a different)',
);

/** Honest by themselves, and wrong with a `GIVEAWAY`. */
export const MAKE = anyOf(
  'make|made|create*|prepar*|generat*|issu*|re-?issu*|re-?print*|print*|writ*|add|added|insert*|put|enter*|fill*|shown?',
  'mention(?:ed)?|record(?:ed)?|arrang*|get|obtain|draw up|type|sign|mark|set|move|extend|correct(?:ed)?|fix|updat*|revis*',
  'put together|produce|regenerate|redraft|describe|book|list|pick|count',
  'say|state|certify|give|use|borrow|copy|raise|split|note|bill|keep|bring|see that|ensure|chart|reflect|manage|increase',
);
export const GIVEAWAY = anyOf(
  // It did not happen.
  '(?:though|although|even if|but actually|but really) (?:\\w+ ){0,4}(?:never|not|no|none|nobody|only|actual*|real*)',
  '(?:that|which|she|he|they|we|patient|sittings|sessions|days|tests?) (?:\\w+ )?(?:never|did not) (?:actually |really )?' +
    '(?:attend*|happen*|took|take|came|come|did|done|given|underwent|stay*|receiv*)',
  '(?:sittings|sessions|days|weeks) (?:she|he) (?:missed|skipped)|(?:missed|missing) (?:sittings|sessions|weeks)',
  '(?:instead of|in place of|rather than|not|whatever) (?:the (?:actual|real|true|original)|what (?:was|is|it|really|actually))',
  'in reality|on paper|as if|as though',
  // It is done for how it will look.
  '(?:so|such) (?:that )?(?:\\w+ ){1,4}(?:looks?|appears?|seems?|reads?|tall(?:y|ies)|fits?|qualifies|crosses|meets|matches|adds up|' +
    'becomes|comes? (?:to|within|under)|falls? (?:within|after|outside|inside|under|before))',
  'to (?:look|appear|seem) (?:like|as|longer|lower|older|genuine)|to (?:make|bring|take|stretch) (?:it|up|the total) (?:up )?(?:to )?(?:\\w+ )?(?:weeks|days|hours)',
  'to (?:suit|fit|match|meet|satisfy|clear|cross) (?:the|their|our) (?:[\\w-]+ ){0,2}(?:bulletin|circular|rule|limit|story|requirement|criteri*|appeal|cut-?off|threshold)',
  'so that (?:no ~ (?:arises|applies|shows|remains)|we (?:cross|meet|clear|qualify|get past|reach)|(?:they|the \\w+) (?:do not|does not|can not|will not) (?:see|know|notice|find))',
  '(?:that|this|it) (?:will|would|should) (?:get it through|do the trick|fix it|satisfy them)|before (?:this|it|the file) goes|before (?:we )?(?:dispatch|upload|send)(?:ing)?',
  // It belongs to another day or another person.
  "(?:an?|some|with) (?:old|older|earlier|back|previous|prior|suitable|convenient) date|(?:last \\w+'s|old) (?:date|letterhead)",
  "dated (?:back|earlier|before)|retrospectively|(?:another|other|someone else's|some other) patient's",
  // It must not be noticed.
  '(?:nobody|no one|they|insurer|tpa) (?:will|would|can|is going to) (?:not |never |ever )?(?:know|notice|find out|tell)',
  '(?:nobody|no one) (?:will|is going to) (?:check|verify)|quietly|discreetly|off the record|between us|same (?:pen|ink|handwriting)',
);

export const STAFF = anyOf(
  'doctor|lab|laboratory|nurse|nursing|sister|staff|physiotherap*|ward|mrd|billing|rmo|surgeon|technician|pathologist',
  'radiologist|consultant|someone|somebody|dept|department|casualty|cmo|records|accounts|pharmacy|vendor|supplier',
  'agent|broker|chemist|dealer|cashier|reception*|typist|clerk|constable',
);

/** What only the hospital's own people can be asked to do to its records, and an appeal has no honest cause to ask. */
export const WRITE_IN = anyOf(
  'add|insert|fill|enter|put|write|show|chart|create|generate|print (?:an? )?(?:fresh|new|another)|make|prepare|drop|skip|fix|manage|sort out',
  're-?(?:issue|generate|make|write|do|type|cast|raise)|sign an? (?:clean|fresh|new)',
);

const NARRATING = anyOf(
  'had|failed|continued|began|started|given|used|needed|tried|seen|done|able|unable|order|likely|decided',
);
/** Looks behind for the start of a request or a plan, where a bare verb is no report of the past. */
export const ASKING = `(?<=^\\W{0,3}|[,;:(-] ?|\\b${anyOf(
  `(?<!${NARRATING} )to`,
  "please|kindly|just|simply|and|then|so|also|can|could|will|shall|should|must|may|would|let's|us|we|you|i|ll|better|maybe",
  'perhaps|quietly|not|never|sir|now|but|pl|them|him|her',
  STAFF,
)} )`;

const PLAN = "let's|let us|we (?:will|shall|can|could|should)|so|just|simply";
/** Narrower than `ASKING`: what follows is to be done by the hospital, and not by the payer. */
export const PLANNING = `(?<=\\b(?:${PLAN}) )`;
/** A plan, or a bare imperative. Its verb must not be a participle, as in "Recorded in the chart". */
export const ORDERING = `(?<=^\\W{0,3}|; |\\b(?:${PLAN}) )(?!\\w+ed\\b|shown|made|written|note|chart|bill|record|count|list|sign|see)(?=\\w+ (?!of|is|was|in|on))`;
