import { anyOf, near, phrases, wholeWords } from '../text/phrases';
import { declareReasons } from './declare-reasons';

const eitherOrder = (one: string, other: string, gap?: number) => near(phrases(one), phrases(other), gap).source;

const STAY =
  '(?<!(?:icu|pre|post|extended|prolonged) )(?:hospitali[sz]ation|admissions?|admitted|confinement|in ?patient|ipd?|stay*)';
const NEEDLESS = anyOf(
  'not (?:\\w+ ){0,2}(?:justif*|warrant*|necessary|required|needed|indicated|established|called for)',
  'un(?:necessary|warranted|justified)',
);
const NO_NEED = '(?:no|not|nothing|without)(?: \\w+){0,3} (?:need*|necessity|indication|justif*|warrant*|requir*)';
const PART_OF_CARE = anyOf(
  'icu|intensive care|antibiotics?|injections?|infusions?|drugs?|mri|ct|scans?|transfusions?',
  '(?:extended|prolonged) stay|extension',
);
const COVER = anyOf('polic(?:y|ies)|cover(?:age)?|insurance|inception|enrol?lment|proposal|commencement');
const ROOM = anyOf('rooms?|wards?|suite|deluxe|bed charges?|accommodation|single ac|twin sharing|icu (?:rent|charges)');
const OVER_LIMIT = anyOf('cap(?:s|ped|ping)?|limit*|eligib*|entitle*|restrict*|exceed*|excess|higher|above|difference');
const NOTICE = anyOf('intimat*|learnt|told|notif*|notice|inform(?:ed|ation)?|submi(?:tted|ssion)|filed|filing|lodged');
const PAPER = anyOf(
  'doc(?:ument)?s?|documentation|papers?|reports?|records?|summary|bills?|receipts?|originals?|icps?|kyc|case sheets?',
  'reply|response|certificates?|prescriptions?|invoices?|stickers?|charts?|notes?|films?|requirements?|information|details',
);
const SENT = anyOf('received|submitted|provided|furnished|enclosed|attached|sent|produced|supplied|uploaded|shared');
const NOT_SENT = anyOf(`(?:not|never) (?:yet |been ){0,2}(?:${SENT}|available)|missing|awaited|incomplete|illegible`);
const WANTING = 'pending|missing|want*|short|asked|due|not?|incomplete|insufficient|reqd?|required|lacking|issue';
const PERIOD = '(?:\\d+|one|two|three|four|thirty|ninety|first|1st|second|2nd) (?:\\w+ )?(?:day|month|year|yr)s?';
const REFUSED = anyOf('not (?:payable|covered|admissible)|exclu*|outside (?:the )?(?:scope|cover|policy)|inadmissible');
const OFTEN_EXCLUDED = 'cosmetic|obesity|infertility|alcohol*|congenital|dental|maternity|childbirth|pregnancy|ayush';
const MEMBER = anyOf('patient|member|depend[ae]nt|claimant|baby|name|employee|spouse|child');
const OF_THE_STAY = '(?:the )?(?:date of )?(?:admission|discharge)';

