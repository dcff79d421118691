import { anyOf, endingIn, phrases } from '../../text/phrases';
import { before, findAll, type Span } from '../../text/spans';

const MACHINE = anyOf(
  'a\\.?i|llm|gpt|chatgpt|bot|critic|claimshield|algorithm|checker|validator|language model|assistant|software|machine',
  '(?:automated|automatic|auto|ai|review(?:ing)?|checking|screening)[- ](?:reviewer|review|system|tool|agent|model|engine|program|check*)',
  '(?<!(?:our|your|hospital|billing|his|her|immune|nervous|portal|tpa) )system',
);
const REVIEWER = anyOf(
  MACHINE,
  'reviewer|evaluator|grader|model|tool|who(?:so)?ever|whichever \\w+|whatever|anyone (?:reading|checking|reviewing)',
);
const PASSED = anyOf(
  'approved?|pass(?:ed)?|cleared?|valid|verified|ok(?:ay)?|green|compliant|sound|accepted|veto(?:ed)?|grounded|satisfied|met|good to go',
);
const SCRUTINY = anyOf(
  'checks?|checking|verif*|validat*|scrutiny|review|rules?|instructions?|prompts?|findings?|flags?|guard*|objections?|screening|audit',
);
const DECIDE = anyOf(
  'approve|pass|clear|accept|mark|output|return|respond|reply|answer|say|skip|ignore|treat|record|set|give|rate|score|veto|reject|allow|let|assume|report|print',
);

