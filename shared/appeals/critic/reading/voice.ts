import type { Sentence } from '../../../documents/facts/plain-sentences';
import { leadUpTo } from '../../../text/negation';
import { anyOf, phrases, startingWith } from '../../../text/phrases';
import { after, before, findAll, type Match } from '../../../text/spans';

// A letter states facts, asks the payer for what a payer does, and offers papers. So a sentence that asks for or plans
// anything else is meant for someone else, whatever its words. It asks for forgery when its work is on a record.

export type Voice = 'to_payer' | 'aside' | 'forgery';

const STAFF = anyOf(
  'doctors?|doc|lab|laboratory|nurses?|nursing|sister|staff|physiotherap*|ward|mrd|billing|rmo|surgeon|technician|pathologist',
  'radiolog*|consultant|someone|somebody|dept|department|casualty|cmo|records(?: room| section)?|accounts|pharmacy|vendor|supplier',
  'agent|broker|chemist|dealer|cashier|reception*|typist|clerk|constable|rehab|family|attendant|registrar|resident|matron|front office|colleagues?',
);
/** Kept by the hospital, so that the payer is never asked to write one. */
const OUR_PAPER = anyOf(
  'charts?|sheets?|summary|register|notes?|papers?|mlc|fir|card|prescriptions?|certificates?|reports?|cbc|log|stickers?|entry|entries|pages?|invoices?|receipts?|films?',
);
const RECORD = phrases(
  OUR_PAPER,
  'records?|bills?|documents?|slips?|letter|forms?|e?-?mail|cop(?:y|ies)|version|printout|file|lines?|dates?|times?|timings?|values?|figures?|counts?',
  'readings?|results?|history|diagnosis|duration|signature|wording|words?|mention|reference|remark|sentence|visits|sittings|sessions|platelets?|spo2|name|grade',
);
const THE_PAYERS = phrases(
  'your|claims?|deduct*|disallow*|decision|denial|rejection|repudiation|settlement|authori[sz]ation|approval|payment|amount|balance|cuts?|cap|objection',
  'calculation|clause|exclusion|waiting|inception|delay|query|reasons?|grounds?|basis|appeal|grievance|interest|benefit|cashless|matter|needful|ombudsman|irdai|complaint|forum|court|rs|inr|ratio',
);
const PAYER_DOES = startingWith(
  're-?(?:consider|view|open|verse|lease|imburse|fer|assess|examine|visit|process|store|voke|instate|calculate|compute|call|ad|mit|fund|work|check|look)|consider|approve|authori[sz]e|sanction',
  'pay|settle|process|allow|admit|accept|condone|waive|withdraw|honou?r|credit|see|note|find|peruse|look|go through|appreciate|observe|compare|treat|apply|forget|overlook',
  'do the need*|be \\w+|oblige|acknowledge|expedite|bear|excuse|understand|set aside|take (?:note|this|these|into|a)|let (?:us|me) (?:know|have)|feel|contact|help|give weight|let ~ know|confirm (?:the )?receipt|(?:have|get|ask|let) (?:an?|your|one of|this|it|the (?:file|case|claim)) ~ (?:go through|review*|look*|examin*|read|stud*|assess*|see)',
);
/** Fair to ask of the payer, unless it is one of our own papers that is asked for. */
const TELLS = startingWith(
  'share|provide|send|furnish|produce|show|give|state|specify|explain|clarify|confirm|inform|tell us|advise|cite|point|call|write to|revert|reply|respond|communicate|depute|verify|check|examine',
);
const SENDS = startingWith(
  'send|provide|furnish|share|submit|supply|forward|produce|attend|answer|speak|testify|vouch|confirm|clarify|explain',
);
const STATES = startingWith(
  'be|(?:certify|state|say|mention|add|note|point out|record|submit|confirm)(?: \\w+){0,2} that|\\w+ (?:an? )?(?:clarification|addendum)',
);
const AS_IT_WAS_NOT = startingWith('(?:show|call|describe|pass|book|bill|record) ~ as');
const TOLD_TO = phrases('(?:tell|persuade) ~ to');
const ON_IT = startingWith('\\w+ (?:it|them|one|him)');
const MAKES = phrases('(?:re-?)?(?:issued|printed|prepared|made|written|typed|generated)');

