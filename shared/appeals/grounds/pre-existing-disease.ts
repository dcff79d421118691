import { NOT } from '../../text/negation';
import { phrases } from '../../text/phrases';
import { ACCIDENT, CONTINUITY, DOCTOR_AGREES, INCEPTION, SHOWN, UNRELATED, WAIVED } from '../arguing/common-arguments';
import type { Ground } from '../arguing/ground';

const FOUND =
  'diagnos*|detect*|found|discover*|noticed|picked up|came to light|surfaced|appeared|began|started|developed|onset|arose|pata chal*|identified|learnt|learned';

export const PRE_EXISTING_DISEASE: Ground = {
  arguments: [
    {
      name: 'that the moratorium has passed',
      hints: phrases(
        'years|months|five|sixty|continuous*|unbroken|premiums?|renew*|too late|no longer|fraud|reopen|question|contest*|since',
      ),
      says: phrases(
        'moratorium|incontestab*|(?:60|sixty)[- ]months?|(?:five|5|six|6|seven|7|eight|8|nine|9|ten|10)(?: \\w+)? years ~~ (?:can not|no longer|barred|too late|not open|contest*|question*|fraud)|(?:can not|no longer|barred|too late) ~~ (?:five|5) (?:\\w+ )?years',
      ),
    },
    WAIVED,
    {
      ...UNRELATED,
      name: 'that this illness is unrelated to the old one',
    },
    {
      ...ACCIDENT,
      name: 'that an accident caused the admission',
    },
    {
      name: 'that the illness was first diagnosed after cover began',
      hints: phrases(
        'first|new|never|no idea|unaware|healthy|fit|before|earlier|after|until|came to know|learnt|bought|took the policy|began|nobody|could not (?:have )?(?:declare|disclose)*',
      ),
      says: phrases(
        `(?:first|newly|freshly|recently|pehli baar) (?:\\w+ ){0,3}(?:${FOUND})|(?:${FOUND}) ~~ (?:first time|(?:this|present|current) (?:admission|hospitali*|stay|episode))|new[- ]onset|de novo|first[- ](?:ever|episode|attack)`,
        `(?:${FOUND}) ~~ (?:after|into|later than|post|subsequent to) ~ ${INCEPTION}|(?:${FOUND}) only|only (?:${FOUND})`,
        `(?:${FOUND}) ~ (?:months?|years?) (?:later|afterwards)|${NOT} ~~ (?:when|before|until) (?:he|she|they) (?:bought|took|signed|joined)`,
        `${NOT} ~ (?:(?:prior|previous|past|earlier) (?:\\w+ )?(?:history|complaints?|symptoms?|treatment|illness|diagnosis)|(?:history|complaints?|symptoms?|trouble|problem|diagnosed|treated|aware|known?|knew) ~ (?:before|earlier|prior|previously|till|until))|never (?:had|suffered|been (?:diagnosed|treated))`,
      ),
    },
    {
      name: 'that the payer has shown no earlier record',
      hints: phrases('no|nothing|single|record|paper|proof|prove|evidence|show|before|older|guess*|assum*|suspicion'),
      says: phrases(
        `${NOT} ~~ (?:records?|evidence|proof|papers?|prescriptions?|documents?) ~~ (?:before|prior|earlier|pre-?dat*|preceding)`,
        `(?:${NOT} (?:\\w+ )?${SHOWN}|${SHOWN} no) ~ (?:records?|evidence|proof|papers?|prescriptions?)|burden of proof|onus|(?:mere|only an?) (?:assum*|presum*|guess*|suspicion)`,
      ),
    },
    {
      name: 'that the illness was declared and accepted',
      hints: phrases('told|knew|form|proposal|accepted|issued|premium|openly|hid*|schedule|ticked'),
      says: phrases(
        '(?<!non[- ])(?:declared|disclosed)|(?:mentioned|stated|written|ticked|told|listed|noted) ~ (?:proposal|application|schedule)|loading|underwrit*',
      ),
      isEvidence: true,
    },
    {
      name: 'that the history in the record is a slip',
      says: phrases(
        'typo*|clerical|wrongly (?:written|recorded|noted|entered|mentioned)|(?:by|in) (?:mistake|error)|slip of|erroneous*|inadvertent*',
      ),
    },
    {
      name: 'that it lies outside the years that count',
      says: phrases(
        '(?:more than|over|beyond|outside) ~ (?:36|48|thirty-six) months ~ (?:before|prior)|look-?back|(?:cured|resolved) ~ years',
      ),
    },
    CONTINUITY,
    DOCTOR_AGREES,
  ],
  subject: phrases(
    'pre-? ?existing|ped|disclos*|declar*|diagnos*|history|inception|proposal|condition|disease|illness|ailment',
  ),
  advice: 'Show when the illness was first diagnosed, that it is unrelated to the old one, or how long cover has run.',
};
