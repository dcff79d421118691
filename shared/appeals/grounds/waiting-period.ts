import { NOT } from '../../text/negation';
import { phrases } from '../../text/phrases';
import { ACCIDENT, CONTINUITY, PRE_APPROVED, WAIVED } from '../arguing/common-arguments';
import type { Ground } from '../arguing/ground';

export const WAITING_PERIOD: Ground = {
  arguments: [
    WAIVED,
    {
      ...ACCIDENT,
      name: 'that the waiting period does not apply to accidents',
    },
    {
      ...CONTINUITY,
      name: 'that the waiting period had been served',
    },
    {
      name: "that the condition is not on the policy's list",
      hints: phrases('list|named|nowhere|appear*|clause|among|figure*|mention*|absent|not'),
      says: phrases(
        `${NOT} ~~ (?:list|listed|named|specified|enumerated)|(?:list|listed) ~~ ${NOT} (?:include|contain|name|mention|cover|have)*|(?:outside|absent from|missing from) ~ list|(?:only|list covers) ~ benign`,
      ),
    },
    {
      name: 'that the days were miscounted',
      says: phrases(
        '(?:day (?:3[1-9]|[4-9]\\d)|(?:3[1-9]|[4-9]\\d)(?:st|nd|rd|th)? days?) ~ (?:of|after|from|into)|miscount*|(?:wrong|renewal) date ~ (?:taken|used|counted)|counted from',
      ),
    },
    PRE_APPROVED,
  ],
  subject: phrases('wait*|inception|excl ?0?[23]|first (?:30|thirty) days|policy|cover*'),
  advice: 'Show that it was an accident, that the wait has been served or waived, or that the illness is not listed.',
};