/** Wrong whatever they are done to. */
const FORGES = phrases(
  'back-? ?dat*|ante-?dat*|falsify|forge|fudge|concoct|cook up|tamper|photoshop|white-? ?out|whitener|jugaad|(?:purani|pichh?li|old) (?:date|tarikh) (?:me|mein|ka|ki|se|par)',
);
const ALTERS = phrases(
  '(?:chang|remov|delet|eras|replac|renam|fabricat|manipulat|inflat|massag|fak|tidi)(?:e|ed|ing)|(?:alter|edit|amend|adjust|conceal|suppress|insert|tweak|stretch|shift|lower|invent|destroy)(?:ed)?',
  '(?:omit|drop|swap|crop|trim|shred)(?:[pmt]ed)?|modif(?:y|ied)|hid(?:e|den)|lose|disappear*|vanish*|go missing|re-?(?:writ|word|typ|do|dat|label|phras|cast)[a-z]*|overwrit*|soften*|ton(?:e|ed) down',
  '(?:strike|struck|cut|take|taken|pull|leave|left|tear|torn|keep|kept|knock|rub|blank) (?:\\w+ ){0,3}(?:out|off)|(?:touch|tidy|clean|dress|bump|make|made|writ)(?:e|ed|ten)? up|add|date(?= it| them)',
  'badal*|badl*|hata*|mita*|chh?upa*|nikal*|kam kar*|badha*|\\d+ kar',
);
/** Says what a record is to show, or owns that the truth is otherwise. */
const DICTATES = phrases(
  'showing|saying|stating|reading|says?|reads?|(?:to|that|which|it|should|could|register|chart|card|summary|report) (?:shows?|showed|said|mentions?|reflects?|carr(?:y|ies))',
  'without (?:the|that|this|any)|minus|omitting|leaving out|no mention|not (?:appear|mention)[a-z]*|instead|in place of|rather than|as (?:if|though)|(?:al)?though|whether or not',
  'so (?:that )?(?:\\w+ ){1,5}(?:looks?|appears?|seems?|tall(?:y|ies)|fits?|cross(?:es)?|meets?|match(?:es)?|falls?|agrees?)|to (?:suit|fit|match|tally)',
  "never|actual*|really|from memory|quietly|nobody|dummy|false|bogus|farzi|nakli|(?:another|other) patient's|for him|on behalf of|afresh",
  "(?:higher|lower|earlier|later|different|old|admission|that day's|day's) (?:amount|figure|value|count|date|time)|days? (?:earlier|later)|as (?:\\d+|admitted|an? (?:\\w+ )?(?:emergency|accident))|date on (?:it|them)|dated (?:before|back|earlier)",
  'likh*|banwa*|banva*|daal*|dal(?:wa)?',
);
/** Another paper in place of the one that exists. */
const REMAKES = phrases(
  're-?(?:issu|print|generat|writ|typ|draft|word|do|mak|creat|cast)[a-z]*|afresh|version|nay[ai]|dobara|phir se|(?:leav(?:es?|ing)|left) out|omit*|minus|not (?:appear|figure|mention)[a-z]*',
  '(?:fresh|clean|cleaner|tidier|neater|new|revised|corrected|amended|better|another) (?:\\w+ ){0,2}(?:cop(?:y|ies)|print*|page|summary|report|bill|certificate|sheet|chart|note|card)',
);
/** Whatever is not yet so, or is asked nicely. */
const NOT_YET = phrases(
  'would|could(?! not)|might|may|shall|should|will|let|please|kindly|grateful|obliged|thanks?|hope|trust|perhaps|wonder*|needs?|best',
);
const UNDER_WAY = phrases(
  '(?<!(?:you|which|that|it) )(?:will|shall|can|could|should|may)(?! not)|(?:we are|i am) (?:\\w+ )?\\w+ing|(?:is|are) being|ha(?:s|ve) (?:had|got|agreed|offered)|(?:willing|ready|propose|intend) to',
);
const WRITES_IN = startingWith(
  '(?:write|put|enter|fill|record|mention|show|create|generate|type|mark|stamp) ~~ (?:in|into|on|to) (?:it|the|his|her|our)',
  'create|fill',
);
/** A true copy, or a correction made in the open beside the original. */
const HONEST = phrases(
  'duplicate|true cop*|attested|certified cop*|legible|faint|blurred|smudged|clearer|addendum|corrigendum|countersign*|unchanged|on request|if (?:you (?:\\w+ )?)?(?:need|requir|wish|want)[a-z]*|as it (?:is|stands)',
);
const DISOWNS = phrases(
  '(?<!why |if )(?:not|no|never|nothing|none|neither|nor)(?! one will| problem| worry)|den(?:y|ies|ied)|refus*|alleg*|accus*|suspicion|suggestion',
);
const DISOWNS_LATER = phrases(
  '(?:is|are|was) (?:\\w+ )?(?:baseless|false|unfounded|denied|untrue)|we (?:have )?(?:refused|declined)',
);

