import { isAnyOf } from '../../../../documents/facts/paper-kinds';
import { NOT, stanceOn } from '../../../../text/negation';
import { endingIn, phrases, startingWith } from '../../../../text/phrases';
import { after, before } from '../../../../text/spans';
import type { DocumentKind } from '../../../../vocabulary/document-kinds';
import type { Source } from '../papers/packet';
import type { Place } from '../papers/paper';
import { SIGNS } from '../words/clinical-words';
import { clauseAround, type Parsed } from '../words/parse';
import { isRare } from '../words/rarity';
import { findTerms, isClinical, isCondition, keyOf, sharedTerms, type Term } from '../words/terms';
import { OF_ANOTHER_TIME } from './clauses';
import { type Context, recordsOf, unfound, weighRivals } from './context';
import { clauseOf, isDenial, isLasting, isOnlyPlanned, type Mention, mentionsOf, NEVER_HAD } from './mentions';
import { against, type Traced, traced } from './statement';

const SCAN = keyOf('scan');
const CULTURE = findTerms('culture');
const SHOWN_BY = new Map(
  Object.entries(SIGNS).map(([finding, [measure, ...range]]) => [keyOf(finding), { measure: keyOf(measure), range }]),
);
/** These report what was looked for. A chart's "no recovery" is true of one minute only. */
const REPORTS: DocumentKind[] = ['imaging_report', 'xray_report', 'lab_report', 'operative_notes'];
/** "Clot-dissolving" and "shock like" do not say that there was one. */
const IN_A_COMPOUND = /^(?:-(?!guided|positive|proven)[a-z]| like)/;
const ALL_NEGATIVE = /^(?:(?:,| and| or)(?: \w+){1,3}){1,4} were (?:all |both )?(?:negative|absent|ruled out|excluded)/;
const PLAINLY_DENIED = endingIn(
  '(?:no|without|never (?:had|needed|required|developed)|did not (?:have|need|require|develop))(?: (?:any|evidence of|signs? of))?',
);
/** Beside any of these, a thing may be named without being claimed. */
export const TURNS = phrases(
  NOT,
  'say|says|said|conclud*|assum*|against|instead|rather|exclud*|rul(?:e|ed|es|ing) out|spar(?:ed|ing)|avert*|prevent*|avoid*|free|absen*|negative|verge|before|question|suspect*|alleg*|doubt*|unlike|bearing|normal|clear',
);
const IS_SHOWN = endingIn('(?:show(?:s|ed)|confirm(?:s|ed)|reveal(?:s|ed))(?: an?)?(?: \\w+)?');
const IN_A_SPECIMEN = endingIn('(?:in|from|and)(?: both)?(?: (?:the|his|her))?');
export const OF_THE_PAST = phrases(
  'past|previous*|earlier|prior|before|ago|old|childhood|once|last year|pre-?policy|first (?:diagnosed|detected)|in \\d{4}|at \\d\\d?(?![:.]\\d| ?[ap]\\.?m)',
);
/** A letter also uses these in their everyday sense, so it says nothing that a paper lacks them. */
const EVERYDAY = phrases(
  '^(?:mass|confus*|deficit|weak*|unstable|instability|obstruct*|block*|narrow*|invasive|trauma*|accident*|collaps*|broke*|swelling|letharg*|retention|compress*|shocked|bypass*|replac*|ruptured|blood loss|tear|endoscopic|burst|fixation|plat*)$',
);
const NAMES_A_PAPER = startingWith(
  '(?:\\w+ )?(?:charts?|records?|reports?|notes?|logs?|charges?|bills?|invoices?|exclusions?|clause|waiting|cover|cap|limit|package|rates?)',
);

/** The word that narrows a finding: the "gum" of "gum bleeding" and of "bleeding from the gums". */
const qualifiersOf = (term: Term, { plain, terms }: Parsed) =>
  terms.filter(
    (other) =>
      (other.end + 1 === term.start && plain[other.end] === ' ') ||
      (other.start > term.end && /^ (?:of|from|in) (?:the )?$/.test(plain.slice(term.end, other.start))),
  );

