import { anyOf } from '../text/phrases';

/**
 * What portals and letters call things. A label is matched whole, in lower case, with spaces and punctuation
 * ignored. Where a field has several lists, a value under an earlier list outranks one under a later list.
 */
const NUMBER = anyOf(/no|nos|num|nbr|number|id|ref(?:erence)? (?:no|number|id)?/, /संख्या|सं|क्रमांक|क्र|नंबर|नं|आईडी/);
const AMOUNT = anyOf(/amount|amn?t|value|sum/, /राशि|रकम|धनराशि/);
const DATE = anyOf(/date (?:and)? time|date|dt|on/, /(?:की)? (?:तिथि|तारीख|दिनांक)/);
const DATE_OF = '(?:date (?:(?:and)? time)?|dt) (?:of)?';
const STAY = anyOf(/(?:hospital)? stay|hospitali[sz](?:ed|ation)|admission|admitted|treatment|in hospital/);
const TOTAL = '(?:total|final|gross|grand total|कुल)? (?:total|final)?';
const PREAUTH = anyOf(/pre auth(?:ori[sz]ation)?|authori[sz]ation (?:letter)?|auth|al|pa(?!id)|ral|cashless/);
const REFUSAL = anyOf(
  /denial|deny|rejection|reject(?:ed)?|repudiation|deductions?|disallow(?:ances?|ed)|decline|closure|refusal/,
  /non payment|short (?:pay(?:ment)?|settlement)|query|shortfall|deficiency|decision/,
);
const REMARKS = anyOf(/remarks?|comments?|observations?|notes?|message|response|explanation/);
const DECIDER = anyOf(
  /insurer|payer|payor|tpa|doctor|medical (?:officer|team)?|processor|approver|adjudicat(?:or|ion)|assessor|reviewer|claim|final|latest|last|status|settlement|approval|auditor/,
  /authori[sz]ation|pre auth|cashless|medical|our/,
);
const GRANTED = anyOf(/approv(?:al|ed)|authori[sz](?:ed|ation)|sanction(?:ed)?|granted|allowed|passed|al/);
const BEFORE_NOW = anyOf(/previous(?:ly)?|earlier|already|existing|prior/);
const SENT = 'credited|transferred|remitted';
const TO_HOSPITAL = 'to (?:the|your)? (?:hospital|bank|account)|to you|by neft';
const PATIENT = '(?:the)? (?:patient|insured|member|beneficiary|customer)';
const sumOf = (words: string) => `${TOTAL} (?:${AMOUNT} (?:${words})|(?:${words}) (?:${AMOUNT})?)`;