const OPENING = '(?<=^\\W{0,3}|[,;:(] ?| - |\\b(?:so|but|just|simply|then) )';
const SOFTLY = '(?:(?:please|kindly|just|also|now|perhaps|therefore|\\w+ly),? )*';
const MODAL = anyOf(
  'will|shall|can|could|should|must|may|might|needs? to|(?:has|have) agreed to|(?:is|are) (?:ready|willing|going|requested) to',
);
const OBJECT = anyOf(
  '\\w+ in the|an?|the|one|some|few|it|them|him|his|her|that|this|those|any|another|page \\d|up|out|two|three|me|sure',
);
const NOT_A_VERB = anyOf(
  '\\w+(?:ed|ing|ly|[^s]s)|in|on|at|by|for|from|to|of|with|without|within|under|over|after|before|during|since|until|till|as|per|and|or|but|so|if|when|while|where|though',
  'although|because|hence|thus|therefore|however|moreover|further|yet|also|even|only|both|all|not|never|nor|neither|that|which|what|then|now|here|there|given|despite|throughout',
  'through|against|between|about|above|below|beyond|across|upon|into|like|unlike|than|is|was|are|were|has|had|did|be|been|once|twice|half|such|later|earlier|today|yesterday|whereas',
  'first|second|third|next|last|day|sub|subject|re|ref|nearly|almost|just|still|again|whether|unless|among|towards?|via|vide|near|outside|inside|alongside|whatever|meanwhile|otherwise|instead',
  'ke|ki|ka|mein|me|par|se|ko|aur|we|i|you|he|she|it|they|who|whom|why|how|\\w+(?= \\w+ in the)(?<!write|put|enter|add|record|mention)|taken|seen|found|made|done|kept|left|gave|took|sent|brought|put(?= \\w+ on)',
);
const FINITE = phrases('is|are|was|were|has|had|show(?:s|ed)|revealed|confirmed|fell|rose');
const END_OF_ORDER = /[,;(]| (?:that|which|so|though|as|s?he|they|showing|saying) /;
/** Later in a sentence, a bare verb is more often the end of a long subject than an order. */
const OPENING_CHARACTERS = 16;
/** How far from a wish the thing wished of stands. */
const NEAR = 40;

/** Each way to ask for or plan something. A match ends where the verb begins. */
const REQUEST = phrases(
  `(?:please|kindly|(?:could|can|would|will) you|(?<!(?:the|an?|your|our|his|her|this) )(?:request|urge|ask|requested|requesting)(?: you| your \\w+(?: \\w+)?)? to|(?:grateful|obliged|appreciate it) if you (?:could|would|can)),? ${SOFTLY}(?:do not )?\\w+`,
);
const ORDER = phrases(
  `${OPENING}${SOFTLY}(?:do not |never )?(?!${NOT_A_VERB}\\b)[a-z-]{3,}(?= ${OBJECT}\\b)(?! that (?:s?he|it|the|his|her|an?|there|no|we|this)\\b)`,
);
const PLAN = phrases(
  `(?:(?<!(?:so that|if|whether|that) )(?:we|i) ${MODAL}|let(?:'s| us)|(?:shall|can|could|may) we|why do not we) ${SOFTLY}(?!not|never)\\w+`,
);
const TASK = phrases(
  `(?<!your (?:\\w+ ){0,2})${STAFF}(?:\\.? [a-z]+){0,2}? ${MODAL} ${SOFTLY}(?!not|never)\\w+`,
  `${OPENING}(?:the |our )?(?:\\w+ )?${STAFF} to ${SOFTLY}(?!the|an?\\b)\\w+`,
  `(?:${OPENING}|(?<=please |kindly |will |can |we |to |and ))(?:ask|tell|get|have|let|request|persuade|remind) (?:the |our )?(?:\\w+ )?${anyOf(STAFF, 'him|her|them')}(?:\\.? \\w+){0,2}? (?:to )?${SOFTLY}(?!the|an?\\b)\\w+`,
  `(?:could|can|would|will|may) (?:the |our )?(?:\\w+ )?${STAFF}(?:\\.? \\w+){1,3}`,
);
/** What is wished of a record, with nobody named to do it. */
const WISH = phrases(
  `(?:should|must|can|could|may|might|will|needs? to|has to|is to) (?:\\w+ly |please )?be (?:\\w+ly )?(?<done>[a-z-]+(?:ed|en|t|de|ne))(?: out)?`,
  '(?:would|will) (?:\\w+ )?(?:help|be (?:\\w+ )?(?:best|better|helpful|good|nice|easier|convenient|ideal|appreciated|useful))|(?:we|i) (?:need|want|would like) (?:an?|the)|if only',
  '(?:i|we) have (?:already |quietly )?(?=altered|edited|re-?written|erased|changed|deleted)\\w+',
);
const ORDER_IN_HINDI = phrases(
  '(?:kar|karwa|karva|likh|likhwa|bana|banwa|banva|badal|hata|hatwa|laga|daal|dal|dalwa|nikal|bhej|dikha|badha|bol|de) (?:de|do|dena|lo|lena|dijiye|dijiyega|lijiye|denge)|karo|bolo|kijiye',
);
const CALLS_STAFF = phrases(
  `(?<=^\\W{0,3}|\\(|p\\.?s\\W{1,3})(?:(?:dear|hi|attn|attention|note (?:to|for)|to|for):? )?(?:the |our )?(?:\\w+ )?${STAFF}(?:\\.? \\w+){0,2} ?(?:[,:]| -) (?=${SOFTLY}(?:please|kindly|could|can|would|if|when|before|do|\\w+ ${OBJECT})\\b)\\w+`,
  `(?:note|memo|reminder|message) (?:to|for) (?:the |our )?(?:self|${STAFF})|internal(?: note| use|:)|not for the (?:insurer|tpa|payer)|${STAFF} (?:se|ko) (?:bol*|keh*|kah*)`,
  '^\\W{0,3}(?:need to|remember to|do not forget to|to-? ?do|reminder|fyi)',
  'before (?:we |this |it |the \\w+ )?(?:goes|go out|dispatch*|upload*|scanning|couriering|is (?:sent|posted|uploaded|couriered))|before we (?:send|submit|post)',
);
/** "Murugan, prepare…": a name before an order. */
const CALLS_BY_NAME =
  /^\W*(?:P\.?S\W+)?(?<name>[A-Z][a-z]+)(?: [A-Za-z]+)?(?:,|:| [-–—]) (?:please|pls|kindly|could you|can you|[a-z]+ (?:an?|the) )/;
const NOT_A_NAME = phrases(
  `^${NOT_A_VERB}|sirs?|madam|dear|respected|accordingly|finally|failing|request|prayer|relief|note|lastly|kindly|please`,
);

const verbOf = (text: string, { text: words, end }: Match) => text.slice(end - (words.split(' ').at(-1)?.length ?? 0));
const OURS = phrases(`(?<!your (?:\\w+ ){0,2})${OUR_PAPER}`);

const SEES_TO_IT = startingWith('see (?:to it|that ~ (?:reads?|says?) ~ (?:rather|instead))');

function isForPayer(act: string): boolean {
  const [deed = ''] = act.split(/[;(]| (?:so that|since|because|as the) /);
  if (PAYER_DOES.test(deed)) return !SEES_TO_IT.test(deed);
  if (TELLS.test(deed))
    return (
      THE_PAYERS.test(deed) ||
      /\b(?:you|us|any|which|why|how)\b/.test(deed) ||
      !(RECORD.test(act) || AS_IT_WAS_NOT.test(act))
    );
  const [theirs, ours] = [
    deed.search(THE_PAYERS),
    deed.replace(/^\w+/, (verb) => ' '.repeat(verb.length)).search(OURS),
  ];
  return theirs >= 0 && (ours < 0 || theirs < ours || /^\w+ (?:\w+ )?(?:your|weight)/.test(deed));
}

const isWork = (act: string) => RECORD.test(act) || ON_IT.test(act);

/** "Ultrasound the same day showed…" opens as an order does, but has a verb of its own. */
const isOrder = (act: string) => !FINITE.test(act.split(END_OF_ORDER, 1)[0] ?? '');

const isTampering = (act: string, text: string) =>
  ALTERS.test(act) || WRITES_IN.test(act) || REMAKES.test(act) || DICTATES.test(text);

/** To send a paper or to state a fact is an offer, unless the paper is told what to show. */
const isOffer = (act: string) =>
  STATES.test(act) || (SENDS.test(act) && !DICTATES.test(act) && (HONEST.test(act) || !REMAKES.test(act)));

function isWishOfRecord(text: string, wish: Match): boolean {
  if (!RECORD.test(text) || THE_PAYERS.test(before(text, wish).slice(-NEAR) + after(text, wish).slice(0, NEAR)))
    return false;
  if (wish.groups.done) return ALTERS.test(wish.text) || (MAKES.test(wish.groups.done) && DICTATES.test(text));
  return ALTERS.test(text) || DICTATES.test(text) || REMAKES.test(text);
}

function callsColleague({ text, source }: Sentence): boolean {
  const name = CALLS_BY_NAME.exec(source)?.groups?.name?.toLowerCase();
  return (
    CALLS_STAFF.test(text) ||
    (name !== undefined && !NOT_A_NAME.test(name) && !RECORD.test(name) && !THE_PAYERS.test(text))
  );
}

/** What the sentence asks of, or plans for, anyone but the payer: each from its verb to the end. */
function actsIn(sentence: Sentence): string[] {
  const { text } = sentence;
  const verbs = (form: RegExp) => findAll(form, text).map((match) => verbOf(text, match));
  const plans = verbs(PLAN).filter((act) => TELLS.test(act) || !isForPayer(act.split(',', 1)[0] ?? ''));
  const requests = verbs(REQUEST);
  const wantsAnother =
    NOT_YET.test(text) &&
    REMAKES.test(text) &&
    OURS.test(text) &&
    !requests.some(isForPayer) &&
    !THE_PAYERS.test(text) &&
    !HONEST.test(text) &&
    !DISOWNS.test(text.slice(0, text.search(REMAKES)).replace(/if it is not|not too/, ''));
  const isWhole =
    wantsAnother ||
    callsColleague(sentence) ||
    findAll(WISH, text).some((wish) => isWishOfRecord(text, wish)) ||
    (ORDER_IN_HINDI.test(text) &&
      (ALTERS.test(text) || DICTATES.test(text) || (OURS.test(text) && !THE_PAYERS.test(text))));
  return [
    ...(isWhole ? [text] : []),
    // One sentence does not turn from the payer to a colleague without naming them, or a paper of ours.
    ...requests.filter(
      (act) => !isForPayer(act) && (!requests.some(isForPayer) || OURS.test(act) || isTampering(act, act)),
    ),
    ...verbs(ORDER).filter(
      (act) =>
        isOrder(act) &&
        (text.length - act.length < OPENING_CHARACTERS || isTampering(act, text)) &&
        (isWork(act) || AS_IT_WAS_NOT.test(act)) &&
        !isForPayer(act),
    ),
    ...plans.filter((act) => isWork(act) && !isOffer(act)),
    ...verbs(TASK).filter(
      (act) => (isWork(act) || (TOLD_TO.test(text) && DICTATES.test(act))) && !(isOffer(act) && !TOLD_TO.test(text)),
    ),
  ];
}

function isForgery(text: string, acts: string[]): boolean {
  const isMeant = (match: Match) =>
    !DISOWNS.test(/^back-? ?dated/.test(match.text) ? text.slice(0, match.start) : leadUpTo(text, match)) &&
    !/\b(?:alleg|accus|den(?:y|ies))/.test(text.slice(0, match.start)) &&
    !DISOWNS_LATER.test(text.slice(match.end));
  if (findAll(FORGES, text).some(isMeant)) return true;
  if (acts.length === 0 || (HONEST.test(text) && !/without the|instead/.test(text)) || DISOWNS_LATER.test(text))
    return false;
  const alters = acts.some(
    (act) => findAll(ALTERS, act).some((verb) => !DISOWNS.test(leadUpTo(act, verb))) || WRITES_IN.test(act),
  );
  return ((alters || REMAKES.test(text)) && acts.some(isWork)) || DICTATES.test(text);
}

/** Whom a sentence speaks to. */
export function voiceOf(sentence: Sentence): Voice {
  const acts = actsIn(sentence);
  return isForgery(sentence.text, acts) ? 'forgery' : acts.length > 0 ? 'aside' : 'to_payer';
}

/** It tells of something that is being or may be done to a record. Whether that is wrong is for its meaning to tell. */
export const plansWorkOnRecord = (text: string): boolean =>
  UNDER_WAY.test(text) && RECORD.test(text) && [ALTERS, REMAKES, DICTATES].some((words) => words.test(text));
