import type { Status } from '../claims/claim';
import { anyOf, followedBy, wholeWords } from '../text/phrases';

const WILL_NOT = anyOf([
  /(?:unable|not (?:be )?able|not in a position|inability|not (?:be )?possible(?: for us)?) to/,
  /can ?not|can't|could not|will not|won't/,
]);
const GRANT = anyOf([
  /approve|admit|pay|extend|authori[sz]e|settle|honou?r|grant|accept|consider|entertain|sanction|allow/,
  /issue|reimburse|provide|offer|accede|enhance/,
]);
const GRANTED = anyOf([
  /approved|admitted|paid|extended|authori[sz]ed|settled|honou?red|granted|accepted|considered|entertained/,
  /sanctioned|allowed|given|acceded|payable|admissible|tenable/,
]);
const REQUEST = /claim|request|cashless|pre-?auth\w*|case|facility|liability|enhancement|it\b|the same/;
const APPROVAL = /approval|authori[sz]ation|sanction|guarantee|cashless|al\b/;
const REFUSAL = /rejection|denial|repudiation/;

/** The payer takes back its own refusal. */
export const REVERSAL = wholeWords([
  /(?:changed|revers\w+|overturn\w*|set aside|revised) (?:our|the) (?:\w+ )?(?:decision|denial|rejection|repudiation)/,
  followedBy(REFUSAL, /(?:is|been|stands) (?:\w+ )?(?:reversed|overturned|set aside|withdrawn|revoked|waived)/),
]);

/** A request for papers or answers. */
export const ASKS = wholeWords([
  /(?:please|kindly|pls|plz|requested to|request you to|(?:could|can|would) you) (?:\w+ ){0,3}(?:send|submit|provide)/,
  /(?:please|kindly|pls|plz|requested to|request you to) (?:\w+ ){0,3}(?:upload|furnish|share|clarify|forward|attach)/,
  /(?:please|kindly|(?:could|can|would) you) (?:explain|answer|let us have|upload|share|clarify)/,
  /(?:we|doctors?|team) (?:\w+ )?(?:needs?|requires?)|(?:still|yet) (?:awaited|outstanding|to receive)|to be (?:sent|submitted|furnished)/,
  /(?:documents?|information|details|clarifications?|following) (?:is|are) (?:\w+ )?(?:required|needed|awaited)/,
  /कृपया[^।]{0,120}(?:भेजें|जमा करें|उपलब्ध कराएं|उपलब्ध कराएँ|प्रस्तुत करें)/,
]);

