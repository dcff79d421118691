import { findLabel } from '../../vocabulary/find-label';
import { type Entry, looseWords, RANKS, type Statement } from '../entries/entry';
import { toEntries } from '../entries/to-entries';
import { isNumbered } from '../entries/values';
import { marksLetter } from '../fields/events';
import { isLetterReference } from '../fields/numbers';
import { numberOf } from '../interpret/split-claims';
import type { Line } from '../print/line';
import { authorisationsIn, instalmentsIn } from './authorisations';
import type { Part } from './parts';
import { partBoxes } from './text-boxes';

/** What a part says as a whole, where cutting its lines at labels would break it. */
function statementsOf(part: Part): Statement[] | null {
  const [first] = part.blocks;
  if (part.kind === 'terms') return [];
  if (part.kind === 'questions')
    return part.items.map(({ number, text }, at) => ({
      field: 'question',
      label: number || String(at + 1),
      text,
      rank: 0,
    }));
  return first?.table ? (instalmentsIn(first.table) ?? authorisationsIn(first.table)) : null;
}

/** Loose words under a heading such as "Why we cannot pay" stand under a label for the reason. */
const asGround = (entry: Entry): Entry =>
  entry.field === null && !findLabel(entry.text)
    ? { ...entry, field: 'reason', label: 'reason', rank: isNumbered(entry.text) ? 0 : 0.5 }
    : entry;

/** A letter's table of earlier steps, or of papers received, gives its status only if nothing else does. */
function withHistoryLast(entries: Entry[]): Entry[] {
  const steps = entries.filter(({ field, column }) => column && field === 'status');
  const isOfClaims = entries.some(
    ({ field, column }) => column && (field === 'claimNumber' || field === 'patientName'),
  );
  if (steps.length < 2 || isOfClaims || !entries.some(marksLetter)) return entries;
  const others = entries.filter(({ field, column }) => !column || !(field === 'status' || field === 'date'));
  return [...others, ...steps.reverse().map((step) => ({ ...step, rank: RANKS.shape }))];
}

/** The neutral form of one letter. Its standard terms are left out, and its running heads only name the payer. */
export function letterEntries(parts: Part[], edges: Line[]): Entry[] {
  const runs: Entry[][] = [];
  let pending: Part[] = [];
  const flush = () => {
    runs.push(toEntries(partBoxes(pending)));
    pending = [];
  };
  for (const part of parts) {
    const statements = statementsOf(part);
    if (statements?.length === 0) continue;
    if (statements || part.kind === 'grounds') flush();
    if (statements) runs.push(statements.map((statement) => ({ ...statement, zone: 'body', depth: 1 })));
    else if (part.kind === 'grounds') runs.push(toEntries(partBoxes([part])).map(asGround));
    else pending.push(part);
  }
  flush();
  const entries = withHistoryLast(runs.flat());
  const hasNumber = entries.some((entry) => entry.rank < RANKS.vague && numberOf(entry));
  const namesLetter = (entry: Entry) => hasNumber && numberOf(entry) && isLetterReference(entry);
  const margins = [...parts.flatMap(({ kind, blocks }) => (kind === 'terms' ? blocks : [])), ...edges];
  return [
    ...entries.map((entry): Entry => (namesLetter(entry) ? { ...entry, field: 'other' } : entry)),
    ...margins.map(({ text }): Entry => ({ ...looseWords(text), zone: 'menu', depth: -1 })),
  ];
}
