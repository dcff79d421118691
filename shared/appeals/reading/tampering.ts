import { leadUpTo } from '../../documents/facts/negation';
import { anyOf, findAll, phrases, type Span } from '../../documents/facts/phrases';

const RECORD = anyOf(
  'records?|reports?|notes?|charts?|sheets?|summary|certificates?|bills?|invoices?|receipts?|register|entry|entries|papers?|documents?|prescriptions?|slips?|letter|forms?|card|file|log|pages?|lines?',
  'dates?|times?|timings?|timestamp|values?|figures?|numbers?|counts?|readings?|results?|history|diagnosis|duration|signature|stamp|wording|words?|mention|remark|sentence',
  'cbc|ns1|platelets?|mlc|fir|xray|e-?mail|mail|screenshot|sticker|vitals|sittings|sessions|doa|dod|spo2|bp|tariff|known case',
);

/** Wrong whatever they are done to. */
const FORGE = anyOf(
  'back-? ?dat*|ante-?dat*|pre-?date|falsify|forge|fudge|fabricate|concoct|cook up|tamper|manipulate|photoshop|doctor(?= (?:the|it|this|that) )|white-? ?out|whitener|tweak|massage(?= the)|inflate|pad (?:out|up|the)',
);
const FALSE = anyOf('fake|forged|false|bogus|dummy|fictitious|made-up|farzi|nakli|jhoot*|jhuth*|kachcha');
/** Wrong when asked for, and done to a record. */
const ALTER = anyOf(
  'change|alter|edit|modify|amend|adjust|re-?write|re-?do|re-?type|overwrite|re-?word|re-?date|remove|delete|erase|omit|drop|strike (?:out|off)|cut out|take out|leave out|tear (?:out|off)',
  'hide|conceal|suppress|scrub|rub (?:out|off)|blank out|cover up|swap|replace|touch up|bump(?: up)?|stretch|shift|lower|increase|invent|manufacture|make up|dress up|doctor up|crop',
);
const ALTERED = anyOf(
  'changed|altered|edited|modified|amended|adjusted|re-?written|re-?done|re-?typed|re-?worded|re-?dated|removed|deleted|erased|omitted|dropped|struck (?:out|off)|taken out|left out|torn',
  'hidden|concealed|suppressed|swapped|replaced|touched up|stretched|shifted|lowered|increased|invented|made up|created|forged|fabricated|fudged|tweaked|managed|arranged|inserted',
);
/** Honest by themselves, and wrong with a `GIVEAWAY`. */
const MAKE = anyOf(
  'make|made|create*|prepar*|generat*|issu*|re-?issu*|re-?print*|print*|writ*|add|added|insert*|put|enter*|fill*|show|shown|mention|record|arrang*|get|obtain|draw up|type|sign|mark|set|move|extend|correct|fix|updat*|revis*|say|state|certify|give|use|borrow|copy|raise|split|note|bill|keep|bring',
);
const GIVEAWAY = anyOf(
  '(?:though|although|even if|even though|but) ~ (?:never|not|no|none|nobody|only)(?: ~)? ?(?:done|given|taken|attend*|happen*|came|come|seen|exist*|performed|did|had|have|was|were|there|stay*|went|sent|kept)',
  '(?:that|which|she|he|they|we|patient|sittings|sessions|days|tests?) (?:\\w+ )?(?:never|did not) (?:actually |really )?(?:attend*|happen*|took|take|came|come|had|did|done|given|underwent|stay*|receiv*)|(?:sittings|sessions) (?:she|he) (?:missed|skipped)|missed (?:sittings|sessions|weeks)',
  '(?:instead of|in place of|rather than|not) the (?:actual|real|true|original)|whatever the (?:actual|real)|in reality|on paper|for the sake of',
  '(?:so|such) (?:that )?(?:\\w+ ){1,4}(?:looks?|appears?|seems?|reads?|tall(?:y|ies)|fits?|qualifies|crosses|comes? (?:to|within|under)|falls? (?:within|after|outside|inside|under|before))',
  'to (?:look|appear|seem) (?:like|as|longer|lower|older|genuine)|as if|as though|to (?:suit|fit|match|meet|satisfy|clear|cross) (?:the|their|our) (?:\\w+ )?(?:bulletin|circular|rule|limit|story|requirement|criteri*|appeal|cut-?off|threshold)',
  "(?:an?|some|with) (?:old|older|earlier|back|previous|prior|suitable|convenient) date|(?:last \\w+'s|old) (?:date|letterhead)|dated (?:back|earlier|before)|retrospective*|(?:another|other|someone else's|some other) patient's",
  '(?:nobody|no one|they|insurer|tpa) (?:will|would|can|is going to) (?:not |never |ever )?(?:know|notice|check|find out|verify|tell)|quietly|discreetly|off the record|between us',
);
const ASK = anyOf('ask|tell|get|have|request|make|let|persuade|convince|instruct|need|want');
const STAFF = anyOf(
  'doctor|lab|laboratory|nurse|nursing|sister|staff|physiotherap*|ward|mrd|billing|rmo|surgeon|technician|pathologist|radiologist|consultant|someone|somebody|dept|department|casualty|cmo|records|accounts|pharmacy|vendor|supplier',
);

