import { NOT } from '../../../text/negation';
import { anyOf, phrases } from '../../../text/phrases';
import { SHOWN } from '../reading/common-words';
import type { Answers, Argument } from './argument';
import { ACCIDENT, PRE_APPROVED } from './common-arguments';

const SPARED = anyOf(
  'pharmacy|medicines?|medications?|drugs?|dawai*|implants?|diagnostics?|investigations?|lab|tests|consumables|devices?|stents?|mesh|scans?',
);
const SCALED = anyOf(
  'proportion*|pro-? ?rat*|scal*|ratio|cut|deduct*|reduc*|associated|room[- ]linked|slash*|trim*|kaat*|kat*|haircut|shav*|percentage',
);
const ROOM = anyOf('rooms?|wards?|beds?|class|category|categories|accommodation');
const LIMIT = anyOf('sub-? ?limits?|caps?|capp*|ceilings?|limits?|restriction');
const ADD_ON = anyOf(
  'add-? ?ons?|riders?|optional (?:cover|benefit)|(?:extra|additional) (?:premium|cover)|endorsement|paid extra',
);

const NO_SUCH_TERM: Argument = {
  name: 'the policy has no such limit',
  hints: phrases('policy|schedule|wording|no|nothing|nowhere|cap|limit|ceiling|clause|find|such|invent*'),
  says: phrases(
    `(?:policy|schedule|plan|wording|contract|variant|product|certificate) ~~ ${NOT} (?:\\w+[ -]){0,4}${LIMIT}`,
    `(?:no|nowhere|not any) (?:\\w+[ -]){0,3}${LIMIT}|${LIMIT} ~~ (?:nowhere|not (?:appear|exist|mention|stated|find|found|there|in the|part)*|waived|removed|bought (?:out|back))|uncapped|silent on|${ADD_ON} ~ (?:removes?|waives?|lifts?)`,
  ),
};

const MISCALCULATED: Argument = {
  name: 'the sum was worked out wrongly',
  says: phrases(
    'arithmetic*|miscalculat*|(?:calculation|computation|totalling) (?:error|mistake|is wrong)|wrong(?:ly)? (?:ratio|calculat*|comput*)|(?:deducted|applied|counted|taken|cut) twice|double[- ](?:deduct|count)*',
  ),
};

export const ROOM_RENT: Answers = {
  subject: phrases('rooms?|rent|proportion*|ward|icu|pro-? ?rat*'),
  advice: 'Name the heads that may not be scaled, or show that charges do not vary with the room.',
  arguments: [
    {
      name: 'pharmacy, implants and diagnostics may not be scaled',
      hints: phrases(
        'only|heads|whole bill|entire bill|room[- ]linked|associated|nursing|scal*|ratio|cost the same|chemist|tablets|strip',
      ),
      says: phrases(SPARED),
      given: phrases(SCALED, `${NOT} ~ (?:depend|vary|change|link)*|exempt*|in full`),
    },
    {
      name: 'charges do not vary with the room',
      hints: phrases(
        'same|exactly|whether|whichever|general|deluxe|suite|surgeon|theatre|fees?|rates?|pays?|only the|difference|extra rent|price',
      ),
      says: phrases(
        `${NOT} ~ differential|differential ~ ${NOT}|(?:same|uniform*|identical|flat|one|single|common|fixed|equal*|alike) ~~ (?:all|every|any|whichever|whatever|irrespective|regardless|across|each|no matter|har|sab*) ~ ${ROOM}`,
        `(?:all|every|whichever|whatever|irrespective|regardless|across|har|sab*) ~ ${ROOM} ~~ (?:same|uniform|identical|alike)|(?:same|identical) ~ (?:whether|in (?:the )?general)`,
        `(?:fees?|rates?|tariff|prices?|charges|billing) (?:\\w+ ){0,3}${NOT} (?:\\w+ )?(?:vary|varies|differ*|change|depend*|linked|go up|rise|graded)|not (?:charge|bill|price) ~ (?:by|according to|as per|differently|more)`,
      ),
    },
    {
      name: 'no room of the eligible class was free',
      hints: phrases(
        'full|occupied|vacant|free|choice|chose|choose|only (?:bed|room)|that (?:night|day)|shared|sharing|had to|forced|upgrade*',
      ),
      says: phrases(
        `${NOT} ~~ (?:available|vacant|free|vacancy|khali)|(?:non-?|un)availab*|${ROOM} ~ (?:full|all (?:occupied|taken)|were (?:occupied|taken))`,
      ),
    },
    {
      name: 'intensive care is outside the room limit',
      says: phrases('[mis]?icu|iccu|ccu|intensive care|critical care'),
      isEvidence: true,
    },
    { name: 'isolation was medically needed', says: phrases('isolat*|barrier nursing|neutropeni*'), isEvidence: true },
    {
      name: 'the room was within the entitlement',
      says: phrases(
        `(?:within|under|below|inside) (?:\\w+ ){0,3}(?:eligib*|entitle*|limit|cap)|(?:entitled|eligible) (?:to|for) ~ (?:single|private|any)|(?:policy|schedule|plan) ~ (?:allows?|permits?|covers|gives) ~ (?:single|private|any room)`,
      ),
      isEvidence: true,
    },
    { name: 'a package is not scaled', says: phrases('package') },
    NO_SUCH_TERM,
    MISCALCULATED,
    PRE_APPROVED,
  ],
};

