import { distance } from 'fastest-levenshtein';
import { firstMet } from '../../text/phrases';
import { idsMatching, idsOf } from '../../vocabulary/catalogue';
import type { ClaimType } from '../../vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS, type DiagnosisGroup, findDiagnosisGroup } from '../../vocabulary/diagnoses';
import { claimTypeNamed } from '../../vocabulary/find-claim-type';
import { findReasons } from '../../vocabulary/find-reasons';
import { findPayers, nameOfPayer, PAYERS, type Payer } from '../../vocabulary/payers';
import { REASONS, type Reason } from '../../vocabulary/reasons';
import { MIN_MISSPELT_LENGTH } from './terms';

// A register's cell is terser than a payer's letter, and its column says what it is about. So a word that would prove
// nothing in a letter ("Room rent", "Delivery") is enough here.

const onlyOne = <Id>(ids: Id[]): Id | null => (new Set(ids).size === 1 ? (ids[0] ?? null) : null);

const MIN_CLIPPED_LENGTH = 5;
const COMPANY_WORD = /^(?:ins|gen|gic|ass|health|comp)/;

function misspeltPayers(text: string): Payer[] {
  const letters = text.toLowerCase().replace(/\b(?:the|co|ltd)\b|[^a-z]/g, '');
  return idsOf(PAYERS).filter((payer) =>
    [nameOfPayer(payer), ...(PAYERS[payer]?.names ?? [])].some((name) => {
      const known = name.toLowerCase().replaceAll(' ', '');
      const starts = [-1, 0, 1].map((slip) => letters.slice(0, known.length + slip));
      return known.length >= MIN_MISSPELT_LENGTH && starts.some((start) => distance(start, known) <= 1);
    }),
  );
}

/** Each word is the start of the name's word, as in `ICICI Lomb.` and `Orient. Ins`. */
function clippedPayers(text: string): Payer[] {
  const words = text.toLowerCase().match(/\b(?!the\b|co\b|ltd\b)[a-z]+/g) ?? [];
  if (words.join('').length < MIN_CLIPPED_LENGTH) return [];
  const clips = (name: string) => {
    const parts = [...name.split(' '), 'insurance'];
    return words.every((word, at) => parts[at]?.startsWith(word) || (at > 1 && COMPANY_WORD.test(word)));
  };
  return idsOf(PAYERS).filter((payer) => PAYERS[payer]?.names.some(clips));
}

/** Says which of an insurer's products or offices, and not which insurer. */
const QUALIFIER = /\b(?:corporate|corp|retail|group|gmc|direct|in ?house|mediclaim|hi|gi)\b/gi;

/** The one insurer of a cell such as `Oriental (Vidal)`, `N.I.A.` or `Star Helth`. */
export function payerInCell(cell: string): Payer | null {
  const text = cell.replace(/\bhlth\b/gi, 'health');
  const parts = text.replace(/\b(\w)\./g, '$1').split(/[/(),;:|+]| - ?|- |[–—]|\b(?:via|thru|thro|through|by|or)\b/i);
  const named = [text, ...parts, ...parts.map((part) => part.replace(QUALIFIER, ''))].flatMap(findPayers);
  if (named.length > 0) return onlyOne(named);
  return onlyOne([
    ...text.split('-').flatMap(findPayers),
    ...parts.flatMap(misspeltPayers),
    ...parts.flatMap(clippedPayers),
  ]);
}

/** The first ground that a cell gives. Shorthand counts only when it points one way. */
export function reasonInCell(text: string): Reason | null {
  const words = text.toLowerCase().replace(/[^a-z\d]+/g, ' ');
  const [stated] = findReasons(text.replace(/\.(?= [a-z])/g, ''));
  const hinted = idsMatching(REASONS, 'inCell', words);
  // Any ground can be worded as a limit or an exclusion, so those give way to one that says more.
  const specific = hinted.filter((reason) => reason !== 'sub_limit' && reason !== 'policy_exclusion');
  if (stated === 'policy_exclusion' && specific.includes('waiting_period')) return 'waiting_period';
  return stated ?? onlyOne(specific.length > 0 ? specific : hinted);
}

export const diagnosisInCell = (text: string): DiagnosisGroup | null =>
  findDiagnosisGroup(text) ?? idsMatching(DIAGNOSIS_GROUPS, 'inCell', text.toLowerCase())[0] ?? null;

const CLAIM_TYPE_INITIALS: [ClaimType, RegExp][] = [
  ['cashless', /^(?:c|cl|c\/l|csh|cls)\.?$/i],
  ['reimbursement', /^(?:r|ri|r\/i|rb|re|rmb|reim|remb|mr)\.?$/i],
];

export const claimTypeInCell = (text: string): ClaimType | null =>
  claimTypeNamed(text) ?? firstMet(CLAIM_TYPE_INITIALS, text);