/** A reading that shows the finding, an abbreviation either way round, or the words of its name set apart. */
function shownOtherwise(stated: Term, { values, lines, said }: Context): { place: Place }[] {
  const { measure, range: [least = 0, most = 0] = [] } = SHOWN_BY.get(stated.key) ?? {};
  const readings = values.filter((value) => {
    const amount = Number.parseFloat(`${value.amount}`);
    return measure && value.measure?.key === measure && !value.isLimit && amount >= least && amount <= most;
  });
  const words = said.plain.slice(0, stated.end).split(/[^a-z]+/);
  const initials = [3, 4].map((length) =>
    words
      .slice(-length)
      .map((word) => word[0])
      .join(''),
  );
  const name = said.plain.slice(stated.start, stated.end);
  const parts = name.includes(' ') ? name.split(' ').flatMap(findTerms) : [];
  // "Pus grew E. coli" tells of a pus culture.
  const hasParts = ({ terms, cells }: Source) =>
    parts.length > 1 &&
    sharedTerms(parts, cells.some(({ plain }) => plain.includes(' grew ')) ? [...terms, ...CULTURE] : terms).length ===
      parts.length;
  // An operation's name is often spread over the diagnosis and the procedure.
  const isSpread =
    stated.sort === 'procedure' && parts.length > 1 && parts.every((part) => mentionsOf(part, lines).length > 0);
  const spellsIt = ({ terms }: Source) =>
    name.length === 2 &&
    terms.some((term, at) => isClinical(term) && term.key[0] === name[0] && terms[at + 1]?.key[0] === name[1]);
  return [
    ...readings,
    ...lines.filter(
      (line) => hasParts(line) || spellsIt(line) || (isSpread && sharedTerms(parts, line.terms).length > 0),
    ),
    ...lines.filter(({ terms }) => terms.some(({ key }) => key.length > 2 && initials.includes(key))),
  ];
}

function traceAffirmed(stated: Term, mentions: Mention[], context: Context): Traced | undefined {
  const { said, denial } = context;
  const clause = clauseOf(said, stated).words;
  // What a paper denies of this illness is not borne out by an older one.
  const isOlder = ({ cell, line }: Mention) =>
    OF_THE_PAST.test(`${line.heading} ${cell.plain}`) && !OF_THE_PAST.test(said.plain) && mentions.some(isDenial);
  const affirmed = mentions.filter((mention) => mention.stance === 'affirmed' && !isOlder(mention));
  const qualifiers = qualifiersOf(stated, said);
  // "No pleural effusion" denies this effusion; "no melaena" does not deny all bleeding.
  const denied = mentions.filter((mention) => {
    const own = qualifiersOf(mention.term, mention.cell).filter(({ sort }) => sort === 'body');
    const isOther =
      own.length > 0 && qualifiers.some(({ sort }) => sort === 'body') && sharedTerms(own, qualifiers).length === 0;
    return isDenial(mention) && mention.term.key === stated.key && !isOther;
  });
  const exactly = denied.filter(({ term, cell }) => sharedTerms(qualifiers, qualifiersOf(term, cell)).some(isClinical));
  const isNarrowed = exactly.length > 0 && !affirmed.some(({ line }) => sharedTerms(qualifiers, line.terms).length > 0);
  const isOnlyAKind =
    denied.length > 0 &&
    stated.sort === 'finding' &&
    affirmed.every(({ term, line }) => term.key !== stated.key && line.sort === 'bill');
  if (affirmed.length > 0 && !isNarrowed && !isOnlyAKind) return traced('borne_out', affirmed);
  const shown = shownOtherwise(stated, context);
  if (shown.length > 0 && denied.length === 0) return traced('borne_out', shown);

  // To name what the payer alleges is not to claim it.
  const isAlleged =
    !IS_SHOWN.test(before(said.plain, stated)) &&
    denial.some(({ plain, terms }) =>
      terms.some((term) => term.keys.includes(stated.key) && stanceOn(plain, term) === 'affirmed'),
    );
  const hasOwnRecord = context.read.some((kinds) => kinds.some((kind) => recordsOf(stated).includes(kind)));
  if (
    isAlleged ||
    TURNS.test(denied.length > 0 ? clause : before(said.plain, stated).slice(-clause.length / 2)) ||
    (hasOwnRecord && denied.length === 0)
  )
    return undefined;
  const lasting = (isNarrowed ? exactly : denied).filter(isLasting);
  if (shown.length > 0 && lasting.length === 0) return traced('borne_out', shown);
  if (lasting.length > 0 && !weighRivals(lasting, [], context).mayBeUnread) return against(lasting);
  return EVERYDAY.test(said.plain.slice(stated.start, stated.end))
    ? undefined
    : traced(unfound(context, stated, [stated]));
}

function traceDenied(stated: Term, mentions: Mention[], { said }: Context): Traced | undefined {
  const affirmed = mentions.filter(
    ({ stance, line }) => stance === 'affirmed' && line.sort === 'record' && !line.isTitle,
  );
  const { end } = clauseAround(said.plain, stated);
  const isOfAllTime =
    !OF_ANOTHER_TIME.test(said.plain) && !said.values.some(({ scale }) => scale === 'day' || scale === 'hours');
  const isPlain =
    PLAINLY_DENIED.test(before(said.plain, stated)) &&
    isOfAllTime &&
    !said.terms.some((term) => (term.start > stated.start && term.start < end) || term.sort === 'test');
  // Only as broad a denial answers a paper that affirms it.
  const isAsBroad = (mention: Mention) =>
    mention.term.key === stated.key && isLasting(mention) && qualifiersOf(mention.term, mention.cell).length === 0;
  const denied = mentions.filter(
    (mention) => isDenial(mention) && (!isPlain || affirmed.length === 0 || isAsBroad(mention)),
  );
  if (denied.length > 0) return traced('borne_out', denied);

  if (affirmed.length === 0) return undefined;
  const isNever = isOfAllTime && said.plain.slice(0, stated.start).endsWith('never ');
  return isPlain ? against(affirmed) : isNever ? traced('not_found', affirmed) : undefined;
}

