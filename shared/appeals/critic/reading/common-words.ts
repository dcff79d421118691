import { anyOf } from '../../../text/phrases';

export const DOCTOR = anyOf(
  'doctors?|physician|surgeon|consultant|specialist|clinician|[a-z]{3,12}(?:logist|trician)|intensivist|ortho*|cmo',
);
export const SHOWN = anyOf(
  'shown?|shows|produc*|prov(?:e|ed|en|es|ided?)|given?|cit*|furnish*|establish*|point*|placed|shared?|suppl*|offer*|nam(?:e|ed)|quot*|identif*|disclos*|bring|brought',
);
export const INCEPTION = anyOf('inception|policy|cover|coverage|proposal|insur(?:ance|ed)|commencement|enrol*');