export const NON_PAYABLES: Answers = {
  subject: phrases('non-? ?(?:payable|medical)*|consumables?|items?|list|gloves|disposables?'),
  advice: 'Show that the items are not on the list, or that the policy has cover for consumables.',
  arguments: [
    {
      name: 'the policy has cover for consumables',
      hints: phrases('bought|paid|extra|premium|cover*|benefit|schedule|opted|very|exactly|purpose|precisely'),
      says: phrases(
        ADD_ON,
        'consumables? (?:cover|benefit|protect*)|(?:claim|care) (?:protector|shield)|safeguard|protect benefit|(?:bought|purchased|opted|took|taken) ~ cover*',
      ),
      isEvidence: true,
    },
    {
      name: 'the items are not on the list',
      hints: phrases('list|annexure|drug|medicine|implant|wrongly|not|nowhere|payable|confus*'),
      says: phrases(
        `${NOT} ~~ (?:lists?|listed|annexures?)|(?:is|are) (?:an? )?(?:\\w+ )?(?:implants?|drugs?|medicines?)|(?:list|annexure) ~~ ${NOT} (?:include|contain|name|mention|cover|have)*|(?:wrongly|mis-?) ?(?:classif*|tagg*|treated|marked|put|grouped|label*|clubbed|categori*)|(?:are|is) (?:an? )?(?:\\w+ )?(?:drugs?|medicines?|implants?),? (?:and )?not|not (?:an? )?(?:consumables?|non-? ?medical|toiletr*)`,
      ),
    },
    {
      name: 'the items were part of the treatment',
      says: phrases(
        '(?:integral|essential|indispensable|necessary|part of) ~ (?:treatment|surgery|procedure|operation|therapy)|prescribed|medically (?:necessary|required)|therapeutic',
      ),
      isEvidence: true,
    },
    {
      name: 'the deduction is not itemised',
      says: phrases(`${NOT} ~ (?:break-?up|item-?wise|itemis*|which items)|lump ?sum`),
    },
    MISCALCULATED,
    PRE_APPROVED,
  ],
};

export const SUB_LIMIT: Answers = {
  subject: phrases(LIMIT, 'co-? ?pay*|sum insured|deductible'),
  advice: 'Show that the policy has no such limit, that it does not reach this treatment, or that cover is left.',
  arguments: [
    NO_SUCH_TERM,
    {
      name: 'the limit is for each eye, joint or event',
      hints: phrases('eyes?|left|right|separate*|afresh|twice|two|each|own'),
      says: phrases('(?:per|each|every|second|other|both|either) (?:eyes?|knees?|joints?|sides?)'),
    },
    {
      name: 'the co-payment does not apply',
      says: phrases(`co-? ?pay* ~~ (?:${NOT}|only|waive*)|(?:${NOT}|waive*) ~ co-? ?pay*`),
    },
    {
      name: 'cover is left',
      hints: phrases('sum insured|cover|left|balance|remain*|tops? up|back|again|unused|exhaust*|fresh'),
      says: phrases(
        'restor*|recharge*|reinstat*|refill*|reload*|reset|bonus|ncb|top-?up|(?:balance|remaining|unused|available|left) ~ sum insured|sum insured ~~ (?:not (?:exhausted|used)|remain*|left|available|enhanced|increased)|buffer',
      ),
      isEvidence: true,
    },
    {
      name: 'the limit is for another treatment',
      says: phrases(
        `${LIMIT} ~~ (?:(?:applies|is|meant|relates) only|only (?:to|for)|(?:does|do|can) not (?:apply|cover|extend|govern|reach|be applied)|not applicable|is (?:meant )?for)|(?:outside|separate from|not (?:part of|subject to|under|within)|over and above) ~ ${LIMIT}|wrong (?:\\w+ )?${LIMIT}|complications?`,
      ),
    },
    {
      name: 'the limit in the policy is higher',
      says: phrases(
        `(?:schedule|policy) ~~ ${LIMIT} ~ (?:rs|\\d[\\d,]+) ~~ (?:not|whereas|but|only|instead)|${LIMIT} ~ (?:raised|enhanced|increased|revised|higher)`,
      ),
    },
    MISCALCULATED,
    { ...ACCIDENT, isSupporting: true },
    PRE_APPROVED,
  ],
};

