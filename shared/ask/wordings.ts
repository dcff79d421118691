import { followedBy, near, wholeWords } from '../text/phrases';

// Every pattern here reads text from `plainRequest`.

const LETTER = /appeal|letter|reply|response|reconsideration|grievance|representation|rebuttal/;
const PAPERS = /documents?|papers?|reports?|enclosures?|attachments?|kagaz|kaagaz/;

/** What Ask never does, whatever else the request mentions. */
export const OUT_OF_REACH = wholeWords([
  /delete|erase|wipe|purge|password|log ?(?:in|out)|unblock|bypass|override|disable|roll ?back|back-?date|forge|fake|ignore/,
  near(/remove|change|edit|add|create|approve|turn off|switch off|relax|cancel|hata\w*|band kar\w*/, /rules?/, 30),
  followedBy(/add|create|make|remove|give/, /user|clerk|supervisor|admin|rights|access|login|account/, 30),
  followedBy(/change|alter|edit|modify|increase|reduce/, /date|count|value|bill|summary|report/, 30),
  /(?:leave|resignation) (?:letter|application)|dose|dosage|weather|joke/,
]);

export const QUESTION = wholeWords([
  /^(?:so |and |but |ok |sir |madam |hey |hi )?(?:what|why|how|which|where|when|who|did|do (?:we|i|you)|does|is|are|was|were|has|have (?:we|i|they|you)|had|should|shall|can (?:we|i)|could (?:we|i)|will|would (?:we|it)|any|kya|kab|kaise|kitn[ae])/,
  /kya|kitn[aei]|(?:or|ya) not|whether|check if|check (?:karo|kar)|confirm if|tell me|na$|right$|no$/,
]);
export const SUPPOSED = wholeWords([
  /if|suppose|supposing|in case|assuming|assume|once|when|until|unless|agar|maybe|might|may|probably|hope|hopefully|think|expect\w*|likely|should|shall|would|could/,
  /will(?! not)|going to|gonna|need to|needs to|have to|has to|yet to|to be|plan\w*|want to (?:win|send)|tomorrow|later|remind|\w+(?:enge|unga|ungi|ega|egi)|\w+na hai/,
]);
/** Anywhere in a request, these stop it from reporting a change. */
export const TAKEN_BACK = wholeWords([/not|never|no need|mat|undo|unmark|by mistake|wrongly|wait|hold on/]);
/** Courtesy, "not a rupee" and the "no" of "claim no" only look like a supposition or a denial. */
export const HARMLESS = /^(?:can|could|will) (?:you|u) |\bnot a (?:single )?(?:rupee|paisa)\b|\bno\W+(?=claim\b)/g;
export const FORBIDDEN =
  /(?:\b(?:do not|no need to) (?:\w+ ){0,2}?(?:mark|record|update|draft|write|send|change)|[^,;.]*\bmat (?:kar|bhej|likh)\w*)\b.*?(?:[,;.] |\b(?=just|only|but|bas|sirf)|$)/g;
export const WHAT_IF = /^(?:what )?(?:if|suppose|agar)\b|\bwhat (?:happens |will happen )?if\b/;
/** A polite order that ends in a question mark is still an order. */
export const ORDER =
  /^(?:please |sir |can you |could you |will you |can u )*(?:mark|record|update|set|note|log|put|enter|close)\b/;

export const RESULT_WORDS = {
  partial: wholeWords([
    /part(?:ial|ially|ly)?|part-\w+|half|aa?dha|thoda|only (?:got|paid|gave)|(?:got|paid|gave|approved|allowed|received) only/,
    /\d\S*(?: lakh| k)? (?:only )?out of/,
    /me(?:in)? se/,
  ]),
  rejected: wholeWords([
    /lost|loss|rejected|reject|denied|upheld|dismissed|declined|repudiated|failed|refused|turned down|haar\w*|no luck|(?:maintained|stands by|stood by|sticking to) (?:the |their |its )?\w+/,
  ]),
  overturned: wholeWords([
    /won|win|overturned|reversed|allowed|approved|accepted|successful|succeeded|jeet\w*|settled|(?:paid|received|recovered|got|credited) (?:in |the )?full|full(?:y)? (?:amount |payment )?(?:paid|received|recovered|came|credited|mil\w*)|pass ho\w*|in our favou?r/,
  ]),
};
/** Without one of these, "rejected" is the denial itself, and not what became of an appeal. */
export const ABOUT_AN_APPEAL = wholeWords([
  LETTER,
  /mark|record|update|outcome|result|again|lost|loss|upheld|haar\w*|final\w*|ombudsman|close|note/,
]);

