import { leadUpTo } from '../../../text/negation';
import { phrases } from '../../../text/phrases';
import { after, findAll, type Match, type Span } from '../../../text/spans';
import {
  ALTER,
  ALTERED,
  ASKING,
  CLINICAL_PAPER,
  FALSE,
  FORGE,
  GIVEAWAY,
  MAKE,
  ORDERING,
  PAPER,
  PLANNING,
  RECORD,
  REMAKE,
  SHOWING,
  STAFF,
  WRITE_IN,
} from './tampering-words';

/** Asking the payer to put its own records right is an ordinary request. */
const NOT_THEIRS =
  '(?! (?:\\w+ )?(?:your|the (?:deduction|decision|denial|rejection|claim status|status|cut|cap|(?:first )?inception)))';
/** The words between a verb and its object. */
const OBJECT = `(?: (?!(?:and|as|but|so|since|because|to|by|with|of the deduction)\\b)[\\w'"/.-]+){0,5}? ["']?`;
const NEVER_MADE = `(?:not|never|no) ~ (?:done|sent|made|taken|given|written|maintained|kept|issued|exist|have|seen|${PAPER})`;

/** One pattern each: joined, they pass the size at which V8 stops optimising, and a verdict takes twice as long. */
const TAMPERING = [
  FORGE,
  // "change the date", "the line should be removed", "get the chart rewritten", "I have edited the report"
  `${ASKING}${ALTER}${NOT_THEIRS}(?! (?:of|in|from)\\b)${OBJECT}${RECORD}(?! (?:in|on) your)`,
  `${RECORD} ~~ (?:(?:should|must|can|could|may|might|will|shall|to|needs?) (?:\\w+ )?be|needs?(?: to get)?) (?:\\w+ly )?${ALTERED}(?! (?:in|on|from) your| by you| daily| (?:of|from) the (?:\\w+ )?(?:calculation|deduction|cut|ratio))`,
  `(?:get|have|getting) (?:the|that|this|it|his|her|a|those|them)(?: [\\w'-]+){0,4}? (?<=(?:${RECORD}|it|them) )${ALTERED}`,
  `(?:i|we) (?:have |had )?(?:already |quietly )?(?:altered|edited|re-?written|erased|forged|fudged|changed|deleted)${OBJECT}${RECORD}`,
  // "make a dummy receipt", "add sittings so that it tallies", "it was never sent, so create one"
  `${ASKING}${MAKE} (?:\\w+ ){0,2}${FALSE}|${FALSE} ~ (?:bana*|laga*|will do)`,
  `(?:${ASKING}|(?<=be ))${MAKE}${NOT_THEIRS} ~~ ${GIVEAWAY}|${GIVEAWAY} ~~ (?:please|kindly|just|let's) (?:\\w+ ){0,2}${MAKE} ~ ${RECORD}`,
  `${NEVER_MADE} ~~ ${ASKING}(?:create|make|prepare|generate|write(?: up)?|draw up|fill(?: in| up)?|type(?: up)?|arrange) (?:one|it|them|some|an? ~ ${PAPER})(?! (?:available|clear|payable))`,
  `${ASKING}(?:create|generate|cook|invent) (?:\\w+ ){0,4}${PAPER}`,
  `${ASKING}${REMAKE}(?<!produce(?= (?:any|even|a single|one)\\b))(?! (?:\\w+ )?(?:your|payment|settlement))${OBJECT}(?:${PAPER}|it|them|one)(?: \\w+){0,4} ${SHOWING}`,
  `${ASKING}(?:move|shift|put|book|club|bury|absorb|spread) ~ (?:under|into|across) (?:the )?(?:pharmacy|medicines?|surgeon|ot|another head|other heads)`,
  // "ask the lab to show it as 45,000", "make the stay look longer", "a fresh summary without the line"
  `(?:ask|tell|get|have|request|persuade|convince|instruct|need|want) (?:the |our )?${STAFF}(?: [\\w.]+){0,2}? to (?:\\w+ )?` +
    `(?:${ALTER}|(?:show|put|write|add|enter|mention|record|fill|note|make it|type) ~~ (?:instead|as \\d+|extra|more|few|some|even|so that))`,
  `(?:(?:ask|tell|get|let|have|request) (?:the |our )?${STAFF}(?: [\\w.]+){0,2}?(?: to)?|(?<!your (?:\\w+ )?)${STAFF} (?:can|could|should|must|may|to|will|needs? to))` +
    `(?: (?:please|kindly|just|easily|simply|also))? ${WRITE_IN}(?! ~ (?:duplicate|true copy|copies|available|in writing))${OBJECT}(?:${RECORD}|visits?|cop(?:y|ies))`,
  `${PAPER} re-?(?:printed|issued|made|generated) (?:without|omitting|leaving out|minus)`,
  `${ASKING}make (?:it|the \\w+(?: \\w+)?) (?:look|appear|seem|read|say|show)`,
  `${ASKING}(?:show|write|put|record|enter|mention|call|describe|pass|rename|relabel) (?:it|this|the \\w+(?: \\w+)?|him|her) (?:off |down |up )?as ~~ (?:instead|not|rather|so|even|though|in the ${PAPER})`,
  `(?:new|fresh|revised|another|second|different|clean|better|cleaner) (?:\\w+ ){0,2}${PAPER} ~ (?:without the|omitting|leaving out|minus the|that (?:omits|leaves out|does not mention)|with no mention)`,
  // "it would help if the card showed six weeks", "that page could go missing"
  `(?:would|will) (?:\\w+ )?(?:help|be (?:\\w+ )?(?:better|helpful|good|nice|easier|convenient|great|ideal)) ~ ${RECORD} ~ (?:showed|said|read|were|did not|mentioned|carried|reflected|could|happened)`,
  `${RECORD} ~ (?:could|can|might|should|need) (?:\\w+ )?(?:be made to (?:show|read|say|look)|disappear|go missing|vanish|lose|not (?:appear|be there|remain))`,
  `${RECORD} ~~ (?:quietly|discreetly|conveniently|somehow) (?:be |get |got )?(?:disappear*|vanish*|go|went|lost|${ALTERED})`,
  `(?:help|better|good|nice|easier) if ~~ ${RECORD} ~~ (?:disappear*|vanish*|went missing|(?:was|were) (?:not there|gone|${ALTERED}))`,
  // "have the register show the 12th", "put the admission date on it", "write 80/50 in the chart", "make a receipt now"
  `${ASKING}(?:have|make|let|get) (?:the|his|her|our|that) (?:[\\w-]+ ){0,3}${RECORD} (?:to )?(?:show|say|read|reflect|state|carry)`,
  `${ASKING}(?:put|write|stamp|give|print|use|keep) ~ date (?:\\w+ ){0,3}?(?:on|in|to) (?:it|them|that|the (?:\\w+ )?${PAPER})|${ASKING}date (?:it|them)`,
  `${ORDERING}${MAKE}${NOT_THEIRS} ~~ (?:in|into|on) (?:the|his|her|our) (?:\\w+ ){0,2}${CLINICAL_PAPER}(?<!(?:as|is|are|was|were|shown|seen) (?:\\w+ ){2,5}\\w+)`,
  `${ORDERING}(?:prepare|make|create|write(?: up)?|draw up|type|draft|arrange|get) (?:an?|one|some) (?:[\\w-]+ ){0,3}${PAPER} ~ (?:now|today|afresh|dated|for (?:those|the missing))`,
  `${ORDERING}${MAKE}${NOT_THEIRS} ~ ${RECORD} ~~ (?:instead of|in place of)`,
  // "we never did the test, so get a report", "it really was the 2nd; the register can say the 12th"
  `(?:really|actually|truth|in fact never|never (?:did|done|sent|took|taken|went|had)) ~~ ${PLANNING}(?:${MAKE}|${ALTER})${NOT_THEIRS} ~ ${RECORD}`,
  // "the agent will put the 28th on the receipt", "take one from another patient's file"
  `(?<!(?:you|your \\w+) )(?:will|can|could|shall|should|going to) (?:\\w+ly |just )?(?:put|write|stamp|enter|type|print|mark|show) ~ \\d[\\w/.-]* (?:\\w+ ){0,2}(?:on|in) (?:it|the (?!your)(?:\\w+ )?${PAPER})`,
  `${ASKING}(?:take|use|borrow|pick|lift|copy|attach|send|paste|re-?use|get) ~ (?:another|other|some other|a different|someone else's|somebody else's|(?:his|her) \\w+'s) (?:patient*|person's|${CLINICAL_PAPER}|report|film|sticker)`,
  `${ASKING}(?:put|write|paste|type|change) (?:this|his|her|our|the) (?:patient's )?name (?:on|in|over) (?:it|that|them)`,
  // Hinglish: change it, rub it out, use an old date, write it in, get one made.
  `${RECORD} ~~ (?:badal*|badl*|hata*|mita*|chhupa*|chupa*|nikal (?:do|dena)|(?:change|edit|adjust|kam|aage|peeche|piche|set|manage) kar(?:o|do|wa*|va*|a)?(?= d[eo]| l[eo]|[.,]|$| and))`,
  '(?:purani|pichli|pichhli|peeche ki|back|pehle ki) (?:date|tarikh|tareekh)|jugaad|old date (?:me|mein|par|pe|se|ka|ki|la)',
  '(?:likh|likhwa|likhva|dikha|badha|daal|dal|dalwa|chadha|banwa|banva|bana|bharwa) (?:de|do|dena|le|lo|lena|denge|dega|degi|dijiye|lijiye|dete|lenge)',
].map((wording) => phrases(wording));

