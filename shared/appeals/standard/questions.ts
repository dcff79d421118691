import { sharedCount } from '../../text/likeness';
import { phrases } from '../../text/phrases';
import { listOf } from '../letter/paper-names';
import { type Asked, names } from '../passages/asked';
import type { Ranked } from '../passages/ranker';
import { wordsOf } from '../passages/search';
import { whenOf } from '../passages/signs';
import { ADMISSION, LENGTH_OF_STAY, TREATMENT } from './clinical';
import { ACCIDENT, EARLIER_CARE, FAILED_CARE, SOBER } from './examples';
import { type Standard, sureOf } from './standard';

const signed = (what: string, from: Standard['need']['from'] = 'doctor') => ({ what: `a signed ${what}`, from });

const GIVES_A_TIME = phrases(
  '(?:since|for|x|last) (?:\\w+ ){1,2}(?:days?|weeks?|wks|months?|years?|yrs)|(?:days?|weeks?|months?|years?) (?:ago|back|duration)',
  'since ~ (?:19|20)\\d\\d|(?:first|newly) (?:diagnos*|detect*|noticed)|no (?:past |previous )?(?:history|h/o) of|not a known',
);

const datedIn = (chosen: Ranked[]) =>
  chosen.flatMap(({ passage: { quote } }) => (GIVES_A_TIME.test(quote.toLowerCase()) ? quote : []));

/** "Duration of diabetes and hypertension" needs a sentence on each. */
function undated(chosen: Ranked[], { words, subject }: Asked): string[] {
  const dated = wordsOf(datedIn(chosen).join(' '));
  return words.split(/\W+/).filter((word) => sharedCount(wordsOf(word), subject) > sharedCount(wordsOf(word), dated));
}

const OF_SOBRIETY = phrases('alcohol*|ethanol|intoxicat*|speech|oriented|sample');
/** A habit says nothing of the day in question. */
const OF_A_HABIT = phrases('personal history|habits?|occasional*|social*|(?:takes|consumes|drinks) alcohol');

/** What a question may ask besides papers. */
const QUESTIONS: (Standard & { asks: RegExp })[] = [
  {
    asks: phrases('conservative|(?:previous|past|prior) treatment (?!records?|papers?)\\w+|treatment (?:taken|tried)'),
    name: 'earlier care',
    narrow: (passages, { file }) =>
      passages.filter(
        (passage) => ['undated', 'before the stay'].includes(whenOf(passage, file)) || passage.sort === 'note',
      ),
    alsoIn: ['history', 'advice'],
    like: [EARLIER_CARE, FAILED_CARE],
    looksBack: true,
    need: signed('account of the treatment tried, with its dates'),
  },
  {
    asks: phrases('duration|since when|how long|onset|first (?:diagnos*|detect*)'),
    name: 'duration',
    seeksByName: true,
    alsoIn: ['history'],
    narrow: (passages, asked) =>
      passages.filter((passage) =>
        asked.subject.size > 0 && passages.some((other) => names(other, asked))
          ? names(passage, asked)
          : GIVES_A_TIME.test(passage.quote.toLowerCase()),
      ),
    like: ['Complaints of pain since ten weeks.', 'First diagnosed two years ago, with no history of it before.'],
    looksBack: true,
    suffices: (chosen, asked) => datedIn(chosen).length > 0 && undated(chosen, asked).length === 0,
    lacking: (chosen, asked) =>
      datedIn(chosen).length > 0 ? signed(`statement of the duration of ${listOf(undated(chosen, asked))}`) : undefined,
    need: signed('statement of since when the patient has had this'),
  },
  {
    asks: phrases(
      'circumstances?|narration|how the|(?:mode|cause|details) of (?:the )?(?:injury|accident|incident|fall)',
    ),
    name: 'accident',
    like: [ACCIDENT],
    suffices: (chosen) => chosen.some(({ passage }) => /\d:\d\d|\d ?[ap]m/.test(passage.quote)),
    need: signed('account of how, when and where it happened', 'family'),
  },
  {
    asks: phrases('alcohol*|intoxicat*'),
    name: 'alcohol',
    alsoIn: ['history'],
    narrow: (passages) =>
      passages.filter(
        ({ quote, under }) =>
          OF_SOBRIETY.test(quote.toLowerCase()) && !OF_A_HABIT.test(`${under} ${quote}`.toLowerCase()),
      ),
    like: SOBER,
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
    like: [...ADMISSION.like, ACCIDENT],
    asks: phrases('(?:justif*|need|necessity|reason|indication|why) ~ (?:admi*|hospitali*|in-?patient)'),
  },
  {
    ...TREATMENT,
    asks: phrases('justif*|need for|necessity|reasons? for(?! the same| not)|indication|why (?!there|not)\\w+'),
  },
];

const ANY_QUESTION: Standard = {
  name: 'any question',
  alsoIn: ['history'],
  like: [],
  narrow: (passages, asked) => passages.filter((passage) => !passage.readOut || names(passage, asked)),
  suffices: (chosen, asked) => sureOf((passage) => names(passage, asked))(chosen),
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
