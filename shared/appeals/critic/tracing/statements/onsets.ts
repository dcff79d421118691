import { addDays, HOURS_A_DAY } from '../../../../text/dates';
import { phrases } from '../../../../text/phrases';
import { before, findAll, type Span } from '../../../../text/spans';
import { clauseAround } from '../words/parse';
import { sharedTerms } from '../words/terms';
import type { Context } from './context';
import { type Mention, mentionsOf } from './mentions';
import { type Traced, traced } from './statement';

const FIRST_FOUND = phrases(
  '(?:first|newly|only) (?:\\w+ )?(?:diagnosed|detected|found)|(?:diagnosed|detected|found) (?:first|only|after)|for the first time',
  '(?<never>no (?:\\w+ )?history of|never (?:\\w+ ){0,2}(?:had|diagnosed|treated|suffered)|not (?:a )?known)',
);
const AFTER_COVER = phrases('(?:after|before|prior to) ~ (?:policy|cover|inception)');
/** A line that quotes an entry in order to put it right. */
const CORRECTS = phrases(
  'incorrect*|wrong*|error|erroneous*|mistake*|inadvertent*|alleg*|mother|father|brother|sister|family',
);
/** An illness is suspected for some weeks before it is diagnosed. */
const WORK_UP_DAYS = 31;
const HAS_LASTED = /\b(?:since|for|x|of|from) (?:the )?(?:last |past |about |over |nearly )?$|\($/;

/** The latest day on which a line says that the illness was already known. */
function knownBy({ cell, term, line }: Mention, today: string): string | undefined {
  const { start } = clauseAround(cell.plain, term);
  const value = cell.values.find((each) => each.start >= start && (each.scale === 'day' || each.scale === 'hours'));
  if (!value || CORRECTS.test(cell.plain)) return undefined;
  const lead = cell.plain.slice(start, value.start);
  const isOwn =
    sharedTerms([term], value.names).length > 0 ||
    !cell.terms.some(
      (other) =>
        other.sort === 'finding' &&
        other.start > term.start &&
        other.end < value.start &&
        !/\band $/.test(before(cell.plain, other)),
    );
  if (!isOwn) return undefined;
  if (value.scale === 'day') {
    const isOnset = /since|diagnosed|detected|known/.test(lead) && !`${value.amount}`.startsWith('?');
    return isOnset ? `${value.amount}`.replace('-??-', '-12-').replace('??', '28') : undefined;
  }
  const from = line.day && !line.day.includes('?') ? line.day : today;
  const isLength = HAS_LASTED.test(lead) || cell.plain.startsWith(' ago', value.end) || value.start === term.end + 1;
  return isLength ? addDays(from, Math.ceil((value.slack - Number(value.amount)) / HOURS_A_DAY)) : undefined;
}

const writtenOn = ({ line: { day }, cell }: Mention) =>
  day?.includes('?') || CORRECTS.test(cell.plain) ? undefined : day;

/** A letter that dates the first diagnosis of an illness later than a record which already knew of it. */
export function traceOnset(
  { said, lines, denial, stay }: Context,
  on: string,
  coverBegan?: number,
): (Span & Traced) | undefined {
  const [claim] = findAll(FIRST_FOUND, said.plain);
  if (!claim) return undefined;
  const today = stay.admission ?? on;
  const stated = said.values.find(
    ({ scale, start, amount }) => scale === 'day' && start > claim.start && !`${amount}`.startsWith('?'),
  );
  const isOfThisStay = claim.groups.never || /\b(?:this|present) (?:admission|stay|hospitali)/.test(said.plain);
  const fromCover = AFTER_COVER.test(said.plain)
    ? coverBegan && `${coverBegan}-01-01`
    : isOfThisStay && addDays(today, -WORK_UP_DAYS);
  const claimed =
    (claim.groups.never && AFTER_COVER.test(said.plain) && coverBegan) || !stated
      ? fromCover
      : `${stated.amount}`.replaceAll('??', '01');
  if (!claimed) return undefined;

  const findings = said.terms.filter(({ sort }) => sort === 'finding');
  const clause = clauseAround(said.plain, claim);
  const own = findings.filter(({ start }) =>
    claim.groups.never ? start > claim.start : start >= clause.start && start < clause.end,
  );
  // "It was first diagnosed" speaks of the illness just named, or else of the one that the payer alleges.
  const [illnesses = []] = [
    own,
    findings.filter(({ end }) => end < claim.start).slice(-1),
    claim.groups.never ? [] : denial.flatMap(({ terms }) => terms.filter(({ sort }) => sort === 'finding')),
  ].filter(({ length }) => length > 0);
  const earlier = illnesses
    .flatMap((illness) => mentionsOf(illness, lines))
    .filter(
      (mention) =>
        mention.stance === 'affirmed' &&
        (knownBy(mention, today) ?? writtenOn(mention) ?? claimed) < addDays(claimed, -WORK_UP_DAYS),
    );
  // A doctor's correction of that very entry answers it.
  const isCorrected = illnesses.some((illness) =>
    mentionsOf(illness, lines).some(({ cell }) =>
      /incorrect|wrong|error|erroneous|mistake|inadvertent/.test(cell.plain),
    ),
  );
  return earlier.length > 0 && !isCorrected
    ? { start: claim.start, end: claim.end, ...traced('contradicted', earlier) }
    : undefined;
}
