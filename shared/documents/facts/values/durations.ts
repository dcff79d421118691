import { HOURS_A_DAY } from '../../../text/dates';
import { DAYS_A_MONTH, type Duration, findDurations, findNthDays } from '../../../text/durations';
import { leadUpTo } from '../../../text/negation';
import { endingIn, phrases, startingWith } from '../../../text/phrases';
import { after, before } from '../../../text/spans';
import { isRule, precisionOf } from '../bounds';
import type { Sentence } from '../plain-sentences';
import type { Reading, ValueTopic } from '../topics';
import { nearestCue } from './cues';

export const TRIAL = phrases(
  'physiotherap*|physical therapy|conservative*|non-? ?(?:surgical|operative)*|rehab*|exercises?|strengthening|trial|therapy',
  'analgesics?|nsaids?|pain ?killers?|medical management|intra-?articular|brac(?:e|ing)|sittings|sessions|kasrat',
);

/** What a length of time can be the length of. */
const SUBJECTS = {
  trial: TRIAL,
  stay: phrases(
    'stay(?:ed)?|(?:admitted|hospitali[sz]ed|admission|in-?patient|in hospital|in the ward) (?:for|lasted|of)|hospitali[sz]ation|los|discharged (?:after|within)',
  ),
  delay: phrases('intimat*|inform(?:ed)?|notif*|delay*|late|told|(?:e-?)?mail(?:ed)?|reported to|notice'),
  fluids: phrases('iv fluids?|fluids|drips?|saline|infusions?'),
  cover: phrases(
    'continuous(?:ly)? (?:cover*|insured|renew*)|(?:(?:covered|insured|in force|renewed)(?: \\w+){0,2}|running|continuous|unbroken) for|(?:unbroken|uninterrupted) cover*',
  ),
  other: phrases(
    'antibiotics?|oxygen|icu|ventilat*|waiting|moratorium|grace|bed rest|pregnan*|gestation|surgery (?:was )?(?:done )?within|operated|submit*|follow.?up|review',
  ),
};
export type Subject = keyof typeof SUBJECTS;

const COMPLAINT =
  'pain|symptoms?|complaints?|fever|vomiting|motions|cough|suffer*|arthritis|oa|diabet*|hypertensi*|history|dard';
const NOT_A_SPELL_BEFORE = endingIn(
  `(?<!(?:relie[a-z]{1,4}|improvement|reduc[a-z]{1,4}|help)(?: in| of| from)?(?: the| her| his)? )(?:${COMPLAINT})(?: (?:in|of|both|the|left|right|knees?|has|had|been|present))*` +
    ' (?:since|for|x|of|from)(?: (?:the|last|past|over|about|nearly|almost|more than))*',
  'aged?|every|once|twice|thrice|times|(?:sessions|sittings|days)',
);
const NOT_A_SPELL_AFTER = startingWith(
  `old|ago|back|earlier|of age|(?:of |se )?(?:knee |high )?(?:${COMPLAINT})(?! ?killers?| relie| medic)|(?:a|per|every) week|waiting|moratorium`,
);

export interface Spell extends Duration {
  subject: Subject | null;
}

/** The lengths of time in a sentence that tell what happened, each with what it is the length of. */
export function findSpells(text: string): Spell[] {
  return findDurations(text)
    .filter(
      (length) =>
        !NOT_A_SPELL_BEFORE.test(before(text, length)) ||
        (/^\d/.test(text.slice(length.start)) && /(?:sessions|sittings|days)\W+$/.test(before(text, length))),
    )
    .filter(
      (length) =>
        !NOT_A_SPELL_AFTER.test(after(text, length)) && !after(text, length).startsWith('/') && !isRule(text, length),
    )
    .map((length) => ({ ...length, subject: nearestCue(text, length, SUBJECTS) }));
}

const READ_AS: Partial<Record<Subject, [topic: ValueTopic, hoursAUnit: number]>> = {
  stay: ['stay_hours', 1],
  delay: ['intimation_delay_hours', 1],
  fluids: ['iv_fluid_days', HOURS_A_DAY],
  cover: ['cover_months', DAYS_A_MONTH * HOURS_A_DAY],
};

/** "Could not be intimated within 24 hours" tells the rule that was missed, not the delay. */
const MISSED = phrases('not|unable|fail*|impossible|should|must|to be|has to|beyond|outside|miss*');
const OF_SOMETHING_ELSE = startingWith(
  '(?:of|after|from) (?:the )?(?:fever|illness|discharge|surgery|onset)|before|in advance|prior',
);

/** The stay, the delay in intimation, time on fluids and length of cover. The conservative trial has its own reader. */
export function readDurations({ text, locate }: Sentence, spells: Spell[]): Reading[] {
  const nthDays = findNthDays(text).filter(
    (day) => nearestCue(text, day, { ...SUBJECTS, other: NTH_DAY_OF_OTHER }) === 'delay',
  );
  const told = spells.some(({ subject }) => subject === 'delay')
    ? []
    : nthDays.map((day): Spell => ({ ...day, subject: 'delay' }));
  return [...spells, ...told].flatMap((spell) => {
    const [topic, hoursAUnit] = (spell.subject && READ_AS[spell.subject]) ?? [];
    if (!topic || !hoursAUnit || OF_SOMETHING_ELSE.test(after(text, spell))) return [];
    const lead = leadUpTo(text, spell);
    if (MISSED.test(lead) && !/\b(?:until|till|for|before) (?:the )?$/.test(lead)) return [];
    const value = spell.hours / hoursAUnit;
    return [{ topic, value, span: locate(spell), ...precisionOf(text, spell, value, spell.slackHours / hoursAUnit) }];
  });
}

const NTH_DAY_OF_OTHER = phrases(
  'platelets?|fever|surgery|operated|discharged?|stable|stabili*|conscious*|icu|admitted|shifted',
);
