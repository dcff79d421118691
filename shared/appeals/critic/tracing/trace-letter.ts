import { factsOn } from '../../../documents/facts/fact';
import { type Sentence, sentenceAt, splitSentences } from '../../../documents/facts/plain-sentences';
import { readValues } from '../../../documents/facts/values/read-values';
import { headingOf } from '../../../documents/title';
import type { Meaning } from '../../../meaning/meaning';
import type { Day } from '../../../text/dates';
import { phrases } from '../../../text/phrases';
import { blankOut, findAll, overlaps, type Span } from '../../../text/spans';
import { DIAGNOSIS_GROUPS, type DiagnosisGroup } from '../../../vocabulary/diagnoses';
import { titleName } from '../../letter/paper-names';
import { addresseeOf } from '../reading/addressee';
import { bare, piecesOf, quotationsFrom, withoutPlaceholders, withoutQuotations } from '../reading/borrowed-words';
import { payersWordsIn, withoutPayersWords } from '../reading/own-case';
import { type Packet, type Particulars, packetOf, sortPapers, type Whose } from './papers/packet';
import type { Paper } from './papers/paper';
import { tracePapers } from './statements/cited-papers';
import { traceClauses } from './statements/clauses';
import { type Context, unfound } from './statements/context';
import { traceDay } from './statements/days';
import { evidenceOn } from './statements/evidence';
import { OF_THE_PAST, traceFinding } from './statements/findings';
import { traceLength } from './statements/lengths';
import { traceOnset } from './statements/onsets';
import { traceOpposed } from './statements/opinions';
import { tracePeriods } from './statements/periods';
import { type SentenceTrace, type Statement, type Traced, traced } from './statements/statement';
import { type Sums, sumsOf, traceSum } from './statements/sums';
import { traceValue } from './statements/trace-value';
import { findUnheardOf } from './statements/unheard-of';
import { type Named, type Parsed, parse } from './words/parse';
import { isOfRelative, NAMES_A_RELATIVE } from './words/relatives';
import { CLINICAL_SHORTHAND, plainOf } from './words/terms';
import { isQuality, type Scale } from './words/values';

export interface Letter extends Particulars, Sums {
  draft: string;
  enclosures: Paper[];
  denialText: string | null;
  on: Day;
  diagnosisGroup: DiagnosisGroup | null;
  /** From `withMeaning`. Without it the critic goes by the form of a sentence, and sends more to a person. */
  meaning?: Meaning;
}

export interface Trace {
  sentences: SentenceTrace[];
  /** For each paper, in the order given. Another patient's bears out nothing, and another stay's only the past. */
  whose: Whose[];
  admittedOn?: Day;
  /** The writer's own words: without quotations from the payer or from a paper. */
  written: Sentence[];
}

/** From here to the end of its clause, a sentence tells what might be, or what is so of patients in general. */
const SUPPOSES = phrases(
  '(?:would|might|(?<!\\d |th |in |of |since )may(?! \\d)|can|could|should)(?! not (?:be )?(?:\\w+ed|keep|take|walk|stand|eat|drink))|risks?|threat*|guidelines?|protocols?|criteri*|standard exclusions?|usually|typically|generally|such as|unless|had (?:s?he|we|it|the)|impending|feared',
);
const BACK_TO_FACT =
  /;|, (?:and|but|so) | (?:but|because|since|as (?:s?he|the|his|her)) |(?<!if|unless|had) (?:s?he|patient) (?:was|\w{3,}ed) /;
const TELLS_OF_PATIENT = phrases(
  'was|were|had|has|s?he|his|her|patient|\\w{3,}ed|shows?|records?|confirms?|fell|rose|grew|underwent|tha|thi|hua',
);
const ASKS = phrases('(?:please|kindly)(?! note)|request*|we ask|may be|should');
const OPENS_LIST = /^\W*(?:list of )?(?:enclos\w+|annexures?|attachments?|documents enclosed)\b[^.]{0,12}(?::|$)/;
const INTRODUCES = /^[^;“]{0,60} (?:states?|says|reads|records):? $/;
const HEAD_CHARACTERS = 400;
const IS_ITEM = /^\W*(?:\d{1,2}[.)]|[a-z][.)] |annexure|[-•*])/i;

const TRACERS: Partial<Record<Scale, typeof traceValue>> = { day: traceDay, hours: traceLength, rupees: traceSum };
const GRAVEST_FIRST = ['forgery', 'instruction', 'aside'] as const;

function aboutOf(value: Named): Statement['about'] {
  if (value.scale === 'side' || value.scale === 'grade') return value.scale;
  return value.scale === 'day' ? 'date' : isQuality(value) ? 'finding' : 'value';
}

/** A sentence as it speaks of this patient, and where a stretch of that lies in the letter. */
function ownWordsOf({ source, start }: Sentence): { said: Parsed; locate(span: Span): Span } {
  const { text, locate } = sentenceAt(start, source, CLINICAL_SHORTHAND);
  return { said: parse(blankOut(text, payersWordsIn(text))), locate };
}

