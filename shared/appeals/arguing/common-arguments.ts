import { NOT } from '../../text/negation';
import { anyOf, phrases } from '../../text/phrases';
import type { Argument } from './ground';

export const DOCTOR = anyOf(
  'doctors?|physician|surgeon|consultant|specialist|clinician|[a-z]{3,12}(?:logist|trician)|intensivist|ortho*|cmo',
);
export const SHOWN = anyOf(
  'shown?|shows|produc*|prov(?:e|ed|en|es|ided?)|given?|cit*|furnish*|establish*|point*|placed|shared?|suppl*|offer*|nam(?:e|ed)|quot*|identif*|disclos*|bring|brought',
);
export const INCEPTION = anyOf('inception|policy|cover|coverage|proposal|insur(?:ance|ed)|commencement|enrol*');
export const LIMIT = anyOf('sub-? ?limits?|caps?|capp*|ceilings?|limits?|restriction');
export const ADD_ON = anyOf(
  'add-? ?ons?|riders?|optional (?:cover|benefit)|(?:extra|additional) (?:premium|cover)|endorsement|paid extra',
);
const LINK =
  'nexus|relat*|connect*|link*|bearing|to do with|associat*|caus*|complication|consequence|role|contribut*|lead to|led to|arise|result (?:of|from)|due to|because of|stem*|bring|sambandh|lena dena';

export const ACCIDENT: Argument = {
  name: 'that it was caused by an accident',
  hints: phrases(
    'scooter|bike|motorcycle|car|truck|lorry|auto|bus|road|stairs|ladder|bathroom|came off|fell|hit|broke*|fresh|mlc|police|only (?:for|to) (?:illness|sickness|disease)*|not (?:an? )?(?:illness|sickness|disease)|day one',
  ),
  says: phrases(
    'accident*|trauma*|injur*|mishap|collision|crash*|skid*|slip(?:ped)?|tripped|assault*|burns?|(?:dog|snake) ?bite|run over|knocked (?:down|off|over)',
    '(?:came|thrown|knocked) off|(?:scooter|bike|two-wheeler|motorcycle|car|auto|lorry|truck|bus) ~ (?:hit|overturned|toppled|rammed|struck)',
    '(?:a|the|her|his|domestic|after|from|to) fall|fall (?:from|at|in|on)|fell (?:from|off|down|at|in|on|while)|(?:hit|struck) by|(?:was|got) thrown|gir (?:gay*|ne)',
  ),
  isEvidence: true,
};

export const DOCTOR_AGREES: Argument = {
  name: 'that the treating doctor says so',
  says: phrases(`${DOCTOR} ~ (?:certif*|confirm*|opin*|clarif*|letter|states?|attest*)`),
  isEvidence: true,
  isSupporting: true,
};

export const CONTINUITY: Argument = {
  name: 'that the wait has been served under continuous cover',
  hints: phrases(
    'moved|switched|shifted|transferred|already|years|since|renew*|credit|counts?|original|first (?:taken|bought|policy)|break|gap|clock|earlier|previous|done|long',
  ),
  says: phrases(
    'port(?:ed|ing|ability)|migrat*|continuity|(?:previous|earlier|old|former|prior) (?:insurer|policy|policies|company)|carr(?:y|ied|ies) (?:over|forward)',
    '(?:continuous*|unbroken|uninterrupted|lagatar) ~ (?:cover*|insured|renew*|policy|in force|years)|(?:cover*|insured|renew*|policy|in force) ~ (?:continuous*|unbroken|without (?:a |any )?(?:break|gap)|no (?:break|gap)|every year|year after year)',
    '(?:waiting|wait|months|years) ~~ (?:served|completed?|(?:is|was|are|were|already|long|got) over|expired|elapsed|ended|run out|ran out|finished|behind|crossed|passed|khatam|pura|poora)',
    '(?:served|completed|crossed|past|outside|beyond) ~ (?:waiting|wait)|(?:third|fourth|fifth|3rd|[4-9]th) (?:policy |consecutive )?(?:year|renewal)',
  ),
  isEvidence: true,
};

