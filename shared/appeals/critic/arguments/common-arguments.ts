import { phrases } from '../../../text/phrases';
import { DOCTOR } from '../reading/common-words';
import type { Argument } from './argument';

export const ACCIDENT: Argument = {
  name: 'it was caused by an accident',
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
  name: 'the treating doctor says so',
  says: phrases(`${DOCTOR} ~ (?:certif*|confirm*|opin*|clarif*|letter|states?|attest*)`),
  isEvidence: true,
  isSupporting: true,
};

export const CONTINUITY: Argument = {
  name: 'the wait has been served under continuous cover',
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

export const WAIVED: Argument = {
  name: 'the policy waives the wait',
  hints: phrases('group|corporate|employer|office|company|waive*|day one|joining|no waiting|retail|lifted'),
  says: phrases(
    '(?:group|corporate|employer*|company|gmc|employee) ~~ (?:waive*|day (?:one|1)|first day|no waiting|removes?|deleted)',
    '(?:waive[ds]|waiver|bought (?:out|back)|reduc*) ~~ (?:waiting|wait|group|corporate)',
    'waiting ~~ (?:waived|waiver)',
  ),
};

export const PRE_APPROVED: Argument = {
  name: 'the payer had itself authorised it',
  says: phrases(
    '(?:you|your \\w+|insurer|tpa|payer)(?: (?:had|have|has|yourself|yourselves|itself|already|own|only))* (?:pre-?)?(?:approved|authori[sz]ed|sanctioned|confirmed (?:the )?(?:cover|eligib*))',
    '(?:pre-?auth*|authori[sz]ation|initial approval|final approval|cashless approval) ~ (?:approved|granted|issued|given|sanctioned|allowed|confirmed)|(?:approved|sanctioned|agreed) ~ pre-?auth*|(?:after|own) (?:final )?(?:approval|authori[sz]ation)',
  ),
  isEvidence: true,
};