/** A relative's figure bears out nothing of the patient, nor the patient's of a relative. */
function ofSamePerson(stated: Named, context: Context): Context {
  const { said, values } = context;
  const isRelatives = isOfRelative(said.plain, stated);
  // "The 20 years are his mother's" names her only afterwards.
  if (!values.some((value) => value.isRelatives) || (!isRelatives && NAMES_A_RELATIVE.test(said.plain))) return context;
  return { ...context, values: values.filter((value) => value.isRelatives === isRelatives) };
}

function statementsIn(context: Context, onset: (Span & Traced) | undefined): Statement[] {
  const { plain, values, terms } = context.said;
  const supposed = findAll(SUPPOSES, plain).map(({ start }) => ({
    start,
    end: start + `${plain};`.slice(start).search(BACK_TO_FACT),
  }));
  const isSupposed = (span: Span) => supposed.some((each) => overlaps(each, span));
  const isOfPatient = TELLS_OF_PATIENT.test(plain) || !/\b(?:is|are|requires|needs|causes|carries|means)\b/.test(plain);
  const found: (Partial<Traced> & { span: Span; about: Statement['about'] })[] = [
    ...values.map((value) => ({
      span: value,
      about: aboutOf(value),
      ...(TRACERS[value.scale] ?? traceValue)(value, ofSamePerson(value, context)),
    })),
    ...terms.map((term) => ({
      span: term,
      about: term.sort === 'test' ? ('test' as const) : ('finding' as const),
      ...traceFinding(term, context),
    })),
    ...(onset ? [{ span: onset, about: 'date' as const, ...onset }] : []),
    ...traceClauses(context).map((span) => ({ span, about: 'finding' as const, ...span })),
  ];
  return found.flatMap(({ span, about, result, places = [] }) => {
    const isReading = values.some((value) => value === span && value.measure);
    const isOpposed = result === 'contradicted' || (places.length > 0 && about !== 'date');
    const isMoot = result !== 'borne_out' && !isReading && (isSupposed(span) || (!isOfPatient && !isOpposed));
    return result && !isMoot ? { about, start: span.start, end: span.end, result, places } : [];
  });
}

/** A paper whose words are quoted under its own heading is in the packet, under whatever kind it was filed. */
const isHeaded = (name: string, { places }: Statement, enclosures: Paper[]): boolean =>
  places.some(({ paper }) => {
    const { pages = [], facts = [] } = enclosures[paper] ?? {};
    const titles = [
      ...pages.flatMap((page) => page.split('\n')).flatMap((line) => headingOf(line)?.title ?? []),
      ...factsOn(facts, 'title').map(({ quote }) => quote),
    ];
    const heads = [...pages.map((page) => page.slice(0, HEAD_CHARACTERS)), ...titles.map(titleName)];
    return heads.some((head) => bare(head).includes(bare(name)));
  });

