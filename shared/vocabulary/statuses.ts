import { wholeWords } from '../text/phrases';
import type { Status } from './claim-terms';

/** Status words as a status field, a badge or a title gives them. The first entry that matches decides. */
export const STATUS_WORDS: [Status, RegExp][] = [
  [
    'approved',
    wholeWords([
      /(?:rejection|denial|repudiation) (?:reversed|overturned|revoked|withdrawn|waived|set aside)(?!\W+\w)/,
      /(?:awaiting|pending) (?:for )?(?:utr|neft|payment|disburs\w+)|(?:utr|neft|payment) (?:awaited|pending)/,
    ]),
  ],
  [
    'pending',
    wholeWords([
      /(?:query|shortfall|deficiency) (?:replied|responded|answered|resolved)|re-?opened/,
      /(?:reply|response|documents?)(?: to \w+)? (?:received|submitted|sent|uploaded)/,
      /(?:reconsideration|appeal) (?:submitted|requested|received|filed|pending)|not yet \w+|yet to be \w+/,
      /(?:pending|awaiting|sent|submitted|under) (?:for )?(?:\w+ )?(?:approval|decision|authori[sz]ation|review)/,
      /(?:approval|authori[sz]ation|decision) (?:pending|awaited|requested|in progress)/,
    ]),
  ],
  [
    'partly_paid',
    wholeWords([
      /part(?:ial(?:ly)?|ly)?[ -](?:\w+ )?(?:paid|settle\w*|approv\w+|pay\w+|authori[sz]\w+|sanction\w+|allowed)/,
      /part(?:ial(?:ly)?|ly)? (?:rejected|denied|disallowed|admissible)|partial|short[ -](?:paid|settle\w+|payment)/,
      /(?:paid|settled|approved|passed)\W+(?:in part|partly|partially|(?:with|after) (?:\w+ )?(?:deductions?|cuts?))/,
      /(?:paid|settled|approved|passed)\W+(?:reduced|short)|आंशिक/,
    ]),
  ],
  [
    'closed',
    wholeWords([
      /(?:un|not |non[ -]?)(?:used|utili[sz]\w+|availed)|not admitted to hospital|no[ -]show|lapsed unused/,
      /(?:withdrawn|cancell?ed|closed)\W+(?:by|at|on) (?:the )?(?:request|hospital|provider|insured|patient|member)/,
      /(?:claim|request|admission|surgery) (?:withdrawn|cancell?ed)(?! by)/,
    ]),
  ],
  [
    'denied',
    wholeWords([
      /(?:den(?:y|ied|ial)|reject(?:ed|ion)?|repudiat(?:ed?|ion))(?! (?:reversed|overturned|revoked|withdrawn|waived))/,
      /declined?|refus(?:ed|al)|disallowed|turned down|no[ -]claim|(?:in|non[ -])admissible|ineligible|nothing payable/,
      /not (?:approved|payable|admissible|authori[sz]ed|sanctioned|(?:entertain|tena|accept|cover|eligi)\w+)/,
      /(?:approval|authori[sz]ation|al|cashless|pre-?auth) (?:withdrawn|withdrawal|revoked|cancell?ed)|revoked/,
      /(?:withdrawal|revocation|cancellation) of (?:\S+ ){0,2}(?:approval|(?:pre-?)?authori[sz]ation|cashless)/,
      /closed without pay\w*|closed\W+(?:for |due to )?(?:no|non)[ -](?:response|reply|submission|receipt)/,
      /closure letter|अस्वीकृत|अस्वीकार|अस्वीकृति|खारिज|निरस्त|नामंज़?ूर/,
    ]),
  ],
  [
    'query',
    wholeWords([
      /quer(?:y|ied|ies)|short ?fall|deficien(?:t|cy)|adr|reminder|need(?:s|ed)? (?:more )?(?:info|docu|docs|clarif)\w*/,
      /(?:pending|awaiting) (?:with |from |at |on )?(?:hospital|provider)|returned (?:for|to) \w+|sent back/,
      /(?:info\w*|documents?|docs|clarifications?|details|reply|response) (?:is |are )?(?:await\w+|requi\w+|reque\w+)/,
      /(?:info\w*|documents?|docs|clarifications?|details|reply|response) (?:needed|pending|sought|called for)/,
      /(?:awaiting|pending|waiting|request|call|on hold)\W+(?:for )?(?:\w+ )?(?:info\w*|documents?|docs|clarification|reply)/,
      /action (?:required|needed)|(?:additional|more) (?:info\w*|documents)|requirement letter|objection/,
      /प्रश्न|क्वेरी|पूछताछ|आपत्ति|स्पष्टीकरण|(?:जानकारी|दस्तावेज़?) (?:अपेक्षित|आवश्यक|प्रतीक्षित)/,
    ]),
  ],
  [
    'approved',
    wholeWords([
      /approved?|settled|paid|cleared|reimbursed|authori[sz]ed|sanctioned|passed|disbursed|credited|granted|enhanced/,
      /(?:al|gop|(?:cashless|approval) letter|cheque) issued|(?:ready|sent|due) for payment|utr (?:generated|updated)/,
      /(?:payment|settlement|neft) (?:done|made|in (?:process|progress)|initiated|released|processed|completed?)/,
      /(?:payment|settlement|remittance) (?:advice|voucher|letter|statement|intimation)|discharge voucher|remitted/,
      /guarantee of payment|(?:enhancement|extension) of (?:\w+ )?(?:authori[sz]ation|approval|sanction)$/,
      /(?:final|initial|cashless|claim|enhancement|discharge) (?:approval|authori[sz]ation|settlement)$|explanation of benefits/,
      /(?:approval|authori[sz]ation|sanction) letter|letter of (?:authori[sz]ation|guarantee)|assessment sheet/,
      /(?<!no )(?:approval|authori[sz]ation|sanction) (?:given|accorded|issued)/,
      /स्वीकृत|अनुमोदित|मंज़?ूर|भुगतान (?:हो गया|किया गया|पूर्ण)|निपटा\S*/,
    ]),
  ],
  [
    'pending',
    wholeWords([
      /pending|processing|in[ -]?(?:process|progress|review|queue)|being \w+ed|outstanding|wip|on hold|awaiting/,
      /under[ -](?!polic|the|your|clause|section|group|plan)\w+|acknowledge\w+|(?:enhancement|pre-?auth) requested/,
      /submitted|registered|received|initiated|intimated|lodged|open|queued|assigned|scrutiny/,
      /(?:medical|technical|bill) (?:assessment|review|audit|adjudication)/,
      /लंबित|लम्बित|विचाराधीन|प्रक्रियाधीन|प्रक्रिया में|समीक्षाधीन|प्रगति/,
    ]),
  ],
];

/** Words too common to be a badge, which under a status label still tell the status. */
export const VAGUE_STATUS_WORDS: [Status, RegExp][] = [
  ['closed', wholeWords([/closed|cancell?ed|withdrawn|expired|lapsed|void(?:ed)?/])],
  [
    'pending',
    wholeWords([
      /assessment|review|verification|investigation|adjudication|evaluation|audit|check(?:ing)?|requested|raised/,
      /forwarded|referred|escalated|re-?submitted|waiting|awaited|inward\w*|^new$/,
      /(?:with|at|sent to) (?:the )?(?:\w+ )?(?:team|desk|doctor|insurer|tpa|processor|approver|assessor|auditor)/,
    ]),
  ],
  ['approved', wholeWords([/approval|accepted|allowed|admissible|payable|issued/])],
];

const NEGATED_WORD = /\b(?:not|never|cannot)(?: yet| be(?:en)?| fully)* \w+|\S+ नहीं/gi;

/** The status that some words give. "Not settled" is no approval, and need not be a refusal either. */
export const statusIn = (table: [Status, RegExp][], text: string): Status | null =>
  table.find(([status, words]) => words.test(status === 'approved' ? text.replace(NEGATED_WORD, '') : text))?.[0] ??
  null;