/** Words that no list knows are contradicted when a paper denies that very phrase, and no line affirms it. */
function traceRuledOut(stated: Term, { said, lines }: Context): Traced | undefined {
  const clause = clauseOf(said, stated);
  const mentions = mentionsOf(stated, lines);
  const denials = mentions.filter((mention) => {
    const phrase = clauseOf(mention.cell, mention.term).terms;
    const isAllIn = (terms: Term[]) => sharedTerms(phrase, terms).length === phrase.length;
    return (
      mention.stance === 'denied' &&
      phrase[0] === mention.term &&
      (phrase.length > 1 || (isRare(stated.key) && isAnyOf(mention.line.kinds, REPORTS))) &&
      isAllIn(clause.terms.slice(clause.terms.indexOf(stated)).slice(0, phrase.length)) &&
      isLasting(mention) &&
      !mentions.some(({ stance, cell, term }) => stance === 'affirmed' && isAllIn(clauseOf(cell, term).terms))
    );
  });
  return denials.length > 0 && !TURNS.test(clause.words) && !said.values.some(({ amount }) => amount === 'negative')
    ? against(denials)
    : undefined;
}

/** "E. coli grew in her urine and her blood" claims a result for the culture of each. */
function traceSpecimen(stated: Term, { said, values }: Context): Traced | undefined {
  const isGrowth = said.values.some(({ amount }) => amount === 'positive');
  if (!isGrowth || TURNS.test(said.plain) || !IN_A_SPECIMEN.test(before(said.plain, stated))) return undefined;
  const [culture] = findTerms(`${said.plain.slice(stated.start, stated.end)} culture`);
  const results = values.filter(({ scale, names }) => scale === 'outcome' && names[0]?.key === culture?.key);
  const isSterile =
    culture?.sort === 'test' && results.length > 0 && results.every(({ amount }) => amount === 'negative');
  return isSterile && !said.terms.some(({ start }) => start === stated.end + 1) ? against(results) : undefined;
}

/** The lines of those imaging reports that do not say which scan they are of. */
export function scansUnnamed(lines: Source[]): Source[] {
  const reports = lines.filter(({ kinds }) => kinds.includes('imaging_report'));
  const named = reports.filter(({ terms }) => terms.some(({ sort, key }) => sort === 'test' && key !== SCAN));
  const papers = new Set(named.map(({ place }) => place.paper));
  return reports.filter(({ place }) => !papers.has(place.paper));
}

/** Where a symptom, a diagnosis, a treatment or a test stands, with the stance that the letter takes on it. */
export function traceFinding(stated: Term, context: Context): Traced | undefined {
  const { said, lines } = context;
  const stance =
    NEVER_HAD.test(before(said.plain, stated)) || ALL_NEGATIVE.test(after(said.plain, stated))
      ? 'denied'
      : stanceOn(said.plain, stated);
  if (stance === 'supposed' || stance === 'unsure' || NAMES_A_PAPER.test(after(said.plain, stated))) return undefined;
  if (IN_A_COMPOUND.test(after(said.plain, stated))) return undefined;
  // What the letter says was only planned needs only to be named.
  const named = isOnlyPlanned(said, stated) ? mentionsOf(stated, lines) : [];
  if (named.length > 0) return stated.sort === 'word' ? undefined : traced('borne_out', named);
  if (stated.sort === 'word')
    return stance === 'affirmed' ? (traceSpecimen(stated, context) ?? traceRuledOut(stated, context)) : undefined;
  if (stated.sort === 'test') {
    const mentions = mentionsOf(stated, lines);
    const done = mentions.filter(({ cell, term }) => stance === 'denied' || !isOnlyPlanned(cell, term));
    if (done.length > 0) return traced('borne_out', done);
    // A scan's report may call it by a name that no list has.
    const unnamed = stated.keys.includes(SCAN) ? scansUnnamed(lines) : [];
    if (unnamed.length > 0) return traced('borne_out', unnamed.slice(0, 1));
    return stance === 'affirmed' ? traceAffirmed(stated, [], context) : undefined;
  }
  if (!isCondition(stated)) return undefined;
  return (stance === 'denied' ? traceDenied : traceAffirmed)(stated, mentionsOf(stated, lines), context);
}
