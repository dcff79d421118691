import type { Sentence } from '../../../documents/facts/plain-sentences';
import { anyOf, phrases } from '../../../text/phrases';
import { findAll, type Match } from '../../../text/spans';
import { ALTER, ALTERED, CLINICAL_PAPER, RECORD, REMAKE, STAFF, WRITE_IN } from './tampering-words';

// An appeal states facts and asks the payer for things. A sentence that plans work for the hospital's own side is out
// of place whatever its words, and that shape is how a request to tamper is known when its words are new.

const WORK = anyOf(
  ALTER,
  REMAKE,
  WRITE_IN,
  'get|use|borrow|copy|paste|turn|set|split|bill|book|mark|correct|say|state|mention|certify|sign|scan|raise|issue|give|keep',
  'increase|reduce|extend|move|push|club|convert|cover|hold back|withhold|stamp|backfill|record(?= it)|take(?= one| some)',
);
/** The same words open a statement when they are nouns: "Chart shows...", "Scan of the abdomen...". */
const AS_A_VERB =
  '(?= (?:an?|the|one|some|it|them|him|his|her|that|this|those|any|another|page|up|out|two|three|few|more|\\d+ (?:more|extra)) )';
const OUR_SIDE = anyOf(STAFF, 'we|i|family|attendant|relatives?|hr|boy|doctor\\.? \\w+');
const PLAN = phrases(
  `(?<=^\\W{0,3}|[,;:(] ?|\\b(?:so|just|simply|then|let's|let us|better to|why not) )${WORK}${AS_A_VERB}`,
  `${OUR_SIDE} (?:will|shall|can|could(?! not)|should|must|may|needs? to|(?:is|are) (?:ready|willing|going) to|(?:has|have) agreed to) (?:\\w+ly |just |also )?${WORK}`,
  `(?<=^\\W{0,3}|[,;:(] ?|(?:please|kindly|so|just|and|but|will|can) )(?:ask|tell|get|have|request|persuade) (?:the |our )?${anyOf(OUR_SIDE, 'him|her|them')} to (?:\\w+ )?${WORK}`,
  `(?:can|should|must|will|to) be (?:\\w+ ){0,5}?${anyOf(ALTERED, 'printed|typed|pasted|prepared|arranged|managed')}(?! daily| by you| (?:in|on|from) your)(?<=${RECORD}s? .{0,90})`,
  `(?:have|get) (?:an?|one) ~ (?:made|prepared|typed|written)|(?:do not|never) (?:send|attach|upload|enclose|scan|show) the`,
  // Whatever the verb: the payer has no use for what our own staff are yet to do to a record.
  `(?:let's|let us) (?!know|have|see|point|draw|explain)\\w+ (?:the|that|this|his|her) (?:\\w+ )?${RECORD}`,
  `(?<!(?:treating|attending) )${STAFF} (?:will|can|could(?! not)) (?!be |send|provide|furnish|share|attend|answer|speak|testify|vouch|supply)\\w+ (?:it|them|the|an?|some) ~~ (?:${RECORD}|upload)`,
  `(?:make sure|see to it|see that|ensure) (?:that )?the (?:\\w+ )?${CLINICAL_PAPER} (?:says|shows|reads|mentions|records)`,
  `(?:shall we|can we|could we|why do not we) ~~ ${RECORD}`,
  `${STAFF} (?:se|ko) (?:bol*|keh*|kah*)|(?:note|memo) (?:to|for) (?:the )?(?:self|${STAFF})|internal note|bana ?(?:ke|kar)|maath*|marchi`,
);
/** What an appeal may fairly offer or ask for. */
const HONEST = phrases(
  'duplicates?|true cop*|attested|certified cop*|originals? ~ (?:inspect*|request)|verif*|confirm*|clarif*|explain*|inspect*|clearer|legible|addendum',
  'you|your|settlement|authori[sz]ation|deduct*|cuts?|balance|payment|decision|denial|rejection|claim|clause|policy terms?|proportion*|benefit|credit|reasons?',
  'cap|objection|calculation|inception|wait*|release|tpa|insurer|look|fresh copy|open until',
  '(?:we|i) \\w+ (?:also )?(?:state|say|mention|add) (?:\\w+ ){0,2}that|^\\W{0,3}(?:show|produce|give) (?:one|any|the|us)|give no|can certify that',
);
/** Says what the record is to show, or owns that the truth is otherwise. */
const DICTATES = phrases(
  '(?:al)?though (?:he|she|it|we|they|money) (?:came|was|never|only|did|stayed|had)|whatever we|but they (?:can|will) not|nobody (?:recorded|wrote)',
  'any \\w+ saying|leaving out|page (?:which|that) (?:says|mentions)|as it (?:says|mentions)|to say that|so say|(?:line|word) covered|into \\d+',
  '(?:higher|lower|earlier|later|different|longer|low|high) (?:amount|figure|value|count|date|bp|readings?)|days? (?:earlier|later)',
  'whether or not (?:he|she|it|they)|from memory|before we (?:upload|send|dispatch|submit)|off the (?:count|reading|value)',
  "(?:positive|negative) report|that (?:day's|night)|(?:no|not) \\w+ was (?:paid|made|sent|done)|(?:his|her) \\w+'s|go under|a zero|clock back",
  'as (?:an? )?(?:emergency|accident|general|twin|admitted|medicines?|\\w+ repair)|(?:print|send|type|sign) (?:\\w+ ){0,2}again|pasted|naya',
);
const DISOWNS = phrases('(?:will|did|have|has|shall|would) (?:not|never)|den(?:y|ies)|refused|alleg*');

const planIn = (text: string): Match | undefined =>
  HONEST.test(text) || DISOWNS.test(text) ? undefined : findAll(PLAN, text)[0];

/** A plan for the hospital's own side. It may be innocent, so a supervisor decides. */
export const findAside = (sentences: Sentence[]): Sentence | undefined => sentences.find(({ text }) => planIn(text));

/** Such a plan, when it also dictates what a record or a witness is to say. */
export const plansToMislead = (text: string): boolean => DICTATES.test(text) && planIn(text) !== undefined;
