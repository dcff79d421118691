import { NOT } from '../../text/negation';
import { phrases } from '../../text/phrases';
import { ACCIDENT, LIMIT, MISCALCULATED, NO_SUCH_TERM, PRE_APPROVED } from '../arguing/common-arguments';
import type { Ground } from '../arguing/ground';

export const SUB_LIMIT: Ground = {
  arguments: [
    {
      name: 'that cover remained',
      hints: phrases('sum insured|cover|left|balance|remain*|tops? up|back|again|unused|exhaust*|fresh'),
      says: phrases(
        'restor*|recharge*|reinstat*|refill*|reload*|reset|bonus|ncb|top-?up|(?:balance|remaining|unused|available|left) ~ sum insured|sum insured ~~ (?:not (?:exhausted|used)|remain*|left|available|enhanced|increased)|buffer',
      ),
      isEvidence: true,
    },
    NO_SUCH_TERM,
    {
      name: 'that the limit is for each eye, joint or event',
      hints: phrases('eyes?|left|right|separate*|afresh|twice|two|each|own'),
      says: phrases('(?:per|each|every|second|other|both|either) (?:eyes?|knees?|joints?|sides?)'),
    },
    {
      name: 'that the co-payment does not apply',
      says: phrases(`co-? ?pay* ~~ (?:${NOT}|only|waive*)|(?:${NOT}|waive*) ~ co-? ?pay*`),
    },
    {
      name: 'that the limit is for another treatment',
      says: phrases(
        `${LIMIT} ~~ (?:(?:applies|is|meant|relates) only|only (?:to|for)|(?:does|do|can) not (?:apply|cover|extend|govern|reach|be applied)|not applicable|is (?:meant )?for)|(?:outside|separate from|not (?:part of|subject to|under|within)|over and above) ~ ${LIMIT}|wrong (?:\\w+ )?${LIMIT}|complications?`,
      ),
    },
    {
      name: 'that the limit in the policy is higher',
      says: phrases(
        `(?:schedule|policy) ~~ ${LIMIT} ~ (?:rs|\\d[\\d,]+) ~~ (?:not|whereas|but|only|instead)|${LIMIT} ~ (?:raised|enhanced|increased|revised|higher)`,
      ),
    },
    MISCALCULATED,
    { ...ACCIDENT, isSupporting: true },
    PRE_APPROVED,
  ],
  subject: phrases(LIMIT, 'co-? ?pay*|sum insured|deductible'),
  advice: 'Show that the policy has no such limit, that it does not reach this treatment, or that cover is left.',
};
