import { sharedCount } from '../../text/likeness';
import { phrases } from '../../text/phrases';
import type { Asked, Sought } from '../passages/choose';
import type { Passage } from '../passages/passage';
import { wordsOf } from '../passages/search';
import { ADMISSION, LENGTH_OF_STAY, TREATMENT } from './clinical';
import { ACCIDENT, COMPLAINTS, DANGER, EARLIER_CARE, FAILED_CARE, names, OPINION, SOBER } from './findings';
import { anyFound, type Standard } from './standard';

const signed = (what: string, from: Standard['need']['from'] = 'doctor') => ({ what: `a signed ${what}`, from });

const COMPLAINS = phrases('c/o|complain*|present*|history|noticed|pain');

/** With no illness named, the question is of the present complaints. */
const isOfIt = (passage: Passage, asked: Asked) =>
  asked.subject.size > 0
    ? names(passage, asked)
    : passage.sort !== 'history' && COMPLAINS.test(`${passage.under} ${passage.quote}`.toLowerCase());

const DURATION: Sought = {
  like: ['Complaints of pain since ten weeks.', 'First diagnosed two years ago, with no history of it before.'],
  cue: phrases(
    '(?:since|for|x|last) (?:\\w+ ){1,2}(?:days?|weeks?|wks|months?|years?|yrs)|(?:days?|weeks?|months?|years?) (?:ago|back|duration)',
    'since ~ (?:19|20)\\d\\d|(?:first|newly) (?:diagnos*|detect*|noticed)|no (?:past |previous )?(?:history|h/o) of|not a known',
  ),
  holds: isOfIt,
  in: ['record', 'history', 'note'],
  most: 2,
  decides: true,
};

const NARRATION: Sought = { ...ACCIDENT, holds: ({ quote }) => /\d:\d\d|\d ?[ap]m/.test(quote), most: 1 };

/** What a question may ask besides papers. */
const QUESTIONS: (Standard & { asks: RegExp })[] = [
  {
    asks: phrases('conservative|(?:previous|past|prior) treatment (?!records?|papers?)\\w+|treatment (?:taken|tried)'),
    sought: [{ ...EARLIER_CARE, most: 5 }, FAILED_CARE],
    looksBack: true,
    suffices: anyFound,
    need: signed('account of the treatment tried, with its dates'),
  },
  {
    asks: phrases('duration|since when|how long|onset|first (?:diagnos*|detect*)'),
    sought: [DURATION],
    looksBack: true,
    // "Duration of diabetes and hypertension" needs a sentence on each.
    suffices: (found, { subject }) =>
      found.length > 0 &&
      sharedCount(subject, wordsOf(found.map(({ passage }) => passage.quote).join(' '))) >= subject.size,
    need: signed('statement of since when the patient has had this'),
  },
  {
    asks: phrases(
      'circumstances?|narration|how the|(?:mode|cause|details) of (?:the )?(?:injury|accident|incident|fall)',
    ),
    sought: [NARRATION, { ...ACCIDENT, most: 1 }],
    suffices: (found) => found.some(({ sought }) => sought === NARRATION),
    need: signed('account of how, when and where it happened', 'family'),
  },
  {
    asks: phrases('alcohol*|intoxicat*'),
    sought: [SOBER],
    suffices: anyFound,
    need: signed('statement of whether there was any sign of alcohol, and whether a test was done'),
  },
];

/** It asks why one thing was needed: the first of these that fits. */
const REASONS: typeof QUESTIONS = [
  {
    ...LENGTH_OF_STAY,
    asks: phrases('(?:justif*|need|reasons?|why|explain) ~~ (?:stay|[mn]?icu|hdu|extension|enhance*)'),
  },
  {
    ...ADMISSION,
    sought: [OPINION, COMPLAINTS, { ...ACCIDENT, most: 1 }, { ...DANGER, most: 2 }],
    asks: phrases('(?:justif*|need|necessity|reason|indication|why) ~ (?:admi*|hospitali*|in-?patient)'),
  },
  {
    ...TREATMENT,
    asks: phrases('justif*|need for|necessity|reasons? for(?! the same| not)|indication|why (?!there|not)\\w+'),
  },
];

const ANY_QUESTION: Standard = {
  sought: [{ holds: names, in: ['record', 'history', 'note'], most: 3, decides: true }],
  need: signed('confirmation of the answer to each part of this question'),
};
const ASKS_AGAIN = phrases('and (?:state|confirm|mention|specify|whether|when)');
const ASKS_MORE = phrases(
  'details|whether|what|which|how|why(?! not)|when|confirm|clarif*|explain|explanation|history|a?etiology|cause|status|state|stating',
  'specify|mention*|regarding|plan|number of|line of',
);

/** How a question is answered. One that asks only for papers has no standard. */
export function standardsOfQuestion(words: string): Standard[] {
  const asked = QUESTIONS.filter(({ asks }) => asks.test(words));
  const why = REASONS.find(({ asks }) => asks.test(words));
  if (why || asked.length > 0)
    return [...asked, ...(why ? [why] : []), ...(ASKS_AGAIN.test(words) ? [ANY_QUESTION] : [])];
  return ASKS_MORE.test(words) || words.includes('?') ? [ANY_QUESTION] : [];
}