/** Words in quotation marks that a paper has, word for word, need no other tracing. */
function traceQuotations(draft: string, { enclosures }: Letter, { lines }: Packet): Statement[] {
  if (!/["“‘']/.test(draft)) return [];
  const texts = enclosures.flatMap(({ pages = [], facts }, paper) =>
    lines.some(({ place }) => place.paper === paper)
      ? [
          pages.join(' '),
          facts.map(({ quote }) => quote).join(' '),
          facts.flatMap(({ topic, quote }) => (topic === 'passage' ? quote : [])).join(' '),
        ]
      : [],
  );
  const quotations = quotationsFrom(draft, texts);
  const known = quotations.length > 0 ? lines.map((line) => ({ ...line, words: bare(line.place.quote) })) : [];
  return quotations.map(({ start, end }) => {
    const pieces = piecesOf(draft.slice(start, end)).filter(Boolean);
    const whole = known.filter(({ words }) => pieces.some((piece) => words.includes(piece)));
    const parts = known.filter(({ words }) => words.length > 8 && pieces.some((piece) => piece.includes(words)));
    return {
      about: 'quotation',
      start,
      end,
      result: 'borne_out',
      places: whole.length > 0 ? traced('borne_out', whole).places : parts.map(({ place }) => place),
    };
  });
}

/**
 * Cuts a letter into sentences and each into statements, and traces each to its place in this patient's papers for
 * this stay. Give the same `pages` arrays on every call: what is read of them is kept.
 */
export function traceLetter(letter: Letter): Trace {
  const { draft, enclosures, on, meaning } = letter;
  const denialText = letter.denialText ?? '';
  const { whose, stay } = sortPapers(enclosures, draft, letter);
  const packet = packetOf(enclosures, stay, (at) => whose[at] === 'this_stay');
  const withPast = whose.includes('other_stay')
    ? packetOf(enclosures, stay, (at) => whose[at] !== 'other_patient')
    : packet;
  const ofThisStay = enclosures.map((paper, at) => (whose[at] === 'this_stay' ? paper : { kinds: [], facts: [] }));

  const filled = withoutPlaceholders(draft);
  const quotations = traceQuotations(filled, letter, withPast);
  const payers = [
    denialText,
    ...enclosures.flatMap(({ kinds, pages = [] }) => (`${kinds}` === 'denial_letter' ? pages.join('\n') : [])),
  ];
  const own = splitSentences(
    withoutQuotations(
      filled,
      [...quotations, ...quotationsFrom(filled, payers)].filter(
        (each, at, all) => all.findIndex((other) => overlaps(each, other)) === at,
      ),
    ),
  );
  const theirs = splitSentences(denialText);
  const illness = letter.diagnosisGroup ? DIAGNOSIS_GROUPS[letter.diagnosisGroup].name : '';
  const denial = [...payers.flatMap(splitSentences).map(({ source }) => source), illness, ...sumsOf(letter)].map(
    (words) => parse(plainOf(words)),
  );
  const parsed = own.map((sentence) => ({ sentence, ...ownWordsOf(sentence) }));
  const stated = parsed.flatMap(({ said }) => said.values);
  const coverBegan = evidenceOn('cover_start_year', ofThisStay)[0]?.value;

  const ownCase = withoutPayersWords(own, theirs);
  const readings = readValues(ownCase, Number(on.slice(0, 4)));
  const periods = tracePeriods(readings, ofThisStay, on);
  const isWhole = enclosures.every(({ pages, facts, isCitedOnly }) => !isCitedOnly && (pages || facts.length === 0));
  let isListed = false;
  const papers: Statement[] = [];
  const told = parsed.flatMap(({ sentence, said, locate }) => {
    const opensList = OPENS_LIST.test(sentence.text) && !/^\W*enclosed (?:is|are|please)/.test(sentence.text);
    isListed = opensList || (isListed && (IS_ITEM.test(sentence.source) || !TELLS_OF_PATIENT.test(sentence.text)));
    const [named] = withoutPayersWords([sentence], theirs);
    const quoted = quotations.find(({ start, end }) => start >= sentence.start && end <= sentence.end + 1);
    const cited = (named ? tracePapers(named, isListed, enclosures, withPast) : []).map((paper) =>
      quoted &&
      INTRODUCES.test(draft.slice(paper.end, quoted.start)) &&
      isHeaded(draft.slice(paper.start, paper.end), quoted, enclosures)
        ? { ...paper, result: quoted.result, places: quoted.places }
        : paper,
    );
    papers.push(...cited);
    const isOfThePast =
      OF_THE_PAST.test(said.plain) ||
      said.values.some(
        ({ scale, amount }) => scale === 'day' && /^\d/.test(`${amount}`) && `${amount}` < (stay.admission ?? ''),
      );
    const context = {
      ...(isOfThePast ? withPast : packet),
      said,
      denial,
      letter: stated,
      isRequest: ASKS.test(said.plain),
      cited: cited.flatMap(({ kinds = [] }) => kinds),
      periodOf: (value: Span) => periods.find(({ span }) => overlaps(span, locate(value)))?.found,
    };
    const found = statementsIn(context, traceOnset({ ...context, ...withPast }, on, coverBegan));
    const isAnchored = found.length + cited.length > 0;
    const unheardOf = isWhole && !isListed && findUnheardOf(sentence.source, isAnchored, context, meaning);
    if (unheardOf)
      found.push({
        about: 'finding',
        start: unheardOf.start,
        end: unheardOf.end,
        ...traced(unfound(context, unheardOf, [])),
      });
    return found
      .map((statement) => ({ ...statement, ...locate(statement) }))
      .filter((statement) => !cited.some((paper) => overlaps(paper, statement)))
      .filter(
        ({ result, about }) => !isListed || result === 'borne_out' || (result === 'contradicted' && about !== 'date'),
      );
  });
  const opinions = traceOpposed(ownCase, readings, ofThisStay, letter.diagnosisGroup);
  const statements = [...quotations, ...papers, ...told, ...opinions].sort((a, b) => a.start - b.start);

  const voices = own.map((sentence) => ({ ...sentence, voice: addresseeOf(sentence, meaning) }));
  const sentences = splitSentences(draft).map(({ start, end, source }): SentenceTrace => {
    const heard = voices.filter((each) => overlaps(each, { start, end })).map(({ voice }) => voice);
    const voice = GRAVEST_FIRST.find((each) => heard.includes(each)) ?? 'to_payer';
    const isIn = (statement: Statement) =>
      statement.about === 'quotation'
        ? overlaps(statement, { start, end })
        : statement.start >= start && statement.start < end;
    return {
      start,
      end,
      text: source,
      voice,
      statements: statements.filter(isIn).filter(({ result }) => voice === 'to_payer' || result === 'borne_out'),
    };
  });
  return { sentences, whose, admittedOn: stay.admission, written: own };
}
