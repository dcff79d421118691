import { findDurations } from '../../text/durations';
import { sharedCount, stemsOf } from '../../text/likeness';
import { hasNegation } from '../../text/negation';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import type { AppealFile } from '../letter/appeal-file';
import type { Need } from '../letter/draft';
import { listOf, midSentence } from '../letter/paper-names';
import { enclosed } from '../letter/sentences';
import { isOfAnotherStay } from '../passages/another-stay';
import { choose, isWrittenForIt, TELLING, weighRecords } from '../passages/choose';
import type { Passage } from '../passages/passage';
import { quoted } from '../passages/quote';
import { plainOf, type Search, wordsOf } from '../passages/search';
import { ADMISSION, LENGTH_OF_STAY, TREATMENT } from '../standard/clinical';
import { HAPPENED } from '../standard/cover';
import type { Answer } from './answer-grounds';
import { type PaperAsked, papersAsked } from './papers-asked';
import { payersSentences, type Raised } from './payers-points';

const CHARACTERS = { answer: 450, finding: 1 };
const NAMED_BONUS = 0.2;
const MAX_CERTIFIED = 6;
const GIVES_A_REASON = phrases(
  'because|in view of|due to|owing to|hence|therefore|as (?:the|she|he|it)|since (?:the|she|he)|so|for which|error|necessary|needed',
);
const CANNOT_BE_SENT = phrases('awaited|pending|not applicable|expected');

const OF_ANY_QUESTION =
  stemsOf(`exact duration onset present presenting current complaint symptom ailment illness disease condition history
  detail first consultation paper record past previous treating doctor certificate letter stating mention provide furnish send
  clarify confirm diagnosed detected date known case long suffering along treatment medication related regarding`);

interface Asking {
  asks: RegExp;
  helps: string[];
  /** What a sentence must hold to be the answer, and not just on the subject. */
  holds?(passage: Passage): boolean;
  /** The answer must name the thing that is asked about. */
  isOfOneThing?: true;
  from: Need['from'];
}

const givesReason = (passage: Passage) => isWrittenForIt(passage) || GIVES_A_REASON.test(plainOf(passage.quote));

/** What a question may ask besides papers. The last is any other question. */
const ASKINGS: Asking[] = [
  {
    asks: phrases(
      'conservative|line of (?:treatment|management)|(?:previous|past|prior) treatment (?!records?|papers?)\\w+|treatment (?:taken|given)',
    ),
    helps: [
      'Treated with rest, medicines and six weeks of physiotherapy without relief.',
      'Treated with IV fluids, antibiotics and oxygen.',
    ],
    from: 'doctor',
  },
  {
    asks: phrases('duration|since when|how long|onset|first (?:diagnos*|detect*)|when'),
    helps: [
      'Complaints of pain since ten weeks, first seen in the OPD on this date.',
      'First diagnosed two years ago, with no history of it before.',
    ],
    holds: ({ quote }) => findDurations(quote).length + findDays(quote).length > 0 || hasNegation(quote),
    isOfOneThing: true,
    from: 'doctor',
  },
  {
    asks: phrases('(?:justif*|need|necessity|reason|indication|why) ~~ (?:admi*|hospitali*|in-?patient)'),
    helps: ADMISSION.helps,
    holds: givesReason,
    from: 'doctor',
  },
  {
    asks: phrases('justif*|need for|necessity|reasons?|indication|why|explain|explanation|clarif*'),
    helps: [...TREATMENT.helps, ...LENGTH_OF_STAY.helps],
    holds: givesReason,
    from: 'doctor',
  },
  {
    asks: phrases(
      'circumstances?|narration|how the|(?:mode|cause|details) of (?:the )?(?:injury|accident|incident|fall)',
    ),
    helps: ['Alleged history of a fall or a road accident, at this place and time.'],
    holds: ({ quote }) => HAPPENED.test(quote.toLowerCase()),
    from: 'family',
  },
  {
    asks: phrases(
      'details|whether|what|which|how|confirm*|history|a?etiology|cause|status|state|stating|specify|mention*|regarding|plan',
    ),
    helps: [],
    from: 'doctor',
  },
];

/** A doctor's or the family's word that the paper does not exist, or not yet. */
const excuseFor = ({ telling }: PaperAsked, { passages }: Search) =>
  passages.find(
    (passage) =>
      passage.sort === 'record' &&
      ((isWrittenForIt(passage) && hasNegation(passage.quote)) || CANNOT_BE_SENT.test(plainOf(passage.quote))) &&
      sharedCount(telling, wordsOf(passage.quote)) > telling.size / 2,
  );

