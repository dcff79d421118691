import { NOT } from '../../text/negation';
import { phrases } from '../../text/phrases';
import { PRE_APPROVED, SHOWN } from '../arguing/common-arguments';
import type { Ground } from '../arguing/ground';

export const OTHER_REASON: Ground = {
  arguments: [
    {
      name: 'that the claim already paid was for another stay',
      says: phrases(
        `${NOT} ~ duplicate|(?:separate|different|distinct) (?:admissions?|episodes?|sittings?|cycles?|eyes?|claims?)`,
      ),
    },
    {
      name: 'that the payer cites no term of the policy',
      says: phrases(
        `${NOT} ~ (?:clause|reason|ground|policy term)s? ~ (?:cited|given|stated|quoted|mentioned)|(?:${NOT} (?:\\w+ )?${SHOWN}|${SHOWN} no) ~ (?:clause|reason|ground|term)s?|claims? review committee`,
      ),
    },
    {
      name: 'that the hospital meets the definition',
      says: phrases('registered|registration|rohini|nabh|clinical establishments?|\\d+[- ]bed*'),
      isEvidence: true,
    },
    PRE_APPROVED,
  ],
  subject: phrases('clause|policy|claim|reason|ground|hospital|treatment|records?'),
  advice: "Answer the payer's stated ground with a fact from this patient's record.",
};
