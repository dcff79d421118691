import { hasDigit } from '../../text/phrases';
import { findLabel, findLabels, guessLabel, MAX_LABEL_LENGTH } from '../../vocabulary/find-label';
import { type Box, leaf } from '../box';
import { type Entry, looseWords, RANKS, type Statement } from './entry';
import type { Column } from './headings';
import { lineStatements } from './line-statements';
import { cutOnLine, namedCut } from './named-cuts';
import { nameStayEnds } from './stay-ends';
import { cellStatements, tableEntries } from './table-entries';
import { flatTable, placedTable, sidewaysTable, tableAt } from './tables';
import { afterColon, endOfValue, isBlank, isValueOf, MARKER, SUM_FIELDS } from './values';

/** One run of words and how far it stands from the one before, or the entries of a whole table. */
type Piece = { box: Box; depth: number; entries?: Entry[] };

const FILLER = /^(?:[:=\s.*|]+-?|₹|rs\.?|inr)$/i;
const SEPARATOR = /\s*[|•·›»\t]\s*/;
/** A heading such as "Reasons for denial" stands over at most this many lines. */
const MAX_REASON_LINES = 8;

const floatsOn = ({ rect: label }: Box, { rect: value }: Box) =>
  label && value && label.top <= value.top + 1 && label.left < value.right && value.left < label.right;

/** A tile shows its figure above its label, and a floating label follows its input. */
function labelFirst(children: Box[]): Box[] {
  const [value, label] = children;
  if (children.length !== 2 || !value || !label || findLabel(value.text)) return children;
  const field = findLabel(label.text)?.field;
  if (field && (label.element?.localName === 'label' || floatsOn(label, value))) return [label, value];
  const badge =
    /^(?:approved|settled|paid|authori[sz]ed|admitted|discharged)$/i.test(label.text) &&
    !/₹|^rs|,|^-+$/i.test(value.text);
  return field &&
    !badge &&
    value.text.length < MAX_LABEL_LENGTH &&
    (isValueOf(field, value.text) || /^-+$/.test(value.text))
    ? [label, value]
    : children;
}

function flatten(box: Box, level: number, gap: number, pieces: Piece[]): void {
  if (box.children.length === 0) {
    const parts = box.typed ? [box.text] : box.text.split(SEPARATOR);
    for (const [at, text] of parts.entries())
      pieces.push({ box: parts.length > 1 ? { ...box, text } : box, depth: at === 0 ? gap : level });
    return;
  }
  const whole = placedTable(box) ?? sidewaysTable(box) ?? flatTable(box);
  const children = whole ? box.children : labelFirst(nameStayEnds(box.children));
  for (let at = 0; at < children.length; ) {
    const depth = at === 0 ? gap : level;
    const found = whole ? { table: whole, next: children.length } : tableAt(children, at);
    if (found) pieces.push({ box, depth, entries: tableEntries(found.table, level + 1, toEntries) });
    else flatten(children[at] ?? leaf(''), level + 1, depth, pieces);
    at = found?.next ?? at + 1;
  }
}

const opensWithLabel = (text: string) => findLabel(text.split(':')[0] ?? '') !== null;

/** Outside a table, words with a slash or dash in them are a label only if every part is one. */
function labelsOf({ text, zone, link }: Box): Column {
  const labels = zone === 'brand' || zone === 'menu' || link !== undefined ? [] : findLabels(text);
  // "Claims" is the title of a list, and no label of its first number.
  const isTitle = labels[0]?.field === 'claimNumber' && /^\w+s$/i.test(text);
  return labels.every(Boolean) && !isTitle ? labels : [];
}

/** On a page, words that are no known label may still be one, where a number, a sum or a date bears the guess out. */
function guessedLabels({ text, zone, element }: Box, value?: Box): Column {
  const field = element && zone === 'body' && value && hasDigit(value.text) ? guessLabel(text) : null;
  const isBorneOut = field && value && (endOfValue(field, value.text) ?? 0) * 2 > value.text.length;
  const isValue = () => isValueOf('status', text) || isValueOf('diagnosis', text);
  return isBorneOut && !isValue() ? [{ field, rank: RANKS.sentence, key: `guessed${field}` }] : [];
}

/** A button or an icon after a label is its value, where its caption is such a value: "Status" and a chip to click. */
function withCaption(piece: Piece | undefined, label: Box): Piece | undefined {
  const field = piece?.box.hint && !piece.box.text ? findLabel(label.text)?.field : undefined;
  const text = piece?.box.hint ?? '';
  return piece && field && isValueOf(field, text) ? { ...piece, box: { ...piece.box, text } } : piece;
}

