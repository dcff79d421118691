import { followedBy, near } from '../text/phrases';
import type { Reason } from './reasons';

/** How payers name a ground. Wording that is no stock phrase is left to the encoder (shared/meaning). */
export interface GroundWords {
  /** Sentences meet these in lower case, with the words of `pre-existing` and `DuplicateClaim` set apart. */
  phrases: RegExp[];
  /** These name the ground only in a text that gives no other: an "exclusion" may be any of several. */
  failingOthers?: RegExp[];
  /** The numbers of the standard exclusions and of NHCX's two lists of errors. */
  codes?: { excl?: number[]; claim?: number[]; preauth?: number[] };
  /** In one sentence with any of those grounds this one is only their wording: a PED has a "waiting period" too. */
  givesWay?: { to: Reason[]; unless?: RegExp };
}

const STAY =
  /(?<!(?:icu|pre|post|extended|prolonged) )(?:hospitali[sz]ation|admission|admitted|confinement|in ?patient|ipd?|stay)/;
const NEEDLESS =
  /not (?:\w+ ){0,2}(?:justif\w+|warrant\w*|necessary|required|needed|indicated|established|called for)|un(?:necessary|warranted|justified)/;
const NO_NEED =
  /(?:no|not|nothing|without)(?: \w+){0,3} (?:need\w*|necessity|indication|justif\w+|warrant\w*|requir\w+)/;
const PART_OF_CARE =
  /icu|intensive care|antibiotics?|injections?|infusions?|drugs?|mri|ct|scans?|transfusions?|(?:extended|prolonged) stay|extension/;
const COVER = /polic(?:y|ies)|cover(?:age)?|insurance|inception|enrol?lment|proposal|commencement/;
const ROOM = /room|ward|suite|deluxe|bed charges?|accommodation|single ac|twin sharing|icu (?:rent|charges)/;
const OVER_LIMIT =
  /cap(?:s|ped|ping)?|limit(?:s|ed)?|eligib\w+|entitle\w+|restrict\w+|exce(?:ed\w*|ss)|higher|above|difference/;
const NOTICE = /intimat\w+|learnt|told|notif\w+|notice|inform(?:ed)?|submi(?:tted|ssion)|filed|filing|lodged/;
const PAPERS =
  /doc(?:ument)?s?|documentation|papers?|reports?|records?|summary|bills?|receipts?|originals?|icps?|kyc|case sheets?|reply|response/;
const PROOFS =
  /certificates?|prescriptions?|invoices?|stickers?|charts?|notes?|films?|requirements?|information|details/;
const ANY_PAPER = new RegExp(`${PAPERS.source}|${PROOFS.source}`);
const SENT = /received|submitted|provided|furnished|enclosed|attached|sent|produced|supplied|uploaded|available|shared/;
const NOT_SENT = new RegExp(`(?:not|never) (?:yet |been ){0,2}(?:${SENT.source})|missing|awaited|incomplete|illegible`);
const PERIOD = /(?:\d+|one|two|three|four|thirty|ninety|first|1st|second|2nd) (?:\w+ )?(?:days?|months?|years?|yrs?)/;
const COVER_BEGINS =
  /(?:cover(?:age)?|benefits?) (?:\w+ ){0,2}(?:begin|start|commence|open)s? (?:only )?(?:after|once)/;
const REFUSED = /not (?:payable|covered|admissible)|exclu\w+|outside (?:the )?(?:scope|cover|policy)|inadmissible/;
const AROUND_STAY = /(?:pre|post) (?:and post )?hosp\w*/;