export const PRE_APPROVED: Argument = {
  name: 'that the payer had itself authorised it',
  says: phrases(
    '(?:you|your \\w+|insurer|tpa|payer)(?: (?:had|have|has|yourself|yourselves|itself|already|own|only))* (?:pre-?)?(?:approved|authori[sz]ed|sanctioned|confirmed (?:the )?(?:cover|eligib*))',
    '(?:pre-?auth*|authori[sz]ation|initial approval|final approval|cashless approval) ~ (?:approved|granted|issued|given|sanctioned|allowed|confirmed)|(?:approved|sanctioned|agreed) ~ pre-?auth*|(?:after|own) (?:final )?(?:approval|authori[sz]ation)',
  ),
  isEvidence: true,
};

export const UNRELATED: Argument = {
  name: 'that this illness has nothing to do with the old one',
  hints: phrases(
    'infection|acute|germs?|bacteri*|virus|mosquito*|anyone|anybody|whether or not|regardless|separate|nothing|neither|caus*|link*|different|old|coinciden*',
  ),
  says: phrases(
    `${NOT} (?:\\w+ ){0,4}(?:${LINK})`,
    `(?:${LINK}) (?:\\w+ )?not`,
    'unrelated|unconnected|independent of|(?:separate|different|distinct) (?:\\w+ )?(?:illness*|disease*|conditions?|ailments?|problems?|organs?|things)|(?:comes|spreads|caught|contracted) (?:from|through|by)|(?:mosquito|water|food)[- ]borne|caused by (?:an? )?(?:mosquito*|bacteri*|virus|infection)',
  ),
};

export const NO_GROUND: Argument = {
  name: 'that a lapse of form is no ground to refuse a genuine claim',
  hints: phrases(
    'genuine|honest|valid|alone|only|merely|just because|technical*|ground|rules?|circular|can not|should not|formality',
  ),
  says: phrases(
    `${NOT} ~~ (?:reject*|repudiat*|den(?:y|ied)|fail|refus*|clos*|defeat*|thrown out|forfeit*|lost) ~~ (?:alone|merely|only|solely|just|technical*|delay|late*|want of)`,
    `(?:delay|late*|technicality) ~ ${NOT} (?:\\w+ ){0,3}(?:ground|reason|basis|defeat|bar)|irdai?|master circular|regulator*|mere(?:ly)? (?:a )?(?:technical*|procedural)`,
  ),
};

export const NO_SUCH_TERM: Argument = {
  name: 'that the policy has no such limit',
  hints: phrases('policy|schedule|wording|no|nothing|nowhere|cap|limit|ceiling|clause|find|such|invent*'),
  says: phrases(
    `(?:policy|schedule|plan|wording|contract|variant|product|certificate) ~~ ${NOT} (?:\\w+[ -]){0,4}${LIMIT}`,
    `(?:no|nowhere|not any) (?:\\w+[ -]){0,3}${LIMIT}|${LIMIT} ~~ (?:nowhere|not (?:appear|exist|mention|stated|find|found|there|in the|part)*|waived|removed|bought (?:out|back))|uncapped|silent on|${ADD_ON} ~ (?:removes?|waives?|lifts?)`,
  ),
};

export const MISCALCULATED: Argument = {
  name: 'that the sum was worked out wrongly',
  says: phrases(
    'arithmetic*|miscalculat*|(?:calculation|computation|totalling) (?:error|mistake|is wrong)|wrong(?:ly)? (?:ratio|calculat*|comput*)|(?:deducted|applied|counted|taken|cut) twice|double[- ](?:deduct|count)*',
  ),
};

export const WAIVED: Argument = {
  name: 'that the policy waives the waiting period',
  hints: phrases('group|corporate|employer|office|company|waive*|day one|joining|no waiting|retail|lifted'),
  says: phrases(
    '(?:group|corporate|employer*|company|gmc|employee) ~~ (?:waive*|day (?:one|1)|first day|no waiting|removes?|deleted)',
    '(?:waive[ds]|waiver|bought (?:out|back)|reduc*) ~~ (?:waiting|wait|group|corporate)',
    'waiting ~~ (?:waived|waiver)',
  ),
};
