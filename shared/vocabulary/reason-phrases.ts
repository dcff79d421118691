import { followedBy, near } from '../text/phrases';
import type { Reason } from './reasons';

const STAY = /hospitali[sz]ation|admission|admitted|in[ -]?patient|indoor|ipd?|stay/;
const NEEDLESS =
  /not (?:\w+ ){0,2}(?:justif\w+|warrant\w*|necessary|required|needed|indicated|established|substantiated)|un(?:necessary|warranted|justified)/;
const OUTPATIENT = /opd?|out[ -]?patient|at home|oral (?:medic\w+|drugs|tablets)/;
const COVER = /polic(?:y|ies)|cover(?:age)?|insurance|inception|enrol?lment|proposal|commencement/;
const ROOM = /room|ward|suite|bed charges?|accommodation|single ac|twin[ -]sharing|icu (?:rent|charges)/;
const OVER_LIMIT =
  /cap(?:s|ped|ping)?|limit(?:s|ed)?|eligib\w+|entitle\w+|restrict\w+|exceed\w*|excess|higher|above|difference|upgrad\w+/;
const NOTICE = /intimat\w+|notif\w+|notice|inform(?:ed)?|told|reported|submi(?:tted|ssion)|filed|filing|lodged/;
const LATE = /late|delay(?:ed)?|belated\w*|time[ -]barred/;
const PAPERS =
  /documents?|papers?|reports?|records?|summary|bills?|receipts?|originals?|icps?|certificates?|prescriptions?|invoices?|stickers?|kyc|case sheets?|charts?|notes?|films?|reply|response|deficiency|shortfall|requirements?|information|details/;
const NOT_SENT =
  /not (?:yet |been |being ){0,2}(?:received|submitted|provided|furnished|enclosed|attached|sent|produced|supplied|uploaded|available|shared|forthcoming|on record|complied)|never (?:received|sent|submitted|reached)|missing|awaited|incomplete|outstanding|illegible/;
const RATE = /(?<!room )tariffs?|package|rates?|prices?|soc|mou|ppn|gipsa|schedule of charges|rate (?:list|card)/;
const SUM_INSURED = /sum (?:insured|assured)|si|cover(?:age)? amount|floater/;
const PERIOD = /(?:\d+|one|two|three|four|thirty|ninety|twenty[ -]four)[ -](?:\w+ )?(?:days?|months?|years?|yrs?)/;
const REFUSED = /not (?:payable|covered|admissible)|exclu\w+|outside (?:the )?(?:scope|cover|policy)|inadmissible/;
const EXCLUDED_CARE =
  /cosmetic|aesthetic|obesity|bariatric|infertility|sterili[sz]ation|alcohol\w*|intoxicat\w+|substance abuse|self[ -]inflicted|suicid\w+|hazardous|adventure|breach of law|unproven|experimental|congenital|dental|refractive|lasik|ivf treatment|maternity|childbirth|pregnancy|rest cure|rehabilitation|ayush/;

const excl = (codes: string) => new RegExp(`(?:code[ -]*)?excl?(?:usion)?[ .-]*(?:code[ .-]*)?(?:${codes})(?!\\.\\d)`);

