import { findLabelledNames } from '../privacy/recognisers/labelled-name';
import type { DocumentKind } from '../vocabulary/document-kinds';
import { isAnyOf } from './facts/paper-kinds';

/** These carry the name of the proposer or the account holder, who is often not the patient. */
const OTHER_PEOPLES: DocumentKind[] = ['id_proof', 'policy_copy', 'cancelled_cheque', 'claim_form', 'mlc_fir'];
const HEAD_LENGTH = 2000;
/** What stands before a name on its line, the surest first. Beside a patient's name, the insured may be a relative. */
const LABELS = [
  /(?:\b(?<!by (?:the )?)(?:patient|pt)(?:['’]?s)?[ ._]*(?:name(?: ?[/&] ?\w+)*|(?=[:-]))|name of (?:the )?patient)(?:[ .]*[:|-][ :-]*| )$/i,
  /(?:^|[\d|,;] *|(?<!test|doctor|hospital|company|package|father['’]s|husband['’]s) {2})name[ .]*[:-][ :-]*$/i,
  /(?:\b(?:insured|beneficiary|member|claimant)(?:['’]s)?(?: name)?[ .]*[:-]|bill(?:ed)? to|certify that)[ :-]*$/i,
];
/** With no label, a name is the patient's if it opens its line, and an age and a sex follow it. */
const WITH_AGE =
  /^ *((?:[A-Z][A-Za-z.']* ){1,3}[A-Z][A-Za-z.']*)(?<!Age|AGE|No\.?)[ ,(|-]+(?:[Aa]ged?:? ?)?\d{1,3} ?(?:[Yy][A-Za-z]*)?[ ,/|]+(?:[MF]|[Mm]ale|[Ff]emale)\b/m;
const NAME_HEADING = /^(?:patient(?:['’]s)? name|name of (?:the )?patient)$/i;
const cellsOf = (line = '') => line.trim().split(/ {2,}|\t| ?\| ?/);

const IS_NAME = /^(?!.*\b(?:age|sex|gender|uhid|no|id|date|signature)\b)[a-z][a-z.' ]+$/i;

const hasFigure = (cells: string[] = []) => /\d/.test(cells.join());

/** In a table, the name stands beside its heading, or under it in a row with an age or a number. */
function inTable(head: string): string | undefined {
  const rows = head.split('\n').map(cellsOf);
  return rows
    .flatMap((cells, row) => {
      const at = cells.findIndex((cell) => NAME_HEADING.test(cell));
      const below =
        rows[row + 1]?.length === cells.length && hasFigure(rows[row + 1]) ? rows[row + 1]?.[at] : undefined;
      const beside = hasFigure(cells) || cells.length === 2 ? cells[at + 1] : undefined;
      return at < 0 ? [] : [beside, below];
    })
    .find((cell) => cell && IS_NAME.test(cell));
}

/** The name that a document's head gives its patient, for noticing another patient's paper. Never to be stored. */
export function patientNameIn(pages: string[], kinds: DocumentKind[]): string | null {
  if (isAnyOf(kinds, OTHER_PEOPLES)) return null;
  const head = pages[0]?.slice(0, HEAD_LENGTH) ?? '';
  const names = findLabelledNames(head);
  const before = (start: number) => head.slice(head.lastIndexOf('\n', start) + 1, start);
  const [name] = LABELS.flatMap((label) => names.filter(({ start }) => label.test(before(start))));
  return name ? head.slice(name.start, name.end) : (inTable(head) ?? WITH_AGE.exec(head)?.[1] ?? null);
}