export const REASON_PHRASES: Record<Reason, GroundWords> = {
  hospitalization_not_justified: {
    codes: { excl: [4], claim: [2, 16, 18] },
    phrases: [
      followedBy(STAY, NEEDLESS, 70),
      followedBy(/not (?:call for|merit|need|require)/, /hospital|admission/, 15),
      followedBy(NO_NEED, STAY, 30),
      followedBy(
        /manag\w+|treat\w+|done|handled|given|performed|carried out/,
        /opd?|out ?patient|at home|oral (?:medic\w+|drugs|tablets|antibiotics)/,
        30,
      ),
      /opd? (?:basis|convertible|treatment|case|procedure|manage\w+|treatable)/,
      followedBy(STAY, /for (?:\w+ ){0,2}(?:evaluation|investigations?|observation|diagnostics?|tests|work ?up)/, 40),
      /(?:investigations?|evaluation|observation|diagnostics?) (?:and \w+ )?(?:only|purposes?)/,
      /no active (?:line of )?(?:treatment|management)|active (?:line of )?treatment (?:was )?not/,
      /(?:less than|under|below|minimum(?: of)?|at least) 24 ?(?:hours|hrs?)/,
      /बिना भर्ती|(?:केवल|सिर्फ) जा[ंँ]च|ओपीडी|बाह्य रोगी/,
      /भर्ती[^।]{0,40}(?:आवश्यक|ज़?रूर|उचित|औचित्य)\S* नहीं/,
    ],
    failingOthers: [
      /medical(?:ly)? (?:necessity|unnecessary)|not medically \w+/,
      /vitals? (?:\w+ ){0,2}stable|only oral/,
    ],
    givesWay: { to: ['treatment_not_justified'], unless: /opd?\b|out ?patient|hospitali[sz]ation (?:is|was) not/ },
  },
  pre_existing_disease: {
    codes: { excl: [1] },
    phrases: [
      /pre ?exist\w+|ped|material facts?/,
      /non ?discl\w+|un(?:disclosed|declared)|(?:not (?:been )?|fail\w+ to )(?:disclos|declar)\w+|conceal\w+/,
      followedBy(
        /present|exist\w+|diagnosed|suffer\w+|known|history|since|onset|k\/c\/o/,
        followedBy(/before|prior to/, COVER, 25),
        80,
      ),
      followedBy(/(?:since|from) (?:19|20)\d\d/, followedBy(COVER, /taken|began|commenced|incepted/, 20), 50),
      followedBy(/(?:pre|ante) ?dat\w+/, COVER, 25),
      followedBy(/complications?|sequela\w*|consequence/, /old|earlier|prior|past|long ?standing|known/, 15),
      /पॉलिसी[^।]{0,30}से (?:पहले|पूर्व)|पूर्व[ -]?(?:मौजूद|विद्यमान)\S*|पहले से (?:मौजूद|विद्यमान|थी|था)/,
    ],
  },
  room_rent_cap: {
    phrases: [
      near(ROOM, OVER_LIMIT, 50),
      /proportion(?:ate|al)(?:ly)?|same (?:ratio|proportion)|pro ?rat(?:a|ed)|in proportion|room rent deduction/,
      /कमरे (?:का|के) किरा\S+|कमरा किराया|आनुपातिक/,
    ],
    givesWay: { to: ['duplicate_claim'] },
  },
  delayed_intimation: {
    codes: { preauth: [2, 4, 11] },
    phrases: [
      near(NOTICE, /late|delay(?:ed)?|belated\w*/, 30),
      followedBy(
        NOTICE,
        /(?:after|beyond|outside|more than) (?:\w+ ){0,3}(?:days|hours|hrs|time|window|deadline|limit)/,
        40,
      ),
      followedBy(NOTICE, /(?:days|weeks|months) after (?:the )?(?:date of )?(?:admission|discharge)/, 50),
      followedBy(/not (?:been )?(?:intimat\w+|notified|informed|submitted|filed)/, /within|in time/, 40),
      followedBy(/intimation|notice/, /not (?:\w+ ){1,3}(?:within|in time)|only (?:on|after)/, 40),
      followedBy(NOTICE, /(?:against|whereas|instead of) (?:\w+ ){0,3}\d+ (?:hours|hrs|days)/, 130),
      followedBy(/came to us|reached us|informed|intimated|submitted/, /(?:days|weeks|months) later?/, 50),
      /(?:no|non|without) (?:prior |timely )?intimation|time barred|filing deadline/,
      /(?:सूचना|दावा|दस्तावे\S+)[^।]{0,30}(?:दिन(?:ों)?|समय[ -]सीमा|अवधि|घंटे) (?:के )?बाद/,
      /(?:देरी|देर|विल(?:ं|म्)ब) से|सूचना[^।]{0,30}(?:देरी|विल(?:ं|म्)ब)/,
    ],
  },
  non_payable_items: {
    phrases: [
      /(?<!claim (?:is|was) )non ?(?:payables?|medicals?|admissible (?:items?|expenses|charges))/,
      /nmes?|np items?|consumables?|disposables?|list (?:i{1,3}|iv|[1-4])|annexure (?:i|1)|excluded items?/,
      /gloves|masks?|toiletries|diapers?|saniti[sz]ers?|cotton|gauze|syringes?/,
      /(?:registration|admission|admin\w*|documentation|attendant|food|laundry|mrd) (?:kit|charges?|fees?)/,
      /(?:personal|comfort|convenience|hygiene) (?:\w+ )?items/,
      /गैर[ -](?:चिकित्सा|चिकित्सीय|देय)|उपभोग्य/,
    ],
    failingOthers: [/(?:items?|charges) (?:are )?not payable/],
  },
  waiting_period: {
    codes: { excl: [2, 3] },
    phrases: [
      /waiting ?(?:period|time|clause)|cooling (?:off )?period|specifi(?:ed|c) (?:disease|illness|ailment)s?/,
      followedBy(PERIOD, /wait(?:ing)?|excl(?:usions?)?|(?:of )?continuous (?:cover\w*|insurance)/, 1),
      followedBy(/(?:covered|payable|admissible|eligible) (?:only )?(?:after|from|once|when)/, PERIOD, 35),
      followedBy(COVER_BEGINS, /days|months|years?/, 35),
      followedBy(/(?:first|initial) (?:\S+ ){0,2}(?:days|months|years?)/, COVER, 25),
      followedBy(/within \w+ (?:days|months|years?) (?:of|from)/, /policy|cover|inception|commencement/, 11),
      followedBy(REFUSED, /(?:in|during|for|within) (?:the )?(?:first|initial|1st)/, 25),
      /(?:[12]?\d|30)(?:st|nd|rd|th) day of (?:the )?(?:policy|cover)/,
      /प्रतीक्षा[ -]?(?:अवधि|काल)/,
    ],
    givesWay: { to: ['pre_existing_disease'], unless: /specifi(?:ed|c) (?:disease|illness)/ },
  },
  missing_documents: {
    codes: { claim: [4, 10, 12, 15, 17, 20, 26], preauth: [10, 12] },
    phrases: [
      followedBy(ANY_PAPER, NOT_SENT, 60),
      followedBy(NOT_SENT, ANY_PAPER, 45),
      followedBy(/non (?:receipt|availability)|(?:want|absence) of|insufficient/, ANY_PAPER, 45),
      followedBy(/(?:fail\w+ to|did not) (?:submit|provide|furnish|send|receive)/, ANY_PAPER, 45),
      /non ?submission|(?:doc\w*|papers) (?:deficien\w+|shortfall|pending)|(?:despite|spite of) (?:\w+ ){0,2}reminders?/,
      /none of (?:\w+ ){1,4}(?:furnished|received|submitted|sent|provided)/,
      /not heard from|no (?:answer|reply|response|bills?|reports?|receipts?|prescriptions?|supporting)/,
      /(?:quer(?:y|ies)|deficiency|shortfall) (?:\w+ ){0,2}(?:unanswered|not (?:replied|answered|complied))/,
      /(?:दस्तावे\S+|कागज\S*|रिपोर्ट)[^।]{0,50}(?:नहीं|अपूर्ण|अधूर\S+|अभाव)/,
    ],
    givesWay: { to: ['delayed_intimation'] },
  },
  sub_limit: {
    phrases: [
      followedBy(/\d+ ?%|per ?cent/, /share|to bear|borne by/, 40),
      /sub ?limits?|co ?pay(?:ment)?s?|deductible|(?:benefit|coverage) limit/,
      near(
        /sum (?:insured|assured)|si|floater/,
        /exhaust\w+|used up|spent|utili[sz]ed|exceed\w*|insufficient|restricted/,
        70,
      ),
      followedBy(
        /cataract|maternity|c section|delivery|disease|ailment|procedure|surgery|replacement|ambulance/,
        /cap(?:ped|ping)?|ceiling|limit/,
        25,
      ),
      followedBy(/cap(?:ped)?|limit(?:ed)?|maximum|restricted/, /per (?:eye|knee|joint|delivery|policy year)/, 40),
      /उप[ -]?सीमा|सह[ -]?भुगतान|बीमा(?:ित)? राशि[^।]{0,20}समाप्त/,
    ],
    givesWay: { to: ['room_rent_cap', 'tariff'], unless: /co ?pay|exhaust|deductible|per eye|cataract|maternity/ },
  },
  tariff: {
    phrases: [
      /customary|r ?& ?c|(?<!room )tariffs?|gipsa|ppn|soc|schedule of charges|package (?:rates?|price|limit|cost)|nppa/,
      followedBy(
        /agreed|negotiated|contracted|prevailing|above|beyond|exceed\w*|excess of|as per|restricted to|part of|included in/,
        /package|rates?|prices?|mou/,
        20,
      ),
      followedBy(/above|more than|higher than/, /usual(?:ly)?|normally/, 45),
      /पैकेज|टैरिफ|निर्धारित दर/,
    ],
  },
  policy_exclusion: {
    codes: { excl: [5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 16, 17, 18], claim: [6, 22], preauth: [1, 13] },
    phrases: [
      near(/cosmetic|obesity|infertility|alcohol\w*|congenital|dental|maternity|childbirth|pregnancy|ayush/, REFUSED),
      /permanent(?:ly)? exclu\w+/,
    ],
    failingOthers: [
      /exclusions?|excluded|out(?:side| of) (?:the )?(?:scope|purview)|non ?covered service/,
      /not (?:a )?covered (?:under|by|in|benefit)|अपवर्जन|अपवर्जित|बहिष्करण/,
      /rest cure|respite care|rehabilitation|nature cure|naturopathy|spas?|dietary supplements?/,
      /obesity|bariatric|weight (?:control|reduction)|losing weight|change of gender|(?:gender|sex) (?:change|reassignment)/,
      /cosmetic|aesthetic|(?:hazardous|adventure) (?:sports?|activit\w+)|breach of law|criminal (?:act|intent)/,
      /(?<!non )alcohol(?:ism|ic)?(?! swab)|intoxicat\w+|drunk(?:en)?|(?:substance|drug) abuse|addiction/,
      /self inflicted|self harm|suicid\w+|external congenital|congenital external|refractive error|lasik/,
      /unproven|experimental|infertility|sterility|ivf treatment|surrogacy|contracepti\w+|tubectomy|vasectomy/,
    ],
    givesWay: { to: ['pre_existing_disease', 'waiting_period', 'non_payable_items', 'hospital_not_eligible'] },
  },
  policy_not_in_force: {
    phrases: [
      /(?<!a )lapsed?(?! of)|not in force|grace period|(?:break|gap) (?:in|between) (?:\w+ ){0,2}(?:polic\w+|cover(?:age)?|insurance|period|renewal)/,
      followedBy(
        COVER,
        /expired|cancell?ed|terminated|ceased|inactive|not (?:been )?(?:active|renewed|valid|live)/,
        40,
      ),
      followedBy(/premium/, /not (?:been )?(?:paid|received|realised)|unpaid|dishonou?red|bounced/, 40),
      followedBy(
        /patient|member|depend[ae]nt|claimant|baby|name|employee|spouse|child/,
        /not (?:an? |been |yet )?(?:among|insured|enrolled|added|endorsed|member|beneficiary)|(?:deleted|removed) from/,
        40,
      ),
      /(?:patient|member|depend[ae]nt|claimant|baby|spouse|mother|father) (?:is |was )?not covered|member not found/,
      /(?:outside|after|before) the (?:policy period|period of (?:insurance|cover))|no (?:active|valid) (?:policy|cover)/,
      /पॉलिसी[^।]{0,30}(?:व्यपगत|लैप्स|प्रभावी नहीं|सक्रिय नहीं|लागू नहीं)|पॉलिसी (?:की अवधि )?समाप्त/,
    ],
    givesWay: { to: ['waiting_period'] },
  },
  discrepancy: {
    codes: { claim: [5, 7, 8, 13, 21, 23, 24], preauth: [3, 6] },
    phrases: [
      /discrepan\w+|mis ?represent\w+|inconsisten\w+|mis ?match\w*|contradict\w+|irregularit\w+|at variance/,
      /fraud\w*|fabricat\w+|manipulat\w+|tamper\w+|forged|fake|bogus|falsif\w+|over ?writ\w+|inflated/,
      /(?:do|does|did) not (?:match|tally|corroborate)|not (?:matching|tallying|genuine)/,
      followedBy(/dates?|entries|records?|bills?/, /altered|doctored|back ?dated/, 40),
      /विसंगति\S*|गलत बयानी|धोखाधड़ी/,
    ],
    givesWay: { to: ['pre_existing_disease'], unless: /discrepan|mismatch|tamper/ },
  },
  treatment_not_justified: {
    codes: { claim: [11, 27], preauth: [7, 8] },
    phrases: [
      followedBy(PART_OF_CARE, NEEDLESS, 45),
      followedBy(NO_NEED, PART_OF_CARE, 25),
      /(?:not related|unrelated) to (?:the )?(?:\w+ )?(?:diagnosis|ailment)/,
    ],
    failingOthers: [/not (?:clinically )?indicated/],
    givesWay: { to: ['outside_claim_window'] },
  },
  hospital_not_eligible: {
    codes: { excl: [11], claim: [3, 9, 19, 25], preauth: [5, 9] },
    phrases: [
      /excluded (?:providers?|hospitals?)|black ?listed|de ?(?:listed|empanell?ed)|definition of (?:an? )?.?hospital/,
    ],
    failingOthers: [/(?:not (?:an? |in (?:our |the )?)?|non |out of )(?:network|empanell?ed)/],
  },
  outside_claim_window: {
    phrases: [
      near(AROUND_STAY, /beyond|outside|exceed\w*|more than|older than/, 50),
      /(?:beyond|more than|outside) \d+ days (?:before|prior to|after|from|of) (?:the )?(?:date of )?(?:admission|discharge)/,
    ],
    givesWay: { to: ['delayed_intimation'] },
  },
  duplicate_claim: {
    codes: { claim: [14] },
    phrases: [
      /(?:claimed|billed|submitted|paid) twice/,
      /duplicate (?:claim|bill|submission|of (?:the )?claim)|coordination of benefits|payment already made/,
      /already (?:been )?(?:settled|paid|reimbursed) (?:by|under|vide)|(?:paid|settled) by (?:an|the )?other insurer/,
    ],
    givesWay: { to: ['sub_limit'] },
  },
  cashless_declined: {
    phrases: [],
    failingOthers: [
      /(?:liability|admissibility) (?:\w+ ){0,4}(?:cannot|could not) be (?:ascertained|established|determined|decided)/,
    ],
  },
  other: { codes: { claim: [1, 28], preauth: [15] }, phrases: [], failingOthers: [/no reason given/] },
};
