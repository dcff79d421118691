import { anyOf, followedBy, near, wholeWords } from '../text/phrases';
import type { Status } from './claim-terms';

const WILL_NOT = anyOf([
  /(?:unable|not (?:be |been )?able|not in a position|inability|not (?:be )?(?:possible|liable)(?: for us)?) to/,
  /can ?not|can't|could not|will not|won't|we shall not|(?:we are|we're) not|(?:decided|chosen) not to|we do not|inability in/,
]);
const GRANT = anyOf([
  /approv|admit|pay|extend|authori[sz]|settl|honou?r|grant|accept|consider|entertain|sanction|allow/,
  /issu|reimburs|provid|offer|acced|enhanc|cover|guarantee|bear|meet|mak|giv|support|fund|process|indemnif|proceed with/,
]);
const GRANTING = `(?:be )?${GRANT}(?:e|t?ing)?`;
const GRANTED = anyOf([
  /approved|admitted|paid|extended|authori[sz]ed|settled|honou?red|granted|accepted|considered|entertained/,
  /sanctioned|allowed|given|acceded|payable|admissible|tenable|issued|offered|possible|maintainable|reimbursed/,
]);
const REQUEST =
  /claim|request|cashless|pre-?auth\w*|case|facility|liability|enhancement|appeal|representation|it\b|the same/;
const APPROVAL = /approvals?|authori[sz]ations?|sanctions?|guarantee|cashless|al\b/;
const ANY_SUM = /any(?:thing| amount| sum)(?! (?:above|beyond|over|more|further|towards|for|in excess))/;
const SOUGHT = new RegExp(anyOf([REQUEST, APPROVAL, /stay|admission|hospitali[sz]ation|treatment|payment|bill|this/]));
const REFUSAL = /rejection|denial|repudiation/;
const APPEAL = /appeal|representation|grievance|(?:request for )?reconsideration/;
const SUM = /(?:rs|inr|₹)\W{0,2}\d[\d,.]*/;

/** The payer takes back its own refusal. */
export const REVERSAL = wholeWords([
  /(?:changed|revers\w+|overturn\w*|set aside|revised) (?:our|the|that) (?:\w+ )?(?:decision|denial|rejection|repudiation)/,
  followedBy(
    REFUSAL,
    /(?:is|been|stands) (?:\w+ )?(?:reversed|overturned|set aside|withdrawn|revoked|waived|recalled)/,
  ),
  followedBy(APPEAL, /(?:is|has|been|stands) (?:allowed|accepted|successful|succeeded)|in your favour/, 25),
]);

/** An approval or a file is brought to an end. That is a refusal, unless the approval was never wanted. */
export const ENDING = wholeWords([
  followedBy(APPROVAL, /withdrawn|revoked|cancell?ed|rescinded|recalled|annulled|null and void/, 120),
  followedBy(/withdraw(?:ing|n)?|revok(?:e|ed|ing)|cancel(?:l?ing|l?ed)?|rescind\w*/, APPROVAL, 40),
  /clos(?:e|ed|ing) (?:the|this|your) (?:\w+ )?(?:file|case|claim|request)/,
  followedBy(/file|case|claim|request|same|it\b/, /(?:is|been|being|stands|as) (?:\w+ )?closed/, 50),
]);

/** The hospital or the patient had no use for the approval, or gave up the claim. */
export const NOT_WANTED = wholeWords([
  /(?:un|non-?|(?:not|never) (?:been )?)(?:used|utili[sz]\w+|availed)|no[ -]show|no longer (?:required|needed)/,
  /(?:never|not|did not get) admitted(?! (?:by|under|as|for|in an?)\b)|no admission (?:took|has|was)|did not (?:take place|turn up|report)/,
  followedBy(/surgery|operation|admission|procedure/, /postponed|deferred|put off|called off|rescheduled/, 30),
  /(?:postponed|deferred|put off|called off) (?:the|his|her)|not (?:wish|want|like) to (?:use|avail|pursue|proceed|claim)/,
  /(?:hospital|you|insured|patient|member) (?:\w+ ){0,3}(?:withdr[ae]wn?|take back|cancel|drop) (?:the|its?|your|this|his|her)/,
  /raised (?:twice|in error|by mistake)/,
  /(?:at|on|per) (?:your|\w+ \w+'s) (?:own )?request(?! for| dated)|at your instance|as (?:requested|desired)/,
  /(?:shifted|transferred|went) to another hospital|withdrawn by (?:the )?(?:hospital|you|insured)/,
  /(?:chose|opted|preferred|decided|elected) (?:to pay|for (?:cash|self|reimbursement))/,
]);

/** What a payer says in place of "cashless is refused". */
export const LEAVES_REIMBURSEMENT = wholeWords([
  followedBy(
    /may|can|free to|advised? (?:\w+ ){0,2}to|should|please|kindly/,
    /(?:for|as|under) (?:a )?reimbursement/,
    170,
  ),
  /(?:claim|seek|file|submit|lodge) (?:a |the )?reimbursement(?! claim (?:of|no|for))|pay and (?:re)?claim/,
  /as an? (?:cash|self[ -]paying) patient/,
]);

/** A request for papers or answers. */
export const ASKS = wholeWords([
  /(?:please|kindly|pls|plz|requested to|request you to|(?:could|can|would) you) (?:\w+ ){0,3}(?:send|submit|provide)/,
  /(?:please|kindly|pls|plz|requested to|request you to) (?:\w+ ){0,3}(?:upload|furnish|share|clarify|forward|attach)/,
  /(?:please|kindly|(?:could|can|would) you) (?:explain|answer|let us have|upload|share|clarify)/,
  /(?:we|doctors?|team) (?:\w+ )?(?:needs?|requires?)|(?:still|yet) (?:awaited|outstanding|to receive)|to be (?:sent|submitted|furnished)/,
  /(?:advised|asked|required|directed) to (?:submit|furnish|send|provide|comply|clarify)|^(?:upload|send|submit|provide|furnish)/,
  /would like to (?:see|have|know)|(?:please|kindly) (?:courier|e-?mail|produce|arrange)|called upon to|opportunity to explain|hold (?:until|till) we hear/,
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
  ['approved', REVERSAL],
  [
    'denied',
    wholeWords([
      /(?<!(?:not|never|not been|not yet been|nothing (?:has been|is|was)|patient|he|she) )(?:denied|rejected|repudiated|declined|refused)/,
      /repudiat(?:es?|ing)|declin(?:es?|ing)|(?:are|is) (?:denying|rejecting)|(?:we|to|must|hereby) (?:\w+ )?(?:deny|reject)/,
      followedBy(REFUSAL, /stands|upheld|maintained|confirmed|unchanged/),
      /(?:uph[oe]ld|maintain|stand by|reiterate)s? (?:\w+ ){0,3}(?:rejection|denial|repudiation|decision)/,
      followedBy(
        /(?:no|not|unable)(?: \w+){0,4} (?:alter|change|revise|interfere with|reverse|disturb|depart from)/,
        new RegExp(anyOf([REFUSAL, /decision/])),
        20,
      ),
      /(?:earlier|original|our) decision (?:\w+ )?(?:stands|upheld|maintained|unchanged)/,
      /turn(?:ed|ing)? (?:\w+ ){0,2}down|say no|as (?:a )?\W?no[ -]claim|returned unpaid|(?:does not|fails to) qualify/,
      followedBy(new RegExp(`${WILL_NOT} ${GRANTING}\\b`), SOUGHT, 25),
      followedBy(
        new RegExp(anyOf([REQUEST, APPROVAL])),
        new RegExp(
          `(?:${WILL_NOT}(?:,? \\w+,?)? be|(?:is|was|has)(?:,? \\w+,?)? not(?: been| being)?) ${GRANTED}(?! yet| so far)`,
        ),
        50,
      ),
      new RegExp(`${WILL_NOT} ${GRANTING}(?=\\.?$)`),
      new RegExp(`(?:we|our|company|insurer)(?: \\w+){0,2} ${WILL_NOT} ${GRANTING} ${ANY_SUM.source}`),
      near(/dis(?:own|claim)(?:s|ed)?/, /liability/, 20),
      /(?:nothing|no (?:amount|payment|benefit|sum)) (?:is|will be|can be) (?:payable|due|made|paid)|(?:bear|pay) no part/,
      /(?<!(?:patient|member|insured|you) \w+ )(?:not|no) liab(?:le|ility) (?:for|under|to|is|attaches)|no obligation to/,
      /not (?:\w+ ){0,2}(?:fit|suitable|eligible|feasible) for (?:cashless|payment|approval|settlement)|disallow the claim/,
      followedBy(REQUEST, /(?:is|stands) regretted|fails|does not meet/, 50),
      /claim (?:is|was|has been|stands) (?:hereby )?(?:disallowed|non[ -]?payable|inadmissible|ineligible)/,
      /clos(?:ed|ing)[^.]{0,40} (?:without (?:any )?(?:pay\w+|liability)|for (?:want of|non-\w+))/,
      followedBy(/claim|request|cashless/, /not (?:approved|sanctioned|authori[sz]ed|tenable)(?! yet| so far)/, 45),
      /अस्वीकृत|अस्वीकार|खारिज|निरस्त|नामंज़?ूर|दावा (?:देय|स्वीकार्य) नहीं|(?:स्वीकार|स्वीकृत|भुगतान) नहीं (?:किया|की) जा/,
      ENDING,
    ]),
  ],
  [
    'approved',
    wholeWords([
      new RegExp(
        `(?:been|is|are|was|stands|have|has|had|we|we've|hereby|now|claim|cashless|request|and) (?:\\w+ly |therefore )?${anyOf(
          [/approved|settled|sanctioned|authori[sz]ed|passed|credited|remitted|cleared|reimbursed|enhanced|okayed/],
        )}`,
      ),
      /(?:we|have|(?:claim|payment|amount|sum) (?:has been|was|is)) (?:paid|released|transferred)/,
      /(?:we|hereby|(?:pleased|happy|glad|agreed?|decided) to|and) (?:approve|authori[sz]e|sanction|enhance|allow(?= (?:rs|inr|₹)))|full and final/,
      /(?:sent|made|released) (?:a |the )?payment|payment of [^;]{0,40}(?:been|is|was) (?:made|sent|released)/,
      followedBy(/(?:we(?: \w+)?|has|pleased to) (?:accord|grant|issue|extend|convey)(?:e?d)?/, APPROVAL, 30),
      followedBy(
        APPROVAL,
        /(?:is|been|stands) (?:hereby )?(?:granted|allowed|accorded|extended|issued|revised|raised|increased)/,
      ),
      followedBy(/(?:we will|we'll|we are|we can|undertakes? to|agreed? to) (?:pay|cover|bear)(?:ing)?/, SUM, 40),
      followedBy(/guarantees?|confirm cover|set aside|we (?:admit|accept) liability/, SUM, 40),
      followedBy(SUM, /(?:be|been|is|has|was) (?:credited|paid to|released|transferred|sent|gone)/, 40),
      /(?:approved|settled|paid|sanctioned|authori[sz]ed) (?:in full|for|rs|inr)|(?:approved|settled|sanctioned) at/,
      /total (?:amount )?(?:authori[sz]ed|approved|sanctioned) (?:\w+ ){0,4}(?:is|now|stands|comes)/,
      followedBy(/our (?:total )?(?:approval|commitment|sanction)/, followedBy(/is now|so far|now stands/, SUM, 8), 30),
      /(?:may|please) (?:go ahead|proceed with)|(?:request|claim|payment) has gone through/,
      /(?:स्वीकृत|मंज़?ूर)(?! नहीं)|भुगतान (?:कर दिया|किया गया)/,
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
      /(?:is|now) with (?:our|the) \w+|you will hear|re-?opened|decision will (?:follow|be)|we will (?:revert|get back|write)/,
      /(?:is|are) (?:looking (?:at|into)|reviewing|examining|processing)|expect to decide/,
      /we acknowledge|no decision|(?:not yet|yet to be) (?:been )?decided|विचाराधीन|प्रक्रियाधीन|लंबित/,
    ]),
  ],
];
