import { FINAL_STAGES } from '@shared/rules/rule';
import type { Purpose } from '@shared/vocabulary/claim-terms';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import type { Slot } from '../attachments/slots';
import { wordsOn } from '../page/controls';
import type { Detail } from '../page/detail-captions';
import { fieldValue } from '../page/fields';
import { kindsNamed } from '../page/kinds-named';
import type { PageIndex } from '../page/page-index';
import { isShown, spaced, textOf, wordsOf } from '../page/page-text';
import { purposeNamed } from '../page/stage-words';
import type { Source } from './detail-sources';
import type { Layout } from './layout';

const MAX_HEADINGS = 25;
const MAX_HEADING = 120;
const MAX_LABELS = 150;
/** A longer line that names a paper is advice, and no row for it. */
const MAX_ROW_WORDS = 8;
const OPTIONAL = /\boptional\b/i;
const MINOR = 3;
const MENUS = 'nav, aside, footer, [role=navigation], [role=menu], [role=tablist]';
const NOT_NEEDED =
  /\b(?:previous|past|old|earlier|interim|provisional|running|sample|specimen|blank|template|optional|if (?:any|available))\b/i;

/** What the clerk can fill in or press outranks what the page only says. */
const WEIGHT = { chosen: 4, ownField: 3, chiefHeading: 3, hint: 2, mention: 1 };
const FIELDS_OF: Partial<Record<Detail, Clue>> = {
  reply: ['query_reply', WEIGHT.chosen],
  estimate: ['preauth', WEIGHT.ownField],
  discharged: ['claim', WEIGHT.hint],
};
export const FINAL_PAPERS: DocumentKind[] = ['discharge_summary', 'final_bill'];

/** One sign of what a form is for, and its weight. */
export type Clue = [purpose: Purpose | null, weight: number];

type Parts = Pick<Layout, 'slots' | 'senders' | 'sources'>;

export const isFinal = (purpose: Purpose | null) => FINAL_STAGES.some((stage) => stage === purpose);
const rank = ({ tagName }: Element) => Number(/^H(\d)$/.exec(tagName)?.[1] ?? MINOR);

/** The page's own headings, the chief first, then its title. */
export function headingsOf(index: PageIndex): string[] {
  const headings = index
    .elements('headings')
    .slice(0, MAX_HEADINGS)
    .filter((heading) => !heading.closest(MENUS) && !heading.querySelector('a ~ a, ul') && isShown(heading))
    .sort((one, other) => rank(one) - rank(other))
    .map((heading) => textOf(heading));
  return [...headings.filter((text) => text.length <= MAX_HEADING), document.title];
}

/** The first words that name a purpose weigh as the chief heading, unless the form has slots for the final papers. */
function cluesInHeadings(headings: string[], asksForFinal: boolean): Clue[] {
  const named = [...headings, spaced(location.pathname + location.hash)].map(purposeNamed);
  const chief = asksForFinal ? named[0] : named.find(Boolean);
  return [...new Set(named)].map((purpose) => [purpose, purpose === chief ? WEIGHT.chiefHeading : WEIGHT.mention]);
}

/** The place for a claim's own papers is never optional. */
const takesAnyPaper = ({ kinds, pickers, row }: Slot) =>
  kinds.length === 0 && (pickers.length > 0 || !OPTIONAL.test(textOf(row)));

/** Beside other papers, "if any" may be said of those. */
const isNotNeeded = (line: string) => kindsNamed(line).length === 1 && NOT_NEEDED.test(line);

export function cluesOn(index: PageIndex, headings: string[], { slots, senders, sources }: Parts): Clue[] {
  const asked = slots.flatMap(({ kinds, label }) => (NOT_NEEDED.test(label) ? [] : kinds));
  const finalSlots = FINAL_PAPERS.filter((kind) => asked.includes(kind));
  const lines = [
    ...index.texts('documentLabels').slice(0, MAX_LABELS).map(wordsOf),
    ...slots.flatMap(({ pickers }) =>
      pickers.flatMap((picker) => [...picker.children].map((one) => one.textContent ?? '')),
    ),
  ].filter((line) => !isNotNeeded(line));
  const offered = lines.flatMap(kindsNamed);
  const inRows = lines.filter((line) => line.split(' ').length <= MAX_ROW_WORDS).flatMap(kindsNamed);
  const bySenders = new Set(senders.map((sender) => purposeNamed(wordsOn(sender))));
  const details = new Set(sources.filter(({ from }) => typeof from !== 'string').map(({ detail }) => detail));
  const hasNoPlace =
    slots.length > 0 &&
    !slots.some(takesAnyPaper) &&
    !FINAL_PAPERS.some((kind) => asked.includes(kind) || inRows.includes(kind));
  const clues: (Clue | false | undefined)[] = [
    ...cluesInHeadings(headings, finalSlots.length > 0),
    ...finalSlots.map((): Clue => ['claim', WEIGHT.ownField]),
    ...[...bySenders].map((purpose): Clue => [purpose, bySenders.size === 1 ? WEIGHT.chosen : WEIGHT.mention]),
    ...[...details].map((detail) => FIELDS_OF[detail]),
    hasNoPlace && isFinal(headings.map(purposeNamed).find(Boolean) ?? null) && ['other', WEIGHT.ownField],
    finalSlots.length === 0 && asked.includes('preauth_form') && ['preauth', WEIGHT.hint],
    finalSlots.length === 0 && FINAL_PAPERS.every((kind) => offered.includes(kind)) && ['claim', WEIGHT.hint],
  ];
  return clues.filter((clue) => Array.isArray(clue));
}

/** "Request type: Enhancement". A choice can change with no change to the page, so it is read afresh. */
export const cluesInChoices = (sources: Source[]): Clue[] =>
  sources
    .filter(({ detail }) => detail === 'claimType')
    .map(({ from }) =>
      typeof from === 'string' ? [purposeNamed(from), WEIGHT.mention] : [purposeNamed(fieldValue(from)), WEIGHT.chosen],
    );

export interface Weighed {
  purpose: Purpose;
  /** Whether it is plain that this is, or is not, the final packet. */
  isSure: boolean;
}

/** `holdsFinalPaper`: a discharge summary or a final bill has been attached. */
export function weigh(clues: Clue[], holdsFinalPaper = false): Weighed {
  const weightOf = (fits: (purpose: Purpose | null) => boolean) =>
    clues.reduce((sum, [purpose, weight]) => sum + (purpose && fits(purpose) ? weight : 0), 0);
  const [[rival, against] = ['other', 0] as const] = clues
    .flatMap(([purpose]) =>
      purpose && !isFinal(purpose) ? [[purpose, weightOf((one) => one === purpose)] as const] : [],
    )
    .sort((one, other) => other[1] - one[1]);
  const final = weightOf(isFinal);
  if (final > against && final >= WEIGHT.hint) {
    const isSure = final >= WEIGHT.chiefHeading && (against < WEIGHT.chiefHeading || final >= 3 * against);
    return { purpose: weightOf((one) => one === 'discharge') > WEIGHT.mention ? 'discharge' : 'claim', isSure };
  }
  if (against < WEIGHT.hint)
    return holdsFinalPaper ? { purpose: 'claim', isSure: false } : { purpose: rival, isSure: true };
  return { purpose: rival, isSure: against > final + (holdsFinalPaper ? WEIGHT.hint : 0) };
}