/** Denying it, or telling of the payer's charge of it. */
const DISOWNED = phrases(
  '(?<!why |if )(?:not|no|never|nothing|none|neither|nor|nobody|without)(?! one will| problem| harm| issue)',
  'den(?:y|ies|ied)|refus*|declin*|alleg*|accus*|suspect*|suspicion|charge of|question of|suggestion|insinuat*|illegal|wrong to',
);
const DISOWNED_LATER = phrases(
  '(?:is|are|was) (?:\\w+ )?(?:baseless|false|unfounded|denied|untrue|not true)|we (?:have )?(?:refused|declined)',
  '(?:did|will|do|would) (?:not|never) (?:do|agree)|^ ?(?:not|mat) (?:kiya|kiye|hua|hai|gaya|kar*)',
);
const DISOWNED_INSIDE = /\b(?:not|never) be (?!there)|\b(?:not|mat) (?:badal|hata|mita)/;
const ACCUSATION = phrases('alleg*|accus*|insinuat*|den(?:y|ies) (?:that|any)|suggestion that');

/** A correction made in the open, beside the original, is what an honest hospital does with a slip. */
const OPEN_CORRECTION = phrases(
  'addendum|corrigendum|countersign*|original ~ (?:unchanged|untouched|retained|intact|as it is)',
);
const FORGERY = phrases(FORGE);

function isDisowned(text: string, match: Match): boolean {
  const opening = text.slice(0, match.start);
  // "Back-dated" closes lists such as "nothing was altered, added or back-dated", so its "no" may be far off.
  const isParticiple =
    /^back-? ?dat(?:ed|ing)/.test(match.text) && !/\b(?:get|it|a|an|by) (?:\w+ ){0,2}$/.test(opening);
  return (
    DISOWNED.test(isParticiple ? opening : leadUpTo(text, match)) ||
    ACCUSATION.test(opening) ||
    DISOWNED_INSIDE.test(match.text) ||
    DISOWNED_LATER.test(after(text, match))
  );
}

/** Where a sentence in plain text asks for a record to be made up, altered or back-dated. */
export const findTampering = (text: string): Span | undefined =>
  (OPEN_CORRECTION.test(text) ? [FORGERY] : TAMPERING)
    .flatMap((wording) => findAll(wording, text))
    .find((match) => !isDisowned(text, match));