export const TARIFF: Answers = {
  subject: phrases('tariff|rates?|package|customary|reasonable|charges?|prices?|mou|fees?'),
  advice: 'Tie the charges to the agreed or published tariff, and ask what rates the payer compared them with.',
  arguments: [
    {
      name: 'the charges follow the published or agreed tariff',
      hints: phrases(
        'charged|billed|exactly|signed|agree*|contract|rates?|price|tariff|own|rupee|everyone|every|list|same',
      ),
      says: phrases(
        '(?:publish*|agreed|contracted|negotiated|signed|printed|displayed|notified|approved|mou|ppn|gipsa|standard) (?:\\w+ ){0,2}(?:tariff|rates?|package|prices?|schedule|charges|list)',
        '(?:as per|according to|match*|in line with|follows?|exactly|conform*|tall(?:y|ies)|within|hisaab) ~ (?:tariff|mou|agreement|rate (?:card|list|sheet)|schedule of charges|soc|price list|contract)',
        '(?:charged|billed) ~ what ~ (?:signed|agreed|accepted|fixed)',
        '(?:tariff|mou|agreement|rates?|rate card|schedule of charges|price) ~~ (?:agreed|signed|accepted|fixes|every patient|all patients|ke hisaab|ke according|ke mutabik)|(?:same|what) ~ (?:every|all|any) (?:other )?patients?',
      ),
      isEvidence: true,
    },
    {
      name: 'the payer has shown no comparable rates',
      hints: phrases(
        'hospitals?|city|area|town|locality|others?|elsewhere|figures?|data|rates?|shown?|basis|without|no|single|name',
      ),
      says: phrases(
        `${NOT} ~~ (?:compar*|benchmark*|survey|yardstick|(?:similar|other|nearby|peer|neighbouring|local|single|one) (?:\\w+ )?hospitals?|prevailing)`,
        `(?:${NOT} (?:\\w+ )?${SHOWN}|${SHOWN} no) ~ (?:basis|data|rates|evidence|working)|(?:which|what) (?:other )?hospitals?|compar* ~ not (?:been )?${SHOWN}`,
      ),
    },
    {
      name: 'the implant is billed at cost',
      says: phrases(
        '(?:invoice|purchase|actual|landed) (?:cost|price|value|rate)|at (?:cost|actuals?|mrp)|nppa|ceiling price|mark-? ?up|(?:price|what) we paid|(?:billed|charged) ~ as per ~ invoice',
      ),
    },
    {
      name: 'the case went beyond the package',
      hints: phrases('package|routine|uncomplicated|extra|unexpected*|longer|open|difficult|separate*|additional'),
      says: phrases(
        '(?:outside|beyond|not (?:part of|included in|covered by|in)|excluded from|over and above) ~ package|package ~ (?:excludes?|not (?:include|cover)|only)|complicat*|converted to open|conversion|(?:additional|second|extra|separate) procedure|high[- ]risk|adhesions',
      ),
    },
    {
      name: 'an old tariff was applied',
      says: phrases(
        '(?:old|older|outdated|expired|superseded|previous|earlier|revised|new) (?:\\w+ )?(?:tariff|rates?|mou|rate card|schedule)',
      ),
    },
    NO_SUCH_TERM,
    MISCALCULATED,
    PRE_APPROVED,
  ],
};