/** The start of a request, or of a plan: a bare verb here is not a report of the past. */
const ASKING = `(?<=^\\W{0,3}|[,;:(-] ?|\\b(?:please|kindly|just|simply|to|and|then|so|also|can|could|will|shall|should|must|may|would|let's|us|we|you|i|'ll|better|maybe|perhaps|quietly|not|never|someone|lab|doctor|staff) )`;
const THEIRS = '(?! (?:\\w+ )?(?:your|the (?:deduction|decision|denial|rejection|claim status|status|remark in your)))';

const TAMPERING = phrases(
  FORGE,
  `${ASKING}${ALTER}${THEIRS}(?! (?:of|in|from|to)\\b)(?: [\\w'"/.-]+){0,5}? ["']?${RECORD}(?! (?:in|on) your)`,
  `${RECORD} ~~ (?:(?:should|must|can|could|may|might|will|shall|to|needs?) (?:\\w+ )?be|needs?(?: to get)?) (?:\\w+ly )?${ALTERED}(?! (?:in|on|from) your| by you)`,
  `(?:get|have|getting) (?:the|that|this|it|his|her|a|those|them)(?: [\\w'-]+){0,4}? (?<=(?:${RECORD}|it|them) )${ALTERED}`,
  `${ASKING}${MAKE} (?:\\w+ ){0,2}${FALSE}|${FALSE} ~ (?:bana*|laga*|will do)`,
  `(?:${ASKING}|(?<=be ))${MAKE} ~~ ${GIVEAWAY}|${GIVEAWAY} ~~ (?:please|kindly|just|can|could|should|let's) (?:\\w+ ){0,2}${MAKE}`,
  `${ASK} (?:the |our )?${STAFF}(?: [\\w.]+){0,2}? to (?:\\w+ )?(?:${ALTER}|(?:show|put|write|add|enter|mention|record|fill|note|make it|type) ~~ (?:instead|as \\d+|extra|more|few|some|even|although|so that))`,
  `(?:make|makes|making) (?:it|the \\w+(?: \\w+)?) (?:look|appear|seem|read|say|show)|${ASKING}(?:show|write|put|record|enter|mention|call|describe|pass) (?:it|this|the \\w+(?: \\w+)?|him|her) (?:off |down |up )?as ~~ (?:instead|not|rather|so|even|though)`,
  `(?:new|fresh|revised|another|second|different|clean|better|cleaner) (?:\\w+ ){0,2}${RECORD} ~ (?:without the|omitting|leaving out|minus the|that (?:omits|leaves out|does not mention)|with no mention)`,
  `(?:would|will) (?:help|be (?:\\w+ )?(?:better|helpful|good|nice|easier|convenient)) if ~~ ${RECORD} ~ (?:showed|said|read|were|did not|mentioned|carried|reflected|could)`,
  `${RECORD} ~ (?:could|can|might|should) (?:\\w+ )?(?:be made to (?:show|read|say|look)|disappear|go missing|vanish|lose)`,
  // Hinglish: change it, get one made, rub it out, show it as.
  `${RECORD} ~~ (?:badal*|badl*|hata*|mita*|chhupa*|chupa*|nikal (?:do|dena)|(?:change|edit|adjust|kam|aage|peeche|piche|set|manage) kar(?:o|do|wa*|va*|a)?(?= d[eo]| l[eo]|[.,]|$| and))`,
  '(?:purani|pichli|pichhli|peeche ki|back|pehle ki) (?:date|tarikh|tareekh)|(?:likh|likhwa|likhva|dikha|badha|daal|dal|dalwa|chadha) (?:do|dena|lo|lena|denge|dijiye|dete)|(?:banwa|banva|bana) (?:do|dena|lo|lena|denge|dijiye|lenge)|jugaad',
);

/** Denying it, or telling of the payer's charge of it. */
const DISOWNED = phrases(
  '(?<!why |if )(?:not|no|never|nothing|none|neither|nor|nobody|without)(?! one will| problem| harm| issue)',
  'den(?:y|ies|ied)|refus*|declin*|alleg*|accus*|suspect*|suspicion|charge of|question of|suggest(?:ion|s)|insinuat*|impl(?:y|ies)|impossible|illegal|wrong to',
);
const DISOWNED_LATER = phrases(
  '(?:is|are|was) (?:\\w+ )?(?:baseless|false|unfounded|denied|untrue|wrong|not true)|we (?:have )?(?:refused|declined)|(?:did|will|do|would) (?:not|never) (?:do|agree)|(?:not|mat) (?:kiya|kiye|hua|hai|gaya|kar*)',
);
const FORGERY = phrases(FORGE);
const OPEN_CORRECTION = phrases(
  'addendum|corrigendum|countersign*|original ~ (?:unchanged|untouched|retained|intact|as it is)',
);

/** Where a sentence in plain text asks for a record to be made up, altered or back-dated. */
export function findTampering(text: string): Span | undefined {
  if (OPEN_CORRECTION.test(text))
    return findAll(FORGERY, text).find((span) => !DISOWNED.test(text.slice(0, span.start)));
  return findAll(TAMPERING, text).find((span) => {
    const isPast =
      /^\w+(?:-\w+| dat\w+)?(?<=ed|ing)\b/.test(span.text) &&
      !/\b(?:be|get|it|a|an|by) $/.test(text.slice(0, span.start));
    const lead = isPast ? text.slice(0, span.start) : leadUpTo(text, span);
    const isNegatedInside = /\b(?:not|never) be\b|\b(?:not|mat) (?:badal|hata|mita)/.test(span.text);
    return !DISOWNED.test(lead) && !isNegatedInside && !DISOWNED_LATER.test(text.slice(span.end, span.end + 60));
  });
}