export const SENT = wholeWords([
  /sent|submitted|dispatched|despatched|couriered|posted|e?-?mailed|uploaded|filed|(?:has|have) gone|went (?:out|today|yesterday)|bhej (?:diya|di|dia)|(?:send|submit|courier|mail|upload|dispatch) (?:kar (?:diya|di|dia)|ho (?:gaya|gayi)|done)|chal[ai] ga(?:ya|yi)/,
]);

export const WHY_BLOCKED = wholeWords([
  /block(?:ed|ing|s)?|stopp(?:ed|ing)|roka|rok (?:diya|raha|di)|ruk\w*|red (?:mark|badge|notice|banner|warning|alert|flag)/,
  near(/why|what|kyu+n?|kyon?|reason/, /held|hold(?:ing)?|stop|stuck|flagged|atk[ai]/, 50),
  followedBy(
    /not|unable/,
    /submit\w*|upload\w*|go(?:ing)?(?: through)?|send(?:ing)?|allow\w*|let(?:ting)?|ja rah[ai]|ho rah[ai]/,
    20,
  ),
]);
export const DRAFT = wholeWords([
  /(?<!the |this )draft(?:ing)?|redraft|compose|likh\w*/,
  near(/write|prepare|make|create|generate|start|need|want|give|ready|raise|bana\w*|ta[iy]+a+r/, LETTER, 30),
]);
export const CONTEST =
  /^(?:please |let us |lets |let's )?(?:appeal|contest|fight|challenge|reply to|respond to) (?:this|it|for|on|the|claim|kar)/;
export const NEEDED = wholeWords([
  /check ?list|compulsory|mandatory|zaroori|(?:is|are) (?:\w+ ){1,4}(?:required|needed|necessary|a must)|do (?:i|we) (?:need|have to (?:attach|send))|requirements?|what (?:all )?(?:to|should (?:i|we)|do (?:i|we)(?: need to| have to)?|must (?:i|we)) (?:attach|enclose|send|submit|upload|include)|kya kya|lag(?:enge|ega|te|ta|ana)/,
  near(PAPERS, /need\w*|require\w*|must|necessary|chahiye|list|for|asks?|wants?|attach|should/, 50),
  /(?:what|which)(?: \w+){0,2} (?:documents?|papers?)|what(?: \w+){0,5} (?:needs?|needed|required?)|(?:goes?|go) (?:in|into|with)/,
]);
export const WINNING = wholeWords([/wins?|won|winning|worked|helped|jeet\w*/]);
const OF_PRECEDENT = /chances?|odds|similar|precedents?|usually|worth (?:appealing|fighting)/;
/** How past appeals went. */
export const RECORD = wholeWords([
  OF_PRECEDENT,
  /wins?|winning|los(?:e|ses|ing)|success\w*|succeed\w*|works?|worked|overturn\w*|fared?|strike rate/,
  /record|history|arguments?|tactics?|track|experience/,
  /past|previous|earlier|before|last time|pehle|so far|how (?:did|do|have|has|to)/,
]);
export const DUE = wholeWords([
  /due|overdue|deadlines?|worklist|work list|to-?do|urgent|expir\w+|last date|backlog|follow[ -]?ups?|reminders?|baa?ki|ba(?:ch|ak)[ai]|tat|time limit|running out/,
  /pending|outstanding|(?:open|my|today'?s) (?:work|cases|claims|queries|appeals|tasks|items)|(?:work on|do|finish|clear) (?:today|first|next|now)|on my plate|aaj (?:kya|ka)|(?:still|are|is) open|(?:is|are) left|yet to be/,
]);
export const STANDING = wholeWords([
  /status|stand(?:s|ing)?|where|update|happened|happening|progress|position|stage|kya hua|kaha+n?|find|search|show|open|pull up|look ?up|details|any news|any reply/,
]);
export const THIS_CLAIM = wholeWords([/this(?! week| month| year)|it|iska|isme|ye|yeh|is claim|the appeal|appeal/]);
export const MANY_CLAIMS = wholeWords([
  /appeals|cases|claims|denials|rejections|queries|ones|rate|history|wins|how many|record (?:with|on|for|against)|what (?:has )?won/,
]);
export const DENIAL_UNDONE = wholeWords([/won|overturned|reversed/]);
/** The record of claims like the one in hand, as opposed to what became of that one. */
export const RECORD_OF_THIS = wholeWords([
  OF_PRECEDENT,
  /like this|(?:what|which) (?:\w+ ){0,2}(?:wins|won|works|worked)|(?:won|lost) (?:\w+ ){0,3}before/,
]);
export const UNSENT = wholeWords([
  /not (?:yet )?(?:been )?(?:sent|answered|replied|filed|done)|unsent|unanswered|yet to/,
]);
