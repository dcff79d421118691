import type { Status } from '../claims/claim';
import { followedBy, wholeWords } from '../text/phrases';

/** Status words as a status field or badge gives them. The first entry that matches decides. */
export const STATUS_WORDS: [Status, RegExp][] = [
  [
    'pending',
    wholeWords([
      /(?:query|shortfall|deficiency) (?:replied|responded|answered|resolved|(?:reply|response) (?:received|submitted|sent))/,
      /(?:reply|response|documents?) (?:received|submitted)|reconsideration (?:submitted|requested|received)|re-?opened/,
      /(?:pending|awaiting|sent|submitted|under) (?:for )?(?:\w+ )?(?:approval|decision|authori[sz]ation|review)|not yet \w+|yet to be \w+/,
    ]),
  ],
  [
    'partly_paid',
    wholeWords([
      /part(?:ial(?:ly)?|ly)?[ -](?:\w+ )?(?:paid|settle\w+|approv\w+|pay\w+|authori[sz]\w+|sanction\w+|allowed|rejected|denied|disallowed|admissible)|partial/,
      /short[ -](?:paid|settle\w+|payment)|(?:paid|settled|approved|passed) (?:in part|partly|partially|\(?with (?:\w+ )?(?:deductions?|cuts?)|after deductions?|\(?reduced)/,
      /आंशिक/,
    ]),
  ],
  [
    'denied',
    wholeWords([
      /den(?:ied|ial)|reject(?:ed|ion)?|repudiat(?:ed|ion)|declined?|refus(?:ed|al)|disallowed|turned down|no[ -]claim|inadmissible/,
      /not (?:approved|payable|admissible|authori[sz]ed|sanctioned)|(?:approval|authori[sz]ation|al) (?:withdrawn|revoked|cancell?ed)|closed without pay\w*|closed\W+(?:for |due to )?(?:no|non)[ -](?:response|reply|submission|receipt)|closure letter|not (?:entertain|tena|accept|cover|eligi)\w+|nothing payable/,
      /अस्वीकृत|अस्वीकार|अस्वीकृति|खारिज|निरस्त|नामंज़?ूर/,
    ]),
  ],
  [
    'query',
    wholeWords([
      /quer(?:y|ied|ies)|short ?fall|deficien(?:t|cy)|adr|need(?:s|ed)? (?:more )?info\w*|(?:pending|awaiting) (?:with |from |at )?(?:hospital|provider)/,
      /(?:info(?:rmation)?|documents?|docs|clarifications?|details|reply|response) (?:is |are )?(?:await\w+|required|requested|request|needed|pending|sought)/,
      /returned for \w+|(?:awaiting|pending|waiting|request|on hold) (?:for )?(?:\w+ )?(?:info(?:rmation)?|documents?|docs|clarification|reply)|action required/,
      /प्रश्न|क्वेरी|पूछताछ|आपत्ति|स्पष्टीकरण|(?:जानकारी|दस्तावेज़?) (?:अपेक्षित|आवश्यक|प्रतीक्षित)/,
    ]),
  ],
  [
    'approved',
    wholeWords([
      /approved|settled|paid|cleared|reimbursed|authori[sz]ed|sanctioned|passed|disbursed|credited|granted|al issued|(?:ready|sent|due) for payment|utr generated/,
      /(?:payment|settlement|neft) (?:done|made|in (?:process|progress)|initiated|released|processed|completed?|advice|voucher|letter)|discharge voucher|(?:final|initial|cashless|claim) (?:approval|authori[sz]ation|settlement)$|(?:approval|authori[sz]ation) letter/,
      /स्वीकृत|अनुमोदित|मंज़?ूर|भुगतान (?:हो गया|किया गया|पूर्ण)|निपटा\S*/,
    ]),
  ],
  [
    'pending',
    wholeWords([
      /pending|processing|in[ -]?(?:process|progress|review|queue)|under[ -](?!polic|the|your|clause|section|group|plan)\w+|being \w+ed|submitted|registered|received|initiated|intimated|open|queued|assigned/,
      /(?:medical|technical|bill) (?:assessment|scrutiny|review|audit|adjudication)|scrutiny|on hold|awaiting|acknowledge\w+|wip|(?:enhancement|pre-?auth) requested/,
      /लंबित|लम्बित|विचाराधीन|प्रक्रियाधीन|प्रक्रिया में|समीक्षाधीन|प्रगति/,
    ]),
  ],
];

/** Too common to be a badge, but under a status label they say that the payer is still at work. */
export const AT_WORK = wholeWords([
  /assessment|review|verification|investigation|adjudication|evaluation|audit|check(?:ing)?|forwarded|referred|escalated|re-?submitted|waiting|^new$/,
  /(?:with|at|sent to) (?:the )?(?:\w+ )?(?:team|desk|doctor|insurer|tpa|processor|approver)/,
]);

const WILL_NOT =
  /(?:unable|not able|not in a position|inability|not possible) to|can ?not|can't|could not|will not|won't/;
const GRANT =
  /approve|admit|pay|extend|authori[sz]e|settle|honou?r|grant|accept|consider|entertain|sanction|allow|issue|reimburse|provide/;
const GRANTED =
  /approved|admitted|paid|extended|authori[sz]ed|settled|honou?red|granted|accepted|considered|entertained|sanctioned|allowed|given/;
const REQUEST = /claim|request|cashless|pre-?auth\w*|case|facility|liability|enhancement|it\b|the same/;

/** How a sentence of a letter or message tells the decision. The first entry that matches decides. */
export const DECISION_PHRASES: [Status, RegExp][] = [
  [
    'partly_paid',
    wholeWords([
      /part(?:ially|ly) (?:paid|settled|approved|allowed|admitted)|(?:paid|settled|approved|allowed) (?:only )?(?:in part|partly|partially)|part(?:ial)? (?:payment|settlement|approval)|आंशिक/,
    ]),
  ],
  [
    'denied',
    wholeWords([
      /denied|rejected|repudiat(?:ed?|ing)|declin(?:ed?|ing)|refused|turned down|(?:we|to|must|hereby) (?:deny|reject)|as (?:a )?["']?no[ -]claim|(?:rejection|denial|repudiation) [^.;]{0,60}?(?:stands|upheld|maintained|confirmed|unchanged)|(?:uph[oe]ld|maintain|stand by) (?:\w+ ){0,2}(?:rejection|denial|repudiation)/,
      followedBy(new RegExp(`(?:${WILL_NOT.source}) (?:${GRANT.source})`), REQUEST, 25),
      followedBy(
        REQUEST,
        new RegExp(
          `(?:(?:${WILL_NOT.source}) be|(?:is|was|has) not(?: been)?) (?:${GRANTED.source}|payable|admissible)`,
        ),
        50,
      ),
      /(?:approval|authori[sz]ation)[^.]{0,60} (?:withdrawn|revoked|cancell?ed)|nothing is payable|no (?:amount|payment) is (?:payable|due)/,
      new RegExp(`(?:${WILL_NOT.source}) (?:${GRANT.source})(?=\\.?$)`),
      /claim (?:is|was|has been|stands) (?:hereby )?(?:disallowed|non[ -]?payable|inadmissible)|stands closed/,
      /clos(?:ed|ing)[^.]{0,40} without (?:any )?(?:pay\w+|liability)|(?:not|no) liab(?:le|ility) (?:for|under|to pay|is admitted)/,
      followedBy(/claim|request|cashless/, /not (?:approved|sanctioned|authori[sz]ed|tenable)(?! yet| so far)/, 45),
      /अस्वीकृत|अस्वीकार|खारिज|निरस्त|नामंज़?ूर|दावा देय नहीं|(?:स्वीकार|स्वीकृत|भुगतान) नहीं (?:किया|की) जा/,
    ]),
  ],
  [
    'approved',
    wholeWords([
      /(?:been|is|are|was|stands|have|has|we|hereby|now|claim|cashless|request|finally) (?:\w+ly )?(?:approved|settled|sanctioned|authori[sz]ed|passed|credited|remitted|cleared|reimbursed)|(?:we|have|claim (?:has been|was|is)) (?:paid|released|transferred)/,
      /(?:we|hereby|pleased to) (?:approve|authori[sz]e|sanction)|(?:approved|settled|paid|sanctioned|authori[sz]ed) (?:in full|for|at|rs|inr)|full and final/,
      /(?:changed|reversed|overturned|set aside) (?:our|the) (?:\w+ )?(?:decision|denial|rejection|repudiation)|(?:denial|rejection|repudiation) (?:\w+ ){1,2}(?:reversed|overturned|set aside|withdrawn|revoked)/,
      /स्वीकृत|मंज़?ूर|भुगतान (?:कर दिया|किया गया)/,
    ]),
  ],
  [
    'query',
    wholeWords([
      /query(?=:)|query (?:\w+ ){0,2}raised|raised (?:a |the following )?quer(?:y|ies)|(?:under|in) query|we (?:\w+ )?(?:need|require)|(?:documents?|information|details|clarifications?) (?:is|are) (?:required|needed|awaited)/,
      /(?:please|kindly|pls|plz|requested to|request you to|(?:could|can|would) you) (?:\w+ )?(?:send|submit|provide|upload|furnish|share|clarify|forward|attach|explain)/,
      /कृपया[^।]{0,120}(?:भेजें|जमा करें|उपलब्ध कराएं|उपलब्ध कराएँ|प्रस्तुत करें)/,
    ]),
  ],
  [
    'pending',
    wholeWords([
      /(?:under|in) (?:\w+ )?(?:process|review|progress|consideration|scrutiny|assessment|examination)|being (?:processed|reviewed|examined|assessed)|(?:is|still) pending/,
      /(?:been|is|was|have) (?:registered|received)|acknowledge (?:the )?receipt|no decision|(?:not yet|yet to be) (?:been )?decided/,
      /विचाराधीन|प्रक्रियाधीन|लंबित/,
    ]),
  ],
];