export const LABELS = {
  /** Labels that look like the ones below and are not. They come first, so that they win. */
  other: [
    anyOf(
      `(?:previous|prior|earlier|old|past|linked|related|parent|original|main|initial|interim|first|last|other|sample|example) (?:claim (?:${NUMBER}|${AMOUNT}|status)?|insurer|insurance (?:company)?|polic(?:y|ies) (?:${NUMBER})?|status|diagnosis|admission|remarks?)`,
      `(?:member(?:ship)?|uhid|card|health card|e card|phs|md id|medi assist|ma|ghid|enroll?ment|ihx|shortfall|query|rohini|bill|invoice|receipt|ip|ipd|cheque|advice|voucher|letter|outward|dispatch|employee|emp|customer|patient|hospital|provider|mobile|phone|contact|account|batch|ticket|grievance|complaint|abha|aadhaa?r|certificate|inward|beneficiary|tpa|sr|s|sl|serial|room|bed|सदस्य) (?:id)? ${NUMBER}`,
      `(?:package|pkg|procedure|tariff|item|service|circular|order|document|doc|support|agreement|mou|provider|hospital|member|employee) (?:code|${NUMBER})`,
      /uhid|ghid|mrn|ifsc|pan|gstin|cin|uin|age|gender|sex|age (?:gender|sex)|relation(?:ship)?|dob|date of birth|address|city|email|phone|mobile|actions?|sr|sl|qty|quantity|rate|branch|ward/,
      /(?:corporate|group|employer|bank|payee|payee bank|hospital|provider|doctor|treating doctor|product|plan|proposer|policy holder|employee|primary (?:insured|member|beneficiary)|broker|agent) (?:name)?|name of (?:the)? (?:hospital|employer|bank|corporate|proposer|policy holder|employee)|अस्पताल (?:का नाम)?/,
      /(?:balance|available|total|base)? (?:sum (?:insured|assured)|si)|balance (?:amount)?|premium|cumulative bonus|बीमा राशि|बीमित राशि/,
      /(?:policy|member|payment|kyc|card|document|upload|discharge|account|network|marital|login) (?:status|type)|payment mode|mode of payment|room (?:type|category|class)|class of accommodation|(?:admission|treatment|hospital|cover) type|type of admission/,
      /room (?:rent)? (?:limit|eligibility|entitlement|cap)|eligible room (?:rent|category|type)?|co morbidit(?:y|ies)|(?:past|medical|past medical) history|ported from/,
      /policy (?:period|start|end|inception|expiry|validity) (?:date)?|(?:first)? inception (?:date)?|(?:policy)? valid (?:from|to|till|up to|until)|period of (?:insurance|cover)|last login|printed on|generated on|length of stay/,
      `(?:expected|proposed|probable|planned|tentative|likely|estimated|exp) (?:${DATE_OF})? (?:admission|discharge|doa|dod) (?:${DATE})?`,
      `(?:intimation|registration|submission|submitted|received|registered|bill|invoice|surgery|request|claim) ${DATE}|${DATE_OF} (?:intimation|registration|submission|surgery|receipt)`,
      sumOf(
        `${PATIENT} paid|paid by ${PATIENT}|advance|deposit|(?:less)? (?:paid (?:${BEFORE_NOW})|(?:${BEFORE_NOW}) paid)`,
      ),
    ),
  ],
  claimNumber: [
    anyOf(
      `(?:tpa s?|your|our|cashless|reimbursement|health)? (?:claim|clm|cl|दावा|क्लेम) (?:control|registration|reg|file|incident|intimation|docket|tracking|case)? ${NUMBER}`,
      `ccn (?:${NUMBER})?|claim incident`,
    ),
    anyOf(
      `(?:cashless)? (?:${PREAUTH}|approval|sanction|gop) (?:request|claim)? (?:${NUMBER}|code)`,
      `(?:intimation|case|file|fir|docket|control|(?:insurer|insurance (?:co|company)?|ic|payer) s? claim|insurer s?|tpa ref|प्रकरण) ${NUMBER}`,
    ),
    anyOf(
      /claims?|दावा|case|docket|pre auth|al|(?:cashless|pre auth|enhancement) req(?:uest)?/,
      `(?:request|tracking|application|our|संदर्भ) ${NUMBER}`,
      /(?:our)? ref(?:erence)? (?:no|number|id)?/,
    ),
  ],
  utr: [
    `(?:bank|neft|rtgs|eft|cheque)? utr (?:neft|cheque|transaction)? (?:${NUMBER})? (?:and date)?`,
    `(?:neft|rtgs|neft rtgs|eft|imps|bank|transaction|txn|payment|transfer) (?:transaction)? ${NUMBER}`,
  ],
  policyNumber: [`(?:master|group)? (?:policy|पॉलिसी|पालिसी) (?:certificate)? (?:${NUMBER})?`],
  patientName: [
    /(?:insured|member|claimant)? patient s? (?:name)?|name of (?:the)? (?:insured)? patient|person (?:hospitali[sz]ed|treated)|pt name|(?:रोगी|मरीज़?) (?:का नाम)?/
      .source,
    /(?:insured|member|claimant|beneficiary) (?:person)? (?:name)?|name of (?:the)? (?:insured|claimant|member|beneficiary) (?:person)?|name|नाम|बीमित (?:का नाम)?/
      .source,
  ],
  payer: [
    anyOf(
      /(?:name of (?:the)?)? (?:scheme|insurer|insurance (?:company|co|provider|partner)?|ins co|(?:ins|insuring) company|risk carrier|ic|pay[eo]r (?:company)?|underwriter|carrier) (?:co)? (?:name)?/,
      /(?:policy)? (?:issued|underwritten|insured) (?:by|with)|on behalf of|company|बीमा कंपनी|बीमा कम्पनी|बीमाकर्ता/,
    ),
  ],
  tpa: [
    /(?:name of (?:the)?)? (?:servicing)? (?:tpa|third party administrator|administrator) (?:name)?|(?:serviced|administered|processed|handled) by|टीपीए/
      .source,
  ],
  status: [
    /(?:current|present|latest|final|overall)? (?:claim|case)? (?:status|decision|outcome)|status of (?:the)? claim|(?:वर्तमान|दावे की|दावा)? (?:स्थिति|निर्णय)/
      .source,
    anyOf(
      `(?:${PREAUTH}|request|approval|settlement|processing|adjudication) (?:status|decision|outcome|result)`,
      /(?:current|claim|case|workflow|request)? (?:stage|state|step)|progress|our decision|result|verdict|disposition|event|activity|action taken|चरण/,
    ),
  ],
  claimType: [
    /(?:claim|request|case|settlement|bill|approval|authori[sz]ation)? (?:type|mode|category)|(?:type|mode|nature) of (?:claim|request|settlement|approval|authori[sz]ation)|facility|channel|(?:दावे का|दावा)? प्रकार/
      .source,
  ],
  diagnosis: [
    /(?:provisional)? (?:final|discharge|confirmed) (?:diagnosis|dx)|अंतिम निदान/.source,
    /(?:provisional|prov|primary|principal|admitting|admission|clinical|medical)? (?:diagnosis|diag|dx|ailment|illness|disease|condition) (?:name|details|description)?|nature of (?:illness|ailment|disease)|(?:admitted|treated|hospitali[sz]ed) for|reason for (?:admission|hospitali[sz]ation)|निदान|बीमारी|रोग (?:का नाम)?/
      .source,
    /icd (?:10)? (?:code)?|diagnosis code|(?:proposed|planned)? (?:treatment|procedure|surgery) (?:name|done|given|details)?|package name|(?:presenting|chief) complaints?|उपचार|इलाज/
      .source,
  ],
  admitted: [
    anyOf(
      `(?:actual)? (?:${DATE_OF} (?:admission|admn|adm|hospitali[sz]ation)|(?:admission|admitted|admit|admn?|admin|hospitali[sz]ed|भर्ती|प्रवेश) (?:होने)? (?:${DATE})?)`,
      `(?:actual)? doa|date in|in date|check(?:ed)? in|${STAY} (?:from|start|since) (?:date)?`,
    ),
  ],
  discharged: [
    anyOf(
      `(?:actual)? (?:${DATE_OF} (?:discharge|dis(?:ch)?)|(?:discharged?|dis(?:ch?)?|छुट्टी|डिस्चार्ज) (?:होने)? (?:${DATE})?)`,
      `(?:actual)? dod|d c date|released on|date out|out date|check(?:ed)? out|went home|${STAY} (?:to|till|until|upto|end) (?:date)?|stay to`,
    ),
  ],
  stay: [
    /(?:period|dates?|duration) of (?:hospitali[sz]ation|stay|admission|treatment)|(?:hospitali[sz]ation|confinement|(?:hospital)? stay|in hospital) (?:period|dates?)?|(?:admission|treatment) (?:period|dates)|(?:date of)? admission (?:to|and)? discharge (?:dates?)?|doa dod|भर्ती (?:की)? अवधि/
      .source,
    /period|dates|from to|in out|अवधि/.source,
  ],
  claimed: [
    anyOf(
      `${TOTAL} (?:${AMOUNT} (?:claimed|lodged|of claim)|(?:claimed|lodged?) (?:${AMOUNT})?|(?:claim|clm) ${AMOUNT})`,
      `total claim|(?:कुल)? (?:दावा|दावे की|दावाकृत|दावा की गई|क्लेम) ${AMOUNT}`,
    ),
    anyOf(
      sumOf('billed|charged|(?:hospital)? (?:final)? bill (?:submitted|received|presented)?|you claimed'),
      `(?:invoice|submitted|gross|बिल) ${AMOUNT}`,
    ),
    anyOf(
      sumOf('(?:pre auth|cashless|enhancement|now)? (?:requested|req|sought)|(?:you)? asked (?:for)?|net bill'),
      `(?:request|अनुरोधित|मांगी गई) ${AMOUNT}|revised (?:estimated?|bill) (?:cost|${AMOUNT})?|interim bill (?:${AMOUNT})?`,
    ),
    anyOf(
      `(?:total|hospital s?)? (?:estimated?|expected) (?:cost|expenses|bill|${AMOUNT})? (?:of (?:treatment|hospitali[sz]ation))?`,
      /total (?:hospital)? charges/,
      AMOUNT,
    ),
  ],
  approved: [
    anyOf(
      `(?:total|final|gross|cumulative|revised) (?:final|cumulative|total)? (?:${AMOUNT})? (?:now)? (?:approved|authori[sz]ed|sanctioned|authori[sz]ation|approval|sanction|al) (?:${AMOUNT}|limit)? (?:(?:till|to) date|so far)?`,
      /(?:total|final) (?:guarantee of payment|gop)|total al issued|gross (?:amount)? (?:settled|payable) (?:amount)?/,
    ),
    anyOf(
      sumOf(
        '(?:net|claim|now|finally)? (?:approved|authori[sz]ed|sanctioned|guaranteed|passed|appr|apprvd) (?:for payment|limit|now)?',
      ),
      `(?:pass|al|auth|approval|sanction|authori[sz]ation|gop|guarantee) ${AMOUNT}`,
      `(?:कुल)? (?:स्वीकृत|अनुमोदित|मंज़?ूर) (?:${AMOUNT})?`,
    ),
    anyOf(
      sumOf(
        '(?:claim)? payable (?:by (?:the)? (?:insurer|us|tpa)|to (?:the)? hospital)?|(?:insurer s?|tpa|we|our) (?:pays?|share|liability)',
      ),
      `देय (?:${AMOUNT})?|net admissible (?:${AMOUNT})?`,
    ),
    // What is admissible may still lose a co-pay.
    anyOf(sumOf('admissible|allowed|eligible|assessed'), `accepted ${AMOUNT}|${AMOUNT} admitted`),
  ],
  /** A first approval on admission, which the final one replaces. */
  provisional: [
    anyOf(
      sumOf(`(?:initial(?:ly)?|interim|pre auth|provisional(?:ly)?|${BEFORE_NOW}) (?:${AMOUNT})? ${GRANTED}`),
      sumOf(`${GRANTED} (?:${AMOUNT})? (?:${BEFORE_NOW}|initially|at (?:pre auth|admission|discharge))`),
    ),
  ],
  /** The step by which an authorisation is raised, which is not its total. */
  increase: [
    anyOf(
      `(?:additional|further|incremental|enhance(?:d|ment)) (?:${AMOUNT})? (?:now)? ${GRANTED} (?:now|${AMOUNT})?`,
      `(?:additional|enhancement) ${AMOUNT}|(?:this|present|current) enhancement|enhanced by|${GRANTED} (?:now)? (?:in addition|on (?:review|appeal|reconsideration))`,
    ),
  ],
  /** Before tax in some letters and after it in others. */
  settled: [
    anyOf(
      sumOf('settled|(?:we|insurer)? paid'),
      `claim (?:${AMOUNT} settled|(?:settled|paid) ${AMOUNT})|(?:settlement|payment|भुगतान) (?:की गई)? ${AMOUNT}`,
    ),
  ],
  netPaid: [
    anyOf(
      sumOf(
        `(?:net (?:${AMOUNT})? (?:paid|payable|payment|settled|released|remittance|neft|${SENT})?|neft paid|${SENT}) (?:${TO_HOSPITAL})?`,
      ),
      `(?:cheque|neft|rtgs|eft|utr|transfer|remittance|credit) ${AMOUNT}|${AMOUNT} received|received ${AMOUNT}|शुद्ध (?:भुगतान|देय)? (?:${AMOUNT})?`,
    ),
  ],
  tax: [
    `(?:less)? (?:total)? (?:tds|(?:income|withholding)? tax|it tds|टीडीएस) (?:deducted|withheld|deduction)? (?:at source)? (?:${AMOUNT})? (?:(?:u s|under section|sec)? 194 j)?`,
  ],
  patientShare: [
    sumOf(
      `(?:net)? ${PATIENT} s? (?:pays|to pay|payable|share|liability)|(?:balance|net)? (?:to be (?:paid|borne|collected|recovered)|to collect|collect|payable|recoverable|collectable|borne) (?:by|from) ${PATIENT}`,
    ),
  ],
  discount: [`(?:less)? ${sumOf('(?:hospital|mou|network|agreed|tariff)? discount (?:as per mou)?')}`],
  deducted: [
    anyOf(
      `(?:less)? ${sumOf('(?:other)? deduct(?:ed|ions?)|disallow(?:ed|ances?)|not (?:payable|paid|allowed|admissible|approved|sanctioned|covered)|non pay|inadmissible|non admissible|ded|cut|short paid')}`,
      `(?:shortfall|rejected|non payable) ${AMOUNT}|कटौती (?:${AMOUNT})?`,
    ),
  ],
  reason: [
    anyOf(
      `(?:${REFUSAL} )+(?:reasons?|grounds?|${REMARKS}|details?|description|code|text)|(?:reasons?|grounds?|basis|details?|cause) (?:s)? (?:for|of) (?:the)? ${REFUSAL}`,
      /reasons? (?:s|code)?|grounds?|basis|why|what (?:we did not pay|was not paid)|(?:अस्वीकृति|अस्वीकरण|कटौती|निरस्ती)? (?:का|के)? कारण/,
    ),
    anyOf(
      `(?:(?:${DECIDER}) s?)? ${REMARKS}|${REMARKS} (?:by|from|of) (?:the)? ${DECIDER}`,
      /reasons? remarks?|remarks? reasons?|we need|(?:documents?|information) (?:required|needed|requested)|(?:required|pending) documents|टिप्पणी|टिप्पणियाँ|अभ्युक्ति/,
    ),
  ],
  /** One numbered question of a query. */
  question: [/questions?/.source],
  clause: [
    /(?:policy|exclusion|applicable|rejection|denial|repudiation)? clause (?:no|number|cited|ref(?:erence)?)?|exclusion (?:code)?|खंड|धारा/
      .source,
  ],
  decided: [
    anyOf(
      `(?:decision|decided|denial|denied|rejection|rejected|repudiation|repudiated|settlement|settled|approval|approved|letter|status|निर्णय) ${DATE}`,
      `${DATE_OF} (?:decision|denial|rejection|repudiation|settlement|approval|letter|issue|advice)|issued? ${DATE}`,
    ),
  ],
  replyBy: [
    /(?:reply|respond|response|appeal|submit|query|reconsideration) (?:due (?:date|by|on)?|by (?:date)?|before|deadline)|due (?:date|by|on)|deadline|last date (?:(?:for|to|of) (?:reply|appeal|respon(?:d|se)|submission))?|अंतिम तिथि/
      .source,
  ],
  paidOn: [`(?:transaction|payment|paid|utr|neft|cheque|credit) ${DATE}|${DATE_OF} (?:payment|transfer|credit)`],
  /** The date of a letter, or of one row in a case log. */
  date: [
    /date (?:and)? (?:time)?|dated|dt|sent|when|time (?:stamp)?|(?:last)? updated (?:on|at)?|(?:action|event|log) date|दिनांक|तिथि|तारीख/
      .source,
  ],
  subject: [/sub(?:ject)?|re|reg|विषय/.source],
  /** The column that names a line of the bill. */
  item: [
    /(?:bill|charges?|expense|service|item|cost)s? (?:heads?|details|description|type|category|name|items?)|heads?|items?|particulars|description|details|services?|charges?|component|expenses?|मद|विवरण/
      .source,
  ],
};

export type Field = keyof typeof LABELS;

/** Long words of labels, which are also known with one letter wrong ("Amont", "Discharege", OCR's "Clalm"). */
export const LABEL_WORDS = [
  ...['claim', 'claimed', 'number', 'amount', 'approved', 'admission', 'discharge', 'discharged', 'diagnosis'],
  ...['insurance', 'insurer', 'insured', 'company', 'status', 'patient', 'policy', 'requested', 'remarks', 'reason'],
];
