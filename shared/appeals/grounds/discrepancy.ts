import { NOT } from '../../text/negation';
import { phrases } from '../../text/phrases';
import { DOCTOR_AGREES, SHOWN } from '../arguing/common-arguments';
import type { Ground } from '../arguing/ground';

export const DISCREPANCY: Ground = {
  arguments: [
    {
      name: 'that the difference is a clerical slip',
      hints: phrases(
        'typist|clerk|typed|keyed|wrote|resident|junior|mistake|error|wrong|instead|correct*|right|actual*|should (?:read|be)|meant|only one',
      ),
      says: phrases(
        'typo*|typist|clerical|slip|(?:typing|spelling|data[- ]entry|transcription|writing|printing|keying|human|honest|innocent|entry) (?:error|mistake)|mis-?(?:typed|spel*|print*|keyed|copied)|(?:wrongly|mistakenly|inadvertently|erroneously|accidentally) (?:\\w+ )?(?:typed|written|wrote|entered|recorded|noted|mentioned|printed|keyed|put)|(?:by|in) (?:mistake|error|oversight)|galti|transpos*|swapped|corrigendum|(?:typed|keyed|wrote) ~ (?:instead of|in place of|wrong*)',
      ),
    },
    {
      name: 'that the records made at the time agree',
      hints: phrases(
        'every other|all other|other (?:paper|record)s?|same|throughout|chart|register|notes|nursing|agree*|each',
      ),
      says: phrases(
        '(?:records?|papers|charts?|notes|documents|register|reports?|entries) ~~ (?:agree|match|tally|consistent*|corroborat*|same (?:date|time|story|name)|all (?:show|say|give|carry|record))|contemporaneous',
      ),
    },
    {
      name: 'that both names are one person',
      says: phrases(
        'same (?:person|patient|individual|lady|man|woman)|maiden|married name|alias|initials|affidavit|gazette',
      ),
    },
    {
      name: 'that the patient was in the hospital',
      says: phrases(
        'cctv|(?:taken|gone|shifted|away|was) ~ (?:radiology|scan|xray|ultrasound|ct|dialysis) ~~ (?:visit*|investigator|officer)|(?:visit*|investigator|officer) ~~ (?:radiology|scan|xray|ultrasound)',
      ),
    },
    {
      name: 'that the payer has not proved it',
      says: phrases(
        `(?:${NOT} (?:\\w+ )?${SHOWN}|${SHOWN} no) ~ (?:evidence|proof|report|particulars|fraud|what|which)|burden of proof|onus`,
      ),
    },
    DOCTOR_AGREES,
  ],
  subject: phrases(
    'discrepan*|mismatch*|differ*|misrepresent*|records?|entry|entries|dates?|names?|spel*|inconsisten*',
  ),
  advice: 'Explain the difference, and point to the records made at the time that agree with each other.',
};