/** Answers one question with the papers that it asks for and the sentences that answer it, and says what is lacking. */
export async function answerQuestion({ payerSays, lines }: Raised, file: AppealFile, search: Search): Promise<Answer> {
  const question = [...lines.map(({ item }) => item), payerSays].join(' ');
  const plain = question.toLowerCase();
  const asking = ASKINGS.find(({ asks }) => asks.test(plain)) ?? (plain.includes('?') ? ASKINGS.at(-1) : undefined);
  const papers = papersAsked(question, !asking, file, search.passages);
  const supplied = papers.flatMap((paper) => paper.held ?? []);
  const held = [...new Set(supplied.map(({ enclosure }) => enclosure))];
  const lacking = papers.filter((paper) => !paper.held);
  const excuses = lacking.flatMap((paper) => excuseFor(paper, search) ?? []);

  // A question is answered truthfully, whomever that helps. A paper that is only asked for is cited for its finding.
  const among = search.passages.filter(({ enclosure }) =>
    asking || held.length === 0
      ? held.includes(enclosure) || !isOfAnotherStay(enclosure, file.claim)
      : held.includes(enclosure),
  );
  const wanted = {
    asked: payersSentences(question),
    helps: asking?.helps ?? [],
    hurts: [],
    topics: ['impression' as const],
    isNarrow: true,
  };
  const weighed = await weighRecords(search, among, wanted);
  const fitting = weighed.filter(({ passage }) => asking?.holds?.(passage) ?? true);
  const isSure = (passage: Passage) =>
    [...fitting, ...onSubject].some((each) => each.passage === passage && each.score >= search.sureFrom);
  // A certificate that was asked for is the answer, in whatever words.
  const certified = weighed.flatMap(({ passage, score }) =>
    asking && score > 0 && held.includes(passage.enclosure) && isWrittenForIt(passage) ? passage : [],
  );
  // "Duration of diabetes and hypertension" needs a sentence on each, and none on something else.
  const subject = [...wordsOf(question)].filter((word) => !OF_ANY_QUESTION.has(word));
  const speaksOf = (word: string, { quote, under }: Passage) => wordsOf(`${under} ${quote}`).has(word);
  const onSubject = fitting
    .filter(({ passage }) => subject.some((word) => speaksOf(word, passage)))
    .map((each) => ({ ...each, score: each.score + (asking?.isOfOneThing ? NAMED_BONUS : 0) }));
  const found = choose(
    asking?.isOfOneThing && onSubject.length > 0 ? onSubject : fitting,
    CHARACTERS[asking ? 'answer' : 'finding'],
    { whole: false },
  );
  const chosen = [...new Set([...certified.slice(0, MAX_CERTIFIED), ...found])];
  const unmet = asking?.isOfOneThing
    ? subject.filter((word) => !chosen.some((passage) => speaksOf(word, passage)))
    : [];
  const isAnswered =
    chosen.some((passage) => isSure(passage) || (certified.includes(passage) && asking?.holds?.(passage))) &&
    unmet.length <= subject.length / 3;
  const [nearest] = choose(
    asking && !isAnswered ? weighed.filter(({ score }) => score >= TELLING) : [],
    CHARACTERS.finding,
    { whole: false },
  );
  const cited = asking
    ? [...chosen.filter((passage) => isSure(passage) || certified.includes(passage)), ...(nearest ? [nearest] : [])]
    : chosen.filter((passage) => held.length > 0 && isSure(passage));

  const unsent = lacking.filter((paper) => !excuseFor(paper, search));
  const needs: Need[] = [
    ...[...new Set(unsent.map(({ from }) => from))].map((from) => ({
      what: `${listOf(unsent.flatMap((paper) => (paper.from === from ? midSentence(paper.what) : [])))}, or why there is none`,
      from,
    })),
    ...(isAnswered || !asking ? [] : [{ what: 'a signed answer to this question', from: asking.from }]),
  ];
  const nameFor = ({ enclosure, name }: (typeof supplied)[number]) =>
    `${name}${isOfAnotherStay(enclosure, file.claim) ? ' of the earlier stay' : ''}`;
  const sent = held.length > 0 ? [enclosed(`We enclose the ${listOf(supplied.map(nameFor))}.`, ...held)] : [];
  const sentences = [...sent, ...quoted([...new Set([...cited, ...excuses])], file.claim)];
  return {
    sentences,
    needs: sentences.length + needs.length > 0 ? needs : [{ what: 'the answer to this', from: 'desk' }],
  };
}
