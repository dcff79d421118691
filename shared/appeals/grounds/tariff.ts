import { NOT } from '../../text/negation';
import { phrases } from '../../text/phrases';
import { MISCALCULATED, NO_SUCH_TERM, PRE_APPROVED, SHOWN } from '../arguing/common-arguments';
import type { Ground } from '../arguing/ground';

export const TARIFF: Ground = {
  arguments: [
    {
      name: "that the bill follows the hospital's tariff",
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
      name: 'that the extra charges fall outside the package',
      hints: phrases('package|routine|uncomplicated|extra|unexpected*|longer|open|difficult|separate*|additional'),
      says: phrases(
        '(?:outside|beyond|not (?:part of|included in|covered by|in)|excluded from|over and above) ~ package|package ~ (?:excludes?|not (?:include|cover)|only)|complicat*|converted to open|conversion|(?:additional|second|extra|separate) procedure|high[- ]risk|adhesions',
      ),
    },
    {
      name: 'that the payer has shown no comparable rates',
      hints: phrases(
        'hospitals?|city|area|town|locality|others?|elsewhere|figures?|data|rates?|shown?|basis|without|no|single|name',
      ),
      says: phrases(
        `${NOT} ~~ (?:compar*|benchmark*|survey|yardstick|(?:similar|other|nearby|peer|neighbouring|local|single|one) (?:\\w+ )?hospitals?|prevailing)`,
        `(?:${NOT} (?:\\w+ )?${SHOWN}|${SHOWN} no) ~ (?:basis|data|rates|evidence|working)|(?:which|what) (?:other )?hospitals?|compar* ~ not (?:been )?${SHOWN}`,
      ),
    },
    {
      name: 'that the implant is billed at cost',
      says: phrases(
        '(?:invoice|purchase|actual|landed) (?:cost|price|value|rate)|at (?:cost|actuals?|mrp)|nppa|ceiling price|mark-? ?up|(?:price|what) we paid|(?:billed|charged) ~ as per ~ invoice',
      ),
    },
    {
      name: 'that an old tariff was applied',
      says: phrases(
        '(?:old|older|outdated|expired|superseded|previous|earlier|revised|new) (?:\\w+ )?(?:tariff|rates?|mou|rate card|schedule)',
      ),
    },
    NO_SUCH_TERM,
    MISCALCULATED,
    PRE_APPROVED,
  ],
  subject: phrases('tariff|rates?|package|customary|reasonable|charges?|prices?|mou|fees?'),
  advice: 'Tie the charges to the agreed or published tariff, and ask what rates the payer compared them with.',
};