/** Whether the words after a label are its value, and not the next label after a value left blank. */
function belongsTo(labelText: string, value: Box, afterBlank: boolean): boolean {
  const [label, second] = findLabels(labelText);
  if (!label || second !== undefined) return !opensWithLabel(value.text);
  const text = afterColon(value.text);
  // "Settlement note" is a title where a claim's number follows it.
  const [first, more] = label.field === 'reason' ? lineStatements(text) : [];
  if (first?.field === 'claimNumber' && !more) return false;
  if (label.field === 'reason' && !findLabel(text)) return !afterBlank && value.zone !== 'heading';
  // "Reason for rejection", under a heading "Decision", holds a status word and is no status.
  if ((text.includes(':') && opensWithLabel(text)) || findLabel(text)?.field === 'reason') return false;
  if (isValueOf(label.field, text)) return true;
  if (/^dear\b/i.test(text) || afterBlank || value.zone === 'heading' || findLabel(text) || label.field === 'item')
    return false;
  return (
    (endOfValue(label.field, text) === null &&
      (label.field !== 'other' || lineStatements(text).every(({ field }) => !field))) ||
    isBlank(text)
  );
}

/** A label's value, and whatever its cell says after that. */
function valueStatements(column: Column, value: Box): Statement[] {
  const text = afterColon(value.text);
  const statements = cellStatements(column, { ...value, text });
  const field = statements.length === 1 && !value.typed && statements[0]?.field;
  const rest = field ? text.slice(endOfValue(field, text) || text.length) : '';
  return /\p{L}{3}/u.test(rest) ? [...statements, ...lineStatements(rest)] : statements;
}

/** Words with no label beside them: a cut on a line of its own, or else whatever the line labels itself. */
function ownStatements(text: string): Statement[] {
  const statements = lineStatements(text);
  const isSummed = statements.some(
    ({ field, rank }) => rank < RANKS.sentence && (field === 'tax' || field === 'deducted'),
  );
  const cut = !isSummed && cutOnLine(text);
  return cut ? [cut] : statements;
}

/** The further lines of a list of reasons, whose first stands at `depth` under `label`. */
function furtherReasons(following: Piece[], label: Box, depth: number): Box[] {
  const isInList = (piece: Piece) =>
    piece.depth > depth ||
    (label.element?.localName === 'legend' && piece.depth === depth) ||
    MARKER.test(piece.box.text);
  const isPlain = ({ box, entries }: Piece) =>
    !entries && !box.typed && box.zone === 'body' && !opensWithLabel(box.text);
  const end = following.findIndex((piece) => !isInList(piece) || !isPlain(piece));
  return following.slice(0, end < 0 ? undefined : end).map(({ box }) => box);
}

const isFiller = (piece?: Piece) => piece && !piece.entries && (!piece.box.text || FILLER.test(piece.box.text));

/** What the words at `pieces[at]` state, each with its box, and the last piece that they take. */
function readWords(pieces: Piece[], at: number): { said: [Statement[], Box][]; last: number } {
  const { box, depth } = pieces[at] as Piece;
  const captioned = withCaption(pieces[at + 1], box);
  if (captioned) pieces[at + 1] = captioned;
  let next = at + 1;
  while (isFiller(pieces[next])) next++;
  const value = pieces[next]?.entries ? undefined : pieces[next]?.box;
  const known = labelsOf(box);
  const mayBeCut = known.every((label) => label?.bySense && !['tax', 'discount'].includes(label.field));
  const cut = mayBeCut && value && !value.typed && namedCut(box.text, value.text);
  if (cut) return { said: [[[cut], box]], last: next };

  const column = known.length > 0 ? known : guessedLabels(box, value);
  if (column.length === 0) return { said: [[ownStatements(box.text), box]], last: at };

  // "Approved" is also a badge, and the number after a badge is the next claim's.
  const isBadge =
    SUM_FIELDS.includes(column[0]?.field ?? null) &&
    isValueOf('status', box.text) &&
    (pieces[next]?.depth ?? 0) < depth;
  const afterBlank = pieces.slice(at + 1, next).some((piece) => !piece.box.text);
  if (!value || isBadge || (known.length > 0 && !belongsTo(box.text, value, afterBlank)))
    return { said: [[[looseWords(box.text)], box]], last: at };

  const statements = valueStatements(column, value);
  const [first] = statements;
  if (first?.field !== 'reason') return { said: [[statements, value]], last: next };
  const valueDepth = Math.min(...pieces.slice(at + 1, next + 1).map((piece) => piece.depth));
  const lines = furtherReasons(pieces.slice(next + 1, next + MAX_REASON_LINES), box, valueDepth);
  const more = lines.map((line): [Statement[], Box] => [[{ ...first, text: line.text }], line]);
  return { said: [[statements, value], ...more], last: next + lines.length };
}

/** The neutral form of a page or letter: its tables, labelled values and loose words as one list. */
export function toEntries(root: Box, level = 0): Entry[] {
  const pieces: Piece[] = [];
  flatten(root, level, level, pieces);
  const entries: Entry[] = [];
  let gap = level;
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at] as Piece;
    gap = Math.min(gap, piece.depth);
    if (piece.entries?.[0]) piece.entries[0].depth = gap;
    for (const entry of piece.entries ?? []) entries.push(entry);
    if (piece.entries || piece.box.typed || isFiller(piece)) continue;
    const { said, last } = readWords(pieces, at);
    for (const [statements, { zone, element, link }] of said) {
      for (const statement of statements) {
        entries.push({ ...statement, zone, element, link: link !== undefined, depth: gap });
        gap = Number.POSITIVE_INFINITY;
      }
    }
    at = last;
  }
  return entries;
}