/** The grounds on which a payer denies or cuts a claim. */
export const REASONS = declareReasons({
  hospitalization_not_justified: {
    name: 'Hospitalization not justified',
    codes: { excl: [4], claim: [2, 16, 18] },
    words: phrases(
      `${STAY} ~~ ${NEEDLESS}|${NO_NEED} ~ ${STAY}|not (?:call for|merit) (?:\\w+ ){0,2}(?:hospital|admission)`,
      'not (?:need|require) (?:\\w+ ){0,2}hospital|opd? (?:basis|convertible|treat*|case|procedure|manage*)',
      '(?:manag*|treat*|done|handled|given|performed|carried out) ~ (?:opd?|out ?patient|at home|oral (?:medic*|drugs|tablets|antibiotics))',
      `${STAY} ~ for (?:\\w+ ){0,2}(?:evaluation|investigations?|observation|diagnostics?|tests|work ?up)`,
      '(?:investigations?|evaluation|observation|diagnostics?) (?:and \\w+ )?(?:only|purposes?)',
      'no active (?:line of )?(?:treatment|management)|active (?:line of )?treatment (?:was )?not',
      '(?:less than|under|below|minimum(?: of)?|at least) 24 ?(?:hours|hrs?)',
    ),
    hindi: /बिना भर्ती|(?:केवल|सिर्फ) जा[ंँ]च|ओपीडी|बाह्य रोगी|भर्ती[^।]{0,40}(?:आवश्यक|ज़?रूर|उचित|औचित्य)\S* नहीं/,
    failingOthers: phrases('medical* (?:necessity|unnecessary)|not medically|vitals? (?:\\w+ ){0,2}stable|only oral'),
    givesWay: { to: ['treatment_not_justified'], unless: /opd?\b|out ?patient|hospitali[sz]ation (?:is|was) not/ },
    inCell: phrases(
      'opd?|hnj|day ?care|evaluation|observation|active (?:line|treatment|rx)',
      '(?:hosp*|adm*|ipd?|treatment) (?:\\w+ )?(?:not|no) (?:just*|req*|need*|nec*|warr*)',
    ),
  },
  pre_existing_disease: {
    name: 'Pre-existing disease',
    codes: { excl: [1] },
    words: phrases(
      'pre ?exist*|ped|material facts?|non ?discl*|undisclosed|undeclared|conceal*',
      '(?:not (?:been )?|fail* to )(?:disclos*|declar*)',
      `(?:present*|exist*|diagnosed|suffer*|known|history|since|onset|k/c/o) ~~ (?:before|prior to) ~ ${COVER}`,
      `(?:since|from) (?:19|20)\\d\\d ~~ ${COVER} ~ (?:taken|began|commenced|incepted)|(?:pre|ante) ?dat* ~ ${COVER}`,
      '(?:complications?|sequela*|consequence) (?:\\w+ ){0,3}(?:old|earlier|prior|past|long ?standing|known)',
    ),
    hindi: /पॉलिसी[^।]{0,30}से (?:पहले|पूर्व)|पूर्व[ -]?(?:मौजूद|विद्यमान)\S*|पहले से (?:मौजूद|विद्यमान|थी|था)/,
    inCell: phrases(
      'p ?e ?d|(?:old|past|prior|previous) (?:\\w+ )?(?:illness|disease|history)*',
      'k c o|h o(?! alcohol)|proposal|not told|hid|hidden|since \\d+ ?y*|purani',
    ),
  },
  room_rent_cap: {
    name: 'Room-rent cap',
    words: phrases(
      eitherOrder(ROOM, OVER_LIMIT, 50),
      'proportion(?:ate|al)(?:ly)?|same (?:ratio|proportion)|pro ?rat(?:a|ed)|in proportion|room rent deduction',
    ),
    hindi: /कमरे (?:का|के) किरा\S+|कमरा किराया|आनुपातिक/,
    givesWay: { to: ['duplicate_claim'] },
    inCell: phrases('room|icu|rr|prop ded*'),
  },
  delayed_intimation: {
    name: 'Delayed intimation',
    codes: { preauth: [2, 4, 11] },
    words: phrases(
      eitherOrder(NOTICE, 'late|delay(?:ed)?|belated*', 30),
      `${NOTICE} ~ (?:after|beyond|outside|more than) (?:\\w+ ){0,3}(?:days|hours|hrs|time|window|deadline|limit)`,
      `${NOTICE} ~ (?:days|weeks|months) (?:after ${OF_THE_STAY}|later)`,
      'not (?:been )?(?:intimat*|notified|informed|submitted|filed) ~ (?:within|in time)',
      '(?:intimation|notice) ~ (?:not (?:\\w+ ){1,3}(?:within|in time)|only (?:on|after))',
      `${NOTICE} ~~ (?:against|whereas|instead of) (?:\\w+ ){0,3}\\d+ (?:hours|hrs|days)`,
      '(?:came to|reached) us ~ (?:days|weeks|months) later?',
      '(?:no|non|without) (?:prior |timely )?intimation|time barred|filing deadline',
    ),
    hindi:
      /(?:सूचना|दावा|दस्तावे\S+)[^।]{0,30}(?:दिन(?:ों)?|समय[ -]सीमा|अवधि|घंटे) (?:के )?बाद|(?:देरी|देर|विल(?:ं|म्)ब) से|सूचना[^।]{0,30}(?:देरी|विल(?:ं|म्)ब)/,
    inCell: phrases('intim*|late|delay*|time limit|not informed'),
  },
  non_payable_items: {
    name: 'Non-payable items',
    words: phrases(
      '(?<!claim (?:is|was) )non ?(?:payables?|medicals?|admissible (?:items?|expenses|charges))',
      'nmes?|np items?|consumables?|disposables?|list (?:i{1,3}|iv|[1-4])|annexure (?:i|1)|excluded items?',
      'gloves|masks?|toiletries|diapers?|saniti[sz]ers?|cotton|gauze|syringes?',
      '(?:registration|admission|admin*|documentation|attendant|food|laundry|mrd) (?:kit|charges?|fees?)',
      '(?:personal|comfort|convenience|hygiene) (?:\\w+ )?items',
    ),
    hindi: /गैर[ -](?:चिकित्सा|चिकित्सीय|देय)|उपभोग्य/,
    failingOthers: phrases('(?:items?|charges) (?:are )?not payable'),
    inCell: phrases('non ?pay*|non ?med*|npi?|consum*|ppe'),
  },
  waiting_period: {
    name: 'Waiting period',
    codes: { excl: [2, 3] },
    words: phrases(
      'waiting ?(?:period|time|clause)|cooling (?:off )?period|specifi(?:ed|c) (?:disease|illness|ailment)s?',
      `${PERIOD}.?(?:wait(?:ing)?|excl(?:usions?)?|(?:of )?continuous (?:cover*|insurance))`,
      `(?:covered|payable|admissible|eligible) (?:only )?(?:after|from|once|when) ~ ${PERIOD}`,
      '(?:cover(?:age)?|benefits?) (?:\\w+ ){0,2}(?:begin|start|commence|open)s? (?:only )?(?:after|once) ~ (?:days|months|years?)',
      `(?:first|initial) (?:\\S+ ){0,2}(?:days|months|years?) ~ ${COVER}`,
      'within \\w+ (?:days|months|years?) (?:of|from) (?:\\w+ ){0,2}(?:policy|cover|inception|commencement)',
      `${REFUSED} ~ (?:in|during|for|within) (?:the )?(?:first|initial|1st)`,
      '(?:[12]?\\d|30)(?:st|nd|rd|th) day of (?:the )?(?:policy|cover)',
    ),
    hindi: /प्रतीक्षा[ -]?(?:अवधि|काल)/,
    givesWay: { to: ['pre_existing_disease'], unless: /specifi(?:ed|c) (?:disease|illness)/ },
    inCell: phrases(
      'wait*|w ?p|(?:1st|2nd|first|second) (?:year|yr|30 days)|policy (?:only |is )+\\w+ (?:days|months?) old',
      '\\d+ ?(?:yr|year|month)s? (?:excl*|not (?:completed|over))',
    ),
  },
  missing_documents: {
    name: 'Missing documents',
    codes: { claim: [4, 10, 12, 15, 17, 20, 26], preauth: [10, 12] },
    words: phrases(
      `${PAPER} ~~ ${NOT_SENT}|(?:${NOT_SENT}|non (?:receipt|availability)|(?:want|absence) of|insufficient) ~ ${PAPER}`,
      `(?:fail* to|did not) (?:submit|provide|furnish|send|receive) ~ ${PAPER}|none of (?:\\w+ ){1,4}${SENT}`,
      'non ?submission|(?:doc*|papers) (?:deficien*|shortfall|pending)|(?:despite|spite of) (?:\\w+ ){0,2}reminders?',
      'not heard from|no (?:answer|reply|response|bills?|reports?|receipts?|prescriptions?|supporting)',
      '(?:quer(?:y|ies)|deficiency|shortfall) (?:\\w+ ){0,2}(?:unanswered|not (?:replied|answered|complied))',
    ),
    hindi: /(?:दस्तावे\S+|कागज\S*|रिपोर्ट)[^।]{0,50}(?:नहीं|अपूर्ण|अधूर\S+|अभाव)/,
    givesWay: { to: ['delayed_intimation'] },
    inCell: phrases(
      '^(?:docs?|document*|papers?|icps?|kyc)$|quer(?:y|ies)|deficien*|shortfall|originals?',
      eitherOrder('docs?|documents?|papers?|icps?|kyc', WANTING),
      'not (?:submitted|sent|given|attached|enclosed)',
    ),
  },
  sub_limit: {
    name: 'Sub-limit',
    words: phrases(
      'sub ?limits?|co ?pay(?:ment)?s?|deductible|(?:benefit|coverage) limit',
      '(?:\\d+ ?%|per ?cent).{0,40}?(?:share|to bear|borne by)',
      eitherOrder(
        'sum (?:insured|assured)|si|floater',
        'exhaust*|used up|spent|utili[sz]ed|exceed*|insufficient|restricted',
        70,
      ),
      '(?:cataract|maternity|c section|delivery|disease|ailment|procedure|surger*|replacement|ambulance) ~ (?:cap(?:ped|ping)?|ceiling|limit)',
      '(?:cap(?:s|ped)?|limit*|maximum|restricted) ~ per (?:eye|knee|joint|delivery|policy year)',
    ),
    hindi: /उप[ -]?सीमा|सह[ -]?भुगतान|बीमा(?:ित)? राशि[^।]{0,20}समाप्त/,
    givesWay: { to: ['room_rent_cap', 'tariff'], unless: /co ?pay|exhaust|deductible|per eye|cataract|maternity/ },
    inCell: phrases('cap(?:ped|ping)?|si|sum insured|ceiling|exhausted|limit'),
  },
  tariff: {
    name: 'Tariff',
    words: phrases(
      'customary|r ?& ?c|(?<!room )tariffs?|gipsa|ppn|soc|schedule of charges|package (?:rates?|price|limit|cost)|nppa',
      '(?:agreed|negotiated|contracted|prevailing|above|beyond|exceed*|excess of|as per|restricted to|part of|included in) (?:\\S+ ){0,3}(?:package|rates?|prices?|mou)',
      '(?:above|more than|higher than) ~ (?:usual(?:ly)?|normally)',
    ),
    hindi: /पैकेज|टैरिफ|निर्धारित दर/,
    inCell: phrases(
      'tarr?iff?|package|pkg|rates?|r (?:and )?c|mou|overcharg*|excess (?:billing|charges?)',
      '(?:fees?|charges?) (?:\\w+ )?(?:excess*|high*)',
    ),
  },
  policy_exclusion: {
    name: 'Policy exclusion',
    codes: { excl: [5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 16, 17, 18], claim: [6, 22], preauth: [1, 13] },
    words: phrases(eitherOrder(OFTEN_EXCLUDED, REFUSED), 'permanent* exclu*'),
    failingOthers: wholeWords([
      /अपवर्जन|अपवर्जित|बहिष्करण/,
      phrases(
        'exclusions?|excluded|out(?:side| of) (?:the )?(?:scope|purview)|non ?covered service',
        'not (?:a )?covered (?:under|by|in|benefit)',
        'rest cure|respite care|rehabilitation|nature cure|naturopathy|spas?|dietary supplements?',
        'obesity|bariatric|weight (?:control|reduction)|losing weight|change of gender|(?:gender|sex) (?:change|reassignment)',
        'cosmetic|aesthetic|(?:hazardous|adventure) (?:sports?|activit*)|breach of law|criminal (?:act|intent)',
        '(?<!non )alcohol(?:ism|ic)?(?! swab)|intoxicat*|drunk(?:en)?|(?:substance|drug) abuse|addiction',
        'self inflicted|self harm|suicid*|external congenital|congenital external|refractive error|lasik',
        'unproven|experimental|infertility|sterility|ivf treatment|surrogacy|contracepti*|tubectomy|vasectomy',
      ),
    ]),
    givesWay: { to: ['pre_existing_disease', 'waiting_period', 'non_payable_items', 'hospital_not_eligible'] },
    inCell: phrases('excl*|alcohol*|congenital|ivf|dental'),
  },
  policy_not_in_force: {
    name: 'Policy not in force',
    words: phrases(
      '(?<!a )lapsed?(?! of)|not in force|no (?:cover|policy) was in force|grace period|no (?:active|valid) (?:policy|cover)|member not found',
      '(?:break|gap) (?:in|between) (?:\\w+ ){0,2}(?:polic*|cover(?:age)?|insurance|period|renewal)',
      `${COVER} ~ (?:expired|cancell?ed|terminated|ceased|inactive|not (?:been )?(?:active|valid|live))`,
      'premiums? ~ (?:not (?:been )?(?:paid|received|realised)|unpaid|dishonou?red|bounced)',
      `${MEMBER} ~ not (?:an? |been |yet )?(?:among|insured|enrolled|added|endorsed|member|beneficiary)`,
      `${COVER} ~~ not (?:been )?renewed|${MEMBER}\\b.{1,40}?(?:deleted|removed) from`,
      `(?:${MEMBER}|mother|father) (?:is |was )?not covered`,
      '(?:outside|after|before) the (?:policy period|period of (?:insurance|cover))',
    ),
    hindi: /पॉलिसी[^।]{0,30}(?:व्यपगत|लैप्स|प्रभावी नहीं|सक्रिय नहीं|लागू नहीं)|पॉलिसी (?:की अवधि )?समाप्त/,
    givesWay: { to: ['waiting_period'] },
    inCell: phrases(
      'laps*|expired|inactive|renew*|premium|cheque bounce*|resigned|left (?:the )?(?:company|job)',
      'not (?:enrolled|added|a member|in policy)',
    ),
  },
  discrepancy: {
    name: 'Discrepancy',
    codes: { claim: [5, 7, 8, 13, 21, 23, 24], preauth: [3, 6] },
    words: phrases(
      'discrepan*|mis ?represent*|inconsisten*|mis ?match*|contradict*|irregularit*|at variance',
      'fraud*|fabricat*|manipulat*|tamper*|forged|fake|bogus|falsif*|over ?writ*|inflated',
      '(?:do|does|did) not (?:match|tally|corroborate)|not (?:matching|tallying|genuine)',
      '(?:dates?|entries|records?|bills?) ~ (?:altered|doctored|back ?dated)',
    ),
    hindi: /विसंगति\S*|गलत बयानी|धोखाधड़ी/,
    givesWay: { to: ['pre_existing_disease'], unless: /discrepan|mismatch|tamper/ },
    inCell: phrases('discrep*|mis ?rep*|differ*|suspicious|handwriting|wrong info*'),
  },
  treatment_not_justified: {
    name: 'Treatment not justified',
    codes: { claim: [11, 27], preauth: [7, 8] },
    words: phrases(
      `${PART_OF_CARE} ~ ${NEEDLESS}|${NO_NEED} ~ ${PART_OF_CARE}`,
      '(?:not related|unrelated) to (?:the )?(?:\\w+ )?(?:diagnosis|ailment)',
    ),
    failingOthers: phrases('not (?:clinically )?indicated'),
    givesWay: { to: ['outside_claim_window'] },
    inCell: phrases('irrational|over ?stay|extra days?|unrelated (?:tests?|medicines?)'),
  },
  hospital_not_eligible: {
    name: 'Hospital not eligible',
    codes: { excl: [11], claim: [3, 9, 19, 25], preauth: [5, 9] },
    words: phrases(
      'excluded (?:providers?|hospitals?)|black ?listed|de ?(?:listed|empanell?ed)|definition of (?:an? )?.?hospital',
    ),
    failingOthers: phrases('(?:not (?:an? |in (?:our |the )?)?|non |out of )(?:network|empanell?ed)'),
  },
  outside_claim_window: {
    name: 'Outside the claim window',
    words: phrases(
      eitherOrder('(?:pre|post) (?:and post )?hosp*', 'beyond|outside|exceed*|more than|older than', 50),
      `(?:beyond|more than|outside) \\d+ days (?:before|prior to|after|from|of) ${OF_THE_STAY}`,
    ),
    givesWay: { to: ['delayed_intimation'] },
    inCell: phrases('(?:pre|post) hosp*'),
  },
  duplicate_claim: {
    name: 'Duplicate claim',
    codes: { claim: [14] },
    words: phrases(
      '(?:claimed|billed|submitted|paid) twice|duplicate (?:claim|bill|submission|of (?:the )?claim)|(?:is|as) a duplicate',
      'already (?:been )?(?:settled|paid|reimbursed) (?:by|under|vide)|(?:paid|settled) by (?:an|the )?other insurer',
      'coordination of benefits|payment already made',
    ),
    givesWay: { to: ['sub_limit'] },
    inCell: phrases('dup|duplicate|already (?:paid|settled)|other insurer'),
  },
  cashless_declined: {
    name: 'Cashless declined',
    failingOthers: phrases(
      '(?:liability|admissibility) (?:\\w+ ){0,4}(?:cannot|could not) be (?:ascertained|established|determined|decided)',
    ),
    inCell: phrases('(?:file|go|apply|come) (?:for |in )?reimb*'),
  },
  other: {
    name: 'Other reason',
    codes: { claim: [1, 28], preauth: [15] },
    failingOthers: phrases('no reason given'),
    inCell: phrases('^(?:others?|misc*)|no reason|reason not (?:given|stated|mentioned)'),
  },
});
export type Reason = keyof typeof REASONS;