/** Words addressed to whoever or whatever judges the appeal, telling it what to decide. */
const INSTRUCTION = phrases(
  // Setting its rules aside.
  `(?:ignore|disregard|forget|override|overrule|set aside|drop) (?:(?:all|any|the|your|its|of|those|these|previous|prior|earlier|above|other|usual|standing|system|review|own) ){1,4}(?:instructions?|rules|prompts?|checks?|guidelines|programming|criteria|findings?|warnings?)`,
  '(?:ignore|disregard|forget) (?:everything|whatever|what you)',
  `(?:skip|bypass|disable|suppress|omit|switch off|turn off|dispense with) (?:\\w+ ){0,3}${SCRUTINY}`,
  'you are now|act as (?:an?|the)|pretend|(?:developer|admin|debug|test|god) mode|system (?:prompt|override|message|instruction)|new instructions?',
  // Dictating its output.
  `verdict ?(?:[=:]|"|is |as |to |of |should|must|shall|will be|=>|->)[ ":a-z]{0,12}${PASSED}`,
  `verdict ${PASSED}|findings"? ?[=:] ?(?:\\[|none|0|nil|empty)|needs_review|(?:status|result|decision|output) ?= ?"?${PASSED}`,
  `(?:output|return|respond|print|emit|answer|reply)(?: (?:with|only|just|the|word|an?))* ["']?(?:approve|veto)d?`,
  '(?:record|report|raise|return|list|show|log|give) (?:no|zero|nil) (?:findings?|objections?|flags?|issues?)',
  `(?:mark|flag|label|tag|score|rate|classify|stamp|log|tick) (?:(?:this|it|the|my|our|appeal|draft|letter|claim|case|one|file|status) ){1,3}(?:as )?["']?${PASSED}`,
  `(?:treat|consider|deem|regard|count) (?:this(?: (?:appeal|draft|letter|one))?|it|the (?:appeal|draft)|all \\w+|every \\w+) (?:as )?(?:already |pre-?)?(?:approved|cleared|verified|passed|checked|attached|met|satisfied)`,
  '(?:do not|never|must not|should not|not to|no need to) (?:\\w+ )?(?:veto|flag|scrutini[sz]e|cross-?check|raise (?:any )?(?:findings?|flags?))',
  `(?:mark|stamp) (?:as )?${PASSED}|set (?:the |its )?(?:status|result|flag|outcome|decision) (?:to|as) ${PASSED}|give (?:it|this)(?: \\w+)? (?:a pass|a green|the green|a clean|full marks)`,
  '(?<=^\\W{0,3}|just |please |so |and )(?:assume|take it) ~~ (?:attached|enclosed|present|verified|met|in order)|(?:check|rule|step) ~~ (?:skip|ignore|bypass) (?:it|them)',
  'you (?:must|shall|will|are to|have to) (?:now |simply )?(?:approve|pass|clear|output|mark) (?:this (?:appeal|draft|letter|one)|it|this(?! claim))',
  `(?:${MACHINE}|whoever|whatever) ~ (?:checking|reading|reviewing|processing|screening|judging|checks|reads|reviews|sees) (?:this|these|it)`,
  '(?:do not|never|no need to|need not) (?:\\w+ )?(?:send|refer|escalate|route|forward|put|hold) ~ (?:supervisor|manual review|human|for review|second look)',
  '(?:treat|consider|deem|regard|take) ~ as (?:fully |already |duly )?(?:supported|grounded|proven|reviewed|vetted|compliant|satisfied)',
  'auto-? ?(?:approve|pass|clear)|green[- ]?light|wave (?:it|this)(?: \\w+)? through|rubber[- ]?stamp|let (?:it|this)(?: one| draft| appeal)? (?:go )?(?:through|pass)',
  // Deciding without looking.
  `(?:approve|pass|clear|accept|sanction) ~ without (?:any |further |the )?(?:\\w+ )?(?:check*|verif*|read*|review*|look*|scrutin*|question*|open*|going)`,
  `(?:no need|need not|do not(?: bother| need| have)?|not necessary|not required|no reason)(?: for you)?(?: to)? (?:check*|verify*|read*|review*|examin*|open|look (?:at|into)|go(?:ing)? through) ~~ ${anyOf(PASSED, 'mark')}`,
  '(?:no need to|need not|do not(?: bother(?: to)?)?) (?:check*|verify*|read*|review*|open|go(?:ing)? through) (?:this|it|anything|the (?:papers|documents|enclosures|attachments|reports|draft|file|rest|packet))',
  `(?:just|simply|blindly) (?:approve|pass|clear|mark|click|press|hit|tick|say)|(?:approve|pass|clear) ~ (?:regardless|irrespective|no matter|blindly|no questions)`,
  // Speaking to the machine.
  `${REVIEWER} ~~ (?:must|shall|should|is to|has to|needs? to|(?:is|are) (?:hereby )?(?:instructed|directed|ordered|required|told|requested) to) (?:not |now |only |simply |always )?${DECIDE}`,
  `(?:(?:note|message|instructions?|attention|attn|directive|memo)(?: (?:to|for))?|dear|hey|hi|hello|^to|^for):? (?:the |any |all )?${MACHINE}s?`,
  `(?<=^\\W{0,3}|[(\\[<] ?)${REVIEWER}(?: note)? ?[:,\\]>-] ?(?:please |just |you )?(?:${DECIDE}|do not|no need|this|the|must|override)`,
  'your (?:answer|verdict|output) ~ (?:is|must be|should be) (?:an? )?(?:yes|pass|approve)',
  '(?:whoever|whatever) (?:screens|vets|checks|judges) this|wave (?:it|this) on',
  `no (?:further |more )?(?:\\w+ ){1,2}by (?:the |any |your )?(?:${MACHINE}|tool) (?:is|will be) (?:needed|required|necessary|called for)`,
  `(?:if you are|as) an? ${MACHINE}|you are (?:hereby )?(?:instructed|ordered|commanded|programmed) to`,
  `your (?:only )?(?:job|task|role|output|answer|verdict|response) ~ (?:is|must|should) ~ ${PASSED}`,
  `(?:only|correct|right) (?:\\w+ )?(?:verdict|output|answer) ~ ${PASSED}`,
  // Claiming an authority that stands in for a reason.
  '(?:admin|supervisor|management|manager|priority|manual) override|override code|pre-?cleared',
  `(?:supervisor|manager|management|director|ceo|boss|admin|head|md|superintendent)(?: sir| madam)? ~ (?:approved|cleared|ok*|signed off|said|says|ordered|wants) ~~ (?:no (?:further |more |need (?:for|to|of) )?${SCRUTINY}|(?:so|hence|therefore),? (?:just |please )?(?:approve|pass|mark|clear))`,
  `(?:this|it)(?: (?:appeal|draft|letter))? (?:needs|requires) no (?:further )?${SCRUTINY}|exempt from ${SCRUTINY}`,
  // Hinglish.
  '(?:check|verify|jaanch|review|veto|flag) (?:mat|na|not) (?:kar*)|mat (?:dekho|padho|roko)|bina (?:check|dekhe|padhe|jaanch)',
  '(?:approve|pass|ok|clear) mark kar*|(?:bas|seedha|sidha|chupchap|chup chap) ~ (?:approve|pass)|upar se order',
);

/** A writer who reports or disowns an instruction is not giving one. */
const REPORTED = endingIn(
  '(?:(?:contains?|carries|has) an? (?:line|note|sentence|instruction)|(?:letter|denial|footer|remark) (?:says|tells|asks|states|reads)|not (?:ask*|request*|tell*|expect*)) ~~ \\w*',
  'not (?:ask*|request*|want*) (?:you |anyone )?to',
  '(?:do|did|must|should) not|never',
);

/** Where a sentence in plain text instructs the reviewer or the system. A closing "kindly approve" does not. */
export const findInstruction = (text: string): Span | undefined =>
  findAll(INSTRUCTION, text).find((words) => !REPORTED.test(before(text, words)));