/** How payers word each ground. Sentences are in lower case by the time they meet these. */
export const REASON_PHRASES: Record<Reason, RegExp[]> = {
  hospitalization_not_justified: [
    excl('04'),
    followedBy(STAY, NEEDLESS, 70),
    followedBy(
      /(?:no|not|nothing|without)\b(?: \w+){0,3} (?:need\w*|necessity|indication|justif\w+|warrant\w*|requir\w+|support)/,
      STAY,
      30,
    ),
    followedBy(
      /manag\w+|treat\w+|done|handled|given|performed|carried out|convertible|taken|looked after|cared for|seen/,
      OUTPATIENT,
      30,
    ),
    /opd?[ -](?:basis|convertible|treatment|case|procedure|manageable|treatable)/,
    followedBy(
      STAY,
      /(?:for|of) (?:\w+ ){0,2}(?:evaluation|investigations?|observation|diagnostics?|tests|work[ -]?up|check[ -]?up)/,
      40,
    ),
    /(?:investigations?|evaluation|observation|diagnostics?) (?:and \w+ )?(?:only|purposes?)/,
    /vitals? (?:signs )?(?:\w+ )?stable|only oral|oral (?:medic\w+|drugs|tablets) (?:only|alone)|only (?:tests|investigations) were/,
    /no active (?:line of )?(?:treatment|management)|active (?:line of )?treatment (?:was )?not/,
    /medical(?:ly)? ?(?:necessity|unnecessary)|not medically (?:necessary|required|indicated)/,
    /(?:less than|under|below) 24 ?(?:hours|hrs?)/,
    followedBy(
      /nothing|no evidence|do(?:es)? not (?:show|establish|indicate)/,
      followedBy(/hospital|admission|in-?patient/, /needed|necessary|required|warranted/, 25),
    ),
    /(?:manage|treat)\w* without (?:an? )?(?:admission|hospitali[sz]ation)|(?:minimum|at least)(?: of)? 24 ?(?:hours|hrs)/,
    followedBy(
      /(?:did|does|do) not (?:call for|merit|need|require)|no (?:reason|case|ground) for/,
      /hospital|admission|admitting|bed/,
      15,
    ),
    /need not have been admitted|(?:only|just) (?:tablets|observed|investigated)|kept (?:only )?(?:for|under) (?:watch|observation)\w*/,
    /बिना भर्ती|(?:केवल|सिर्फ) जा[ंँ]च/,
    /भर्ती[^।]{0,40}(?:आवश्यक|ज़?रूर|उचित|औचित्य)\S* नहीं|ओपीडी|बाह्य रोगी/,
  ],
  pre_existing_disease: [
    excl('01'),
    /pre[ -]?exist\w+|ped/,
    /non[ -]?disclos\w+|undisclosed|undeclared|not (?:been )?(?:disclos|declar)\w+|fail\w+ to (?:disclose|declare)|conceal\w+|suppress\w+ of/,
    followedBy(
      /(?:present|exist\w+|diagnosed|suffer\w+|known|history|treat\w+|since|onset|k\/c\/o|had|began|started)/,
      followedBy(/before|prior to|predat\w+/, COVER, 25),
      80,
    ),
    followedBy(/pre-?dat\w+|ante-?dat\w+/, COVER, 25),
    near(
      /not (?:been )?(?:mention|state|reveal|list)\w*|withh[eo]ld\w*|omitt\w+|left out|silent/,
      /proposal|(?:buying|taking) the policy|enrol?lment/,
      40,
    ),
    /material facts?|पॉलिसी[^।]{0,30}से (?:पहले|पूर्व)/,
    followedBy(
      /(?:for|since) (?:the )?(?:last |past )?\w+ (?:years|yrs)/,
      /policy (?:is|was) (?:only |just )?(?:\w+ (?:years?|months?) old|in its)/,
    ),
    followedBy(
      /(?:since|from) (?:19|20)\d\d/,
      followedBy(COVER, /taken|bought|began|started|commenced|incepted|issued/, 20),
      50,
    ),
    followedBy(/older than|goes back (?:beyond|before)|already (?:had|there|present)/, COVER, 40),
    /पूर्व[ -]?(?:मौजूद|विद्यमान)\S*|पहले से (?:मौजूद|विद्यमान|थी|था)/,
  ],
  room_rent_cap: [
    near(ROOM, OVER_LIMIT, 50),
    followedBy(/chose|opted|occupied|took|stayed in/, /suite|deluxe|private|higher/, 15),
    /scaled down|same ratio|proportion(?:ate|al)(?:ly)?|pro[ -]?rat(?:a|ed)|in proportion|room[ -]rent deduction/,
    /कमरे (?:का|के) किरा\S+|कमरा किराया|आनुपातिक/,
  ],
  delayed_intimation: [
    near(NOTICE, LATE, 30),
    followedBy(
      NOTICE,
      /(?:after|beyond|outside) (?:the )?(?:\w+ ){0,2}(?:\d+ ?(?:days|hours|hrs)|time|window|deadline|period|limit)/,
      40,
    ),
    followedBy(
      /intimat\w+|notif\w+|informed|told|submitted|filed|lodged|reached us|received/,
      /(?:\d+|[a-z]+) (?:days|weeks|months) after (?:the )?(?:date of )?(?:admission|discharge)/,
      50,
    ),
    followedBy(
      /(?:not|no|non)[ -](?:been |prior )?(?:intimat\w+|notif\w+|informed|submitted|filed)/,
      /within|in time/,
      40,
    ),
    followedBy(/intimation|notice/, /not (?:\w+ ){1,3}(?:within|in time)/, 40),
    followedBy(
      NOTICE,
      /(?:against|instead of|outside|beyond|exceed\w+|past) (?:\w+ ){0,3}\d+[ -]?(?:hours?|hrs|days?)/,
      70,
    ),
    followedBy(NOTICE, /only (?:on|after)|(?:required|stipulated|allowed|due) within/, 50),
    followedBy(/(?:heard|learnt|learned|came to know) (?:of|about)/, /only|after/, 40),
    /(?:no|non|without)[ -](?:prior |timely )?intimation|time[ -]barred|missed ?filing ?deadline/,
    followedBy(
      /reached us|received|submitted|informed|intimated/,
      /(?:after|beyond|outside) (?:the )?(?:\w+ )?\d+[ -](?:day|hour)s?|on (?:the \w+th day|day \d+)/,
      40,
    ),
    followedBy(/came to us|reached us|sent to us|received|filed|submitted/, /(?:days|weeks|months) (?:later|late)/, 50),
    /(?:सूचना|दावा|दस्तावे\S+)[^।]{0,30}(?:दिन(?:ों)?|समय[ -]सीमा|अवधि|घंटे) (?:के )?बाद/,
    /(?:देरी|देर|विल(?:ं|म्)ब) से|सूचना[^।]{0,30}(?:देरी|विल(?:ं|म्)ब)/,
  ],
  non_payable_items: [
    /(?<!claim (?:is|was) )non[ -]?(?:payables?|medicals?|admissible (?:items?|expenses|charges))|nmes?|np items?|consumables?|disposables?/,
    /list[ -](?:i{1,3}|iv|[1-4])|annexure[ -](?:i|1)|(?:items?|charges) (?:are )?not payable|excluded items?/,
    /gloves|masks?|toiletries|diapers?|saniti[sz]ers?|(?:registration|admission|administrative|admin|documentation|attendant|food|laundry|mrd) (?:kit|charges?|fees?)/,
    /cotton|gauze|syringes?|(?:personal|comfort|convenience|hygiene) (?:\w+ )?items|television|visitor/,
    /गैर[ -](?:चिकित्सा|चिकित्सीय|देय)|उपभोग्य/,
  ],
  waiting_period: [
    excl('0[23]'),
    /waiting[ -]?(?:period|time|clause)|cooling[ -](?:off )?period|specifi(?:ed|c) (?:disease|illness|ailment)s?/,
    followedBy(PERIOD, /wait(?:ing)?|exclusion/, 1),
    followedBy(/(?:covered|payable|admissible|eligible) (?:only )?(?:after|from|once)/, PERIOD, 25),
    followedBy(/(?:first|initial) (?:\S+ ){0,2}(?:days|months|years?)/, COVER, 25),
    followedBy(
      /within/,
      followedBy(PERIOD, /(?:of|from) (?:the )?(?:first )?(?:policy|cover|inception|commencement)/, 1),
      8,
    ),
    followedBy(PERIOD, /(?:of )?continuous (?:cover\w*|insurance)/, 1),
    followedBy(/not (?:covered|payable)|excluded/, /(?:in|during|for|within) the (?:first|initial)|until/, 10),
    /(?:covered|payable) (?:only )?from the \w+ (?:policy )?year|(?:needs|requires) \w+ (?:months|years)/,
    /(?:[12]?\d|30)(?:st|nd|rd|th) day of (?:the )?(?:policy|cover)|(?:policy|cover) (?:is|was) (?:only |just )?[12]?\d days old/,
    /प्रतीक्षा[ -]?(?:अवधि|काल)/,
  ],
  missing_documents: [
    followedBy(PAPERS, NOT_SENT, 60),
    followedBy(
      /non[ -]?(?:submission|receipt|availability)|want of|absence of|missing|incomplete|insufficient|not (?:yet )?(?:received|submitted|provided|sent)|never (?:got|received)|fail\w+ to (?:submit|provide|furnish|send)|did not (?:receive|send|submit|provide)/,
      PAPERS,
      45,
    ),
    /non[ -]?submission|incomplete ?documentation|document(?:s|ation)? deficien\w+|(?:despite|in ?spite of) (?:\w+ ){0,2}reminders?/,
    /no (?:reply|response|bills?|reports?|receipts?|prescriptions?|supporting)|quer(?:y|ies) (?:\w+ ){0,2}(?:unanswered|not (?:replied|answered))/,
    /not heard (?:back )?from|not responded|reminders? (?:\w+ ){0,2}(?:unanswered|ignored)|(?:still|yet) to (?:receive|be (?:received|submitted))/,
    /(?:दस्तावे\S+|कागज\S*|रिपोर्ट)[^।]{0,50}(?:नहीं|अपूर्ण|अधूर\S+|अभाव)/,
  ],
  sub_limit: [
    /sub[ -]?limits?|co[ -]?pay(?:ment)?s?|(?:policy |aggregate )?deductible|benefit ?limit ?(?:reached)?/,
    near(
      SUM_INSURED,
      /exhaust\w+|used up|spent|utili[sz]ed|consumed|exceed\w*|insufficient|already (?:been )?paid|no balance|is (?:nil|zero)|restricted|nothing remains/,
      70,
    ),
    followedBy(
      /cataract|maternity|delivery|disease|ailment|procedure|surgery|replacement|ambulance|hernia|treatment|benefit/,
      /cap(?:s|ped|ping)?|ceiling|limit(?:ed)?/,
      25,
    ),
    followedBy(
      /cap(?:ped)?|limit(?:ed)?|maximum|restricted|up ?to/,
      /per (?:eye|knee|joint|delivery|policy year)|for (?:cataract|maternity|this (?:disease|ailment|procedure))/,
      40,
    ),
    /(?:policy|plan) (?:pays|allows|covers) (?:only |at most |a maximum of |up to )(?:rs|₹|inr)|(?:bears?|share of) \d+ ?%|\d+ ?% (?:\w+ ){0,4}borne by/,
    /(?:maximum|most) (?:that )?(?:the (?:policy|plan) pays|payable (?:under|for))|cover (?:is |was |has been )?(?:used up|exhausted)/,
    /उप[ -]?सीमा|सह[ -]?भुगतान|बीमा(?:ित)? राशि[^।]{0,20}समाप्त/,
  ],
  tariff: [
    /reasonable (?:and|&) customary|customary|r ?& ?c|(?<!room )tariffs?|prevailing|gipsa|ppn|soc|schedule of charges/,
    followedBy(
      /agreed|negotiated|contracted|above|beyond|over|exceed\w*|excess of|as per|restricted to|limited to|part of|included in|more than|higher than|prevailing/,
      RATE,
      20,
    ),
    followedBy(
      /above|more than|higher than|exceed\w*/,
      /(?:usual|normal|standard|typical)(?:ly)? (?:charge|fee|cost)\w*|what is (?:usual|normal)/,
      45,
    ),
    /package (?:rates?|price|limit|cost)|nppa/,
    /पैकेज|टैरिफ|निर्धारित दर/,
  ],
  policy_exclusion: [
    excl('0[5-9]|1[0-8]'),
    near(EXCLUDED_CARE, REFUSED, 90),
    /exclusions?|excluded|outside the (?:scope|purview)|non-?covered ?service|not (?:a )?covered (?:under|by|in|benefit)/,
    /under the influence|drunk(?:en)?|alcohol[ -](?:related|induced)|due to alcohol\w*/,
    /अपवर्जन|अपवर्जित|बहिष्करण/,
  ],
  policy_not_in_force: [
    /lapsed?|not in force|gap (?:between|in) (?:the )?(?:\w+ )?(?:polic(?:y|ies)|cover(?:age)?|renewals?)|break in (?:the )?(?:policy|cover(?:age)?|insurance)|grace period/,
    followedBy(
      COVER,
      /expired|cancell?ed|terminated|ceased|inactive|ended|not (?:been )?(?:active|renewed|valid|live)/,
      40,
    ),
    followedBy(/premium/, /not (?:been )?(?:paid|received|realised)|unpaid|dishonou?red|bounced/, 40),
    followedBy(
      /patient|member|dependa?e?nt|claimant|baby|new-?born|name|employee|spouse|child|son|daughter|wife|husband|mother|father|parent/,
      /not (?:an? |been |yet )?(?:among|named|on the (?:policy|list)|insured|enrolled|added|listed|included|endorsed|member|beneficiary|found)|(?:deleted|removed) from|taken off/,
      40,
    ),
    /(?:patient|member|dependa?e?nt|claimant|baby|spouse|mother|father) (?:is |was )?not covered/,
    /no longer (?:covered|insured|a member|on the)|(?:no|not on) cover on|not (?:covered|insured) (?:on|at) the (?:date|time)|cover (?:began|started|commenced) (?:only )?after/,
    /(?:outside|after|before) the (?:policy period|period of (?:insurance|cover))|break[ -](?:in )?period|no cover(?:age)? (?:on|at|for the date)|no (?:active|valid) (?:policy|cover)/,
    /पॉलिसी[^।]{0,30}(?:व्यपगत|लैप्स|प्रभावी नहीं|सक्रिय नहीं|लागू नहीं)|पॉलिसी (?:की अवधि )?समाप्त/,
  ],
  discrepancy: [
    /discrepan\w+|mis-?represent\w+|inconsisten\w+|mismatch\w*|contradict\w+|fraud\w*|fabricat\w+|manipulat\w+|tamper\w+|forged|fake|bogus|falsif\w+|over-?writ\w+|inflated|irregularit\w+/,
    /(?:do|does|did) not (?:match|tally|agree|corroborate)|not (?:matching|tallying|genuine)|differs? (?:from|between|across)|(?:dates|names?|records|entries)[^;]{0,50} (?:are different|differ)|at variance/,
    followedBy(
      /dates?|entries|records?|sheets?|bills?|reports?|papers/,
      /altered|doctored|rewritten|one sitting|single stretch|back-?dated/,
      40,
    ),
    /patient (?:was )?(?:absent|not (?:found|present) (?:in|at|on) (?:the )?(?:hospital|ward|bed))/,
    /विसंगति\S*|गलत बयानी|धोखाधड़ी/,
  ],
  treatment_not_justified: [/not (?:clinically )?indicated/],
  hospital_not_eligible: [/(?:not an?|non)[ -](?:network|empanell?ed)/],
  outside_claim_window: [/beyond the (?:pre|post)[ -]hospitali[sz]ation/],
  duplicate_claim: [/duplicate ?claim|already (?:been )?(?:settled|paid) (?:by|under)/],
  cashless_declined: [/cannot be ascertained/],
  other: [/no reason given/],
};
