import { phrases } from '../../text/phrases';
import { PRE_APPROVED } from '../arguing/common-arguments';
import type { Ground } from '../arguing/ground';

export const POLICY_NOT_IN_FORCE: Ground = {
  arguments: [
    {
      name: 'that the policy was in force on the day of admission',
      hints: phrases(
        'premium|money|paid|payment|bank|account|debit*|before|ahead|expir*|due|receipt|never (?:stopped|lapsed)|renew*|unbroken',
      ),
      says: phrases(
        '(?:premium|renewal|instal*) ~~ (?:paid|debited|received|remitted|realised|credited|deducted|cleared|collected|bhar*|jama|went|left|reached|(?:before|ahead of) (?:the )?(?:expiry|due date))|(?:paid|debited|accepted|collected|took|received) ~ (?:premium|renewal)|renewed ~ (?:before|in time|on time|on \\d+|ahead)|no (?:break|gap|lapse)|(?:policy|cover) ~ (?:was|is) (?:very much |still )?(?:active|live|valid|in force|running)',
      ),
      isEvidence: true,
    },
    {
      name: 'that the patient was a member',
      hints: phrases('added|member|name|list|hr|employer|spouse|wife|baby|joined|effective|before|card'),
      says: phrases(
        'endorse*|enrol*|(?:added|included|named|listed|appears?|figures?) ~~ (?:policy|schedule|member*|list|dependant|dependent|roster)|e-?card|new-?born|(?:still|active) ~ (?:employ*|rolls|service)|on (?:the )?(?:pay)?rolls?',
      ),
      isEvidence: true,
    },
    { name: 'that it was renewed within the grace period', says: phrases('grace'), isEvidence: true },
    PRE_APPROVED,
  ],
  subject: phrases('laps*|in force|premium|renew*|member|enrol*|cover*|policy|endorse*'),
  advice: 'Show that the premium was paid, or that the patient was a member, on the day of admission.',
};