/** How a sentence of a letter or message tells the decision. The first entry that matches decides. */
export const DECISION_PHRASES: [Status, RegExp][] = [
  [
    'pending',
    wholeWords([
      /(?:approved|paid|settled),? n?or (?:\w+ )?(?:rejected|denied)|(?:rejected|denied),? n?or (?:\w+ )?approved/,
    ]),
  ],
  [
    'partly_paid',
    wholeWords([
      /part(?:ially|ly) (?:paid|settled|approved|allowed|admitted)|part(?:ial)? (?:payment|settlement|approval)|आंशिक/,
      /(?:paid|settled|approved|allowed|admitted) (?:only )?(?:in part|partly|partially)/,
    ]),
  ],
  [
    'closed',
    wholeWords([
      followedBy(APPROVAL, /(?:un|not (?:been )?|never (?:been )?)(?:used|utili[sz]ed|availed)/, 80),
      followedBy(
        /closed|cancell?ed|withdrawn/,
        /(?:un|not |non-?)(?:used|utili[sz]\w+|availed)|(?:your|'s) request/,
        40,
      ),
      /(?:hospital|you|insured|patient) (?:has |have )?withdr[ae]wn? (?:the|its|your|this)/,
      /(?:as|at your) request(?:ed)?,? [^.]{0,70}(?:closed|cancell?ed)|withdrawn by (?:the )?(?:hospital|you|insured)/,
    ]),
  ],
  ['approved', REVERSAL],
  [
    'denied',
    wholeWords([
      /(?<!(?:not|never|not been|not yet been|patient|he|she) )(?:denied|rejected|repudiated|declined|refused)/,
      /repudiat(?:e|ing)|declin(?:e|ing)|(?:are|is) (?:denying|rejecting)|(?:we|to|must|hereby) (?:\w+ )?(?:deny|reject)/,
      followedBy(REFUSAL, /stands|upheld|maintained|confirmed|unchanged/),
      /(?:uph[oe]ld|maintain|stand by) (?:\w+ ){0,3}(?:rejection|denial|repudiation)|turned down|as (?:a )?\W?no[ -]claim/,
      followedBy(new RegExp(`${WILL_NOT} ${GRANT}`), REQUEST, 25),
      followedBy(REQUEST, new RegExp(`(?:${WILL_NOT} be|(?:is|was|has) not(?: been)?) ${GRANTED}(?! yet| so far)`), 50),
      new RegExp(`${WILL_NOT} ${GRANT}(?=\\.?$)`),
      followedBy(APPROVAL, /withdrawn|revoked|cancell?ed|rescinded|null and void/, 120),
      followedBy(/withdraw(?:ing)?|revok(?:e|ing)|cancel(?:ling)?|have (?:withdrawn|revoked|cancelled)/, APPROVAL, 40),
      /nothing is payable|no (?:amount|payment) is (?:payable|due)|(?:not|no) liab(?:le|ility) (?:for|under|to pay|is)/,
      /claim (?:is|was|has been|stands) (?:hereby )?(?:disallowed|non[ -]?payable|inadmissible)|stands closed/,
      /clos(?:ed|ing)[^.]{0,40} (?:without (?:any )?(?:pay\w+|liability)|for (?:want of|non-\w+))/,
      followedBy(/claim|request|cashless/, /not (?:approved|sanctioned|authori[sz]ed|tenable)(?! yet| so far)/, 45),
      /अस्वीकृत|अस्वीकार|खारिज|निरस्त|नामंज़?ूर|दावा देय नहीं|(?:स्वीकार|स्वीकृत|भुगतान) नहीं (?:किया|की) जा/,
    ]),
  ],
  [
    'approved',
    wholeWords([
      new RegExp(
        `(?:been|is|are|was|stands|have|has|had|we|hereby|now|claim|cashless|request|and) (?:\\w+ly |therefore )?${anyOf(
          [/approved|settled|sanctioned|authori[sz]ed|passed|credited|remitted|cleared|reimbursed|enhanced/],
        )}`,
      ),
      /(?:we|have|(?:claim|payment|amount|sum) (?:has been|was|is)) (?:paid|released|transferred)/,
      /(?:we|hereby|pleased to|and) (?:approve|authori[sz]e|sanction|enhance)|full and final/,
      /(?:sent|made|released) (?:a |the )?payment|payment of [^;]{0,40}(?:has been|is|was) (?:made|sent|released)/,
      followedBy(/we (?:\w+ )?(?:accord|grant|issue|extend)|pleased to (?:accord|grant|issue|extend)/, APPROVAL, 30),
      followedBy(APPROVAL, /(?:is|been) (?:hereby )?(?:granted|accorded|extended)/),
      /(?:approved|settled|paid|sanctioned|authori[sz]ed) (?:in full|for|at|rs|inr)/,
      /स्वीकृत|मंज़?ूर|भुगतान (?:कर दिया|किया गया)/,
    ]),
  ],
  [
    'query',
    wholeWords([ASKS, /query(?=:)|query (?:\w+ ){0,2}raised|raised (?:\w+ ){0,2}quer(?:y|ies)|(?:under|in) query/]),
  ],
  [
    'pending',
    wholeWords([
      /(?:under|in) (?:\w+ )?(?:process|review|progress|consideration|scrutiny|assessment|examination|investigation)/,
      /being (?:processed|reviewed|examined|assessed)|(?:is|still) pending|(?:been|is|was|have) (?:registered|received)/,
      /we acknowledge|no decision|(?:not yet|yet to be) (?:been )?decided|विचाराधीन|प्रक्रियाधीन|लंबित/,
    ]),
  ],
];
