import type { DocumentKind } from '../vocabulary/document-kinds';
import { kindsOfLabel } from '../vocabulary/kinds-of-label';

const HEAD_LENGTH = 1500;
const MAX_LETTER = 30_000;
const APPROVAL = /(?:authori[sz]ation|approval) letter|letter of (?:authori|approv)|cashless (?:authori|approv)/i;
const LEADS_IN =
  /^(?=.*(?:documents|papers|check ?list))(?=.*(?:provided|required|submit|sen[dt]|needed|check ?list))/i;
const ITEM = /^\s*(?:\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)\]]|[-•*])\s+/i;
const FIRST_ITEM = /^\W*(?:1|a)\W/i;
/** What follows describes the paper, and may mention others. */
const DESCRIBES = /\b(?:supported by|with|stating|signed|recommending)\b.*/i;
const ONLY_SOMETIMES = /\b(?:if|where\w*|in (?:\S+ )?cases?|for implants?|above)\b/i;

/** The items of the list that starts these lines. A page's footer may stand between two of them. */
function itemsOf(lines: string[]): string[] {
  const items: string[] = [];
  let isOpen = false;
  for (const line of lines) {
    const starts = ITEM.test(line);
    if (items.length > 0 && (starts ? FIRST_ITEM.test(line) : !isOpen && line.trim().endsWith(':'))) break;
    if (starts) items.push(line.replace(ITEM, ''));
    else if (isOpen) items.push(`${items.pop()} ${line.trim()}`);
    isOpen = starts || (isOpen && line.trim() !== '');
  }
  return items;
}

/** The papers that an approval letter asks to be sent with every claim. Nothing, for any other paper. */
export function approvalList(pages: string[], kinds: DocumentKind[] = []): DocumentKind[] | undefined {
  const text = pages.join('\n\n').slice(0, MAX_LETTER);
  // A claim form's own checklist names the approval letter.
  if (kinds.includes('claim_form') || !APPROVAL.test(text.slice(0, HEAD_LENGTH))) return undefined;
  const lines = text.split('\n');
  const nextWords = (at: number) => lines.slice(at + 1, at + 5).find((line) => /\w/.test(line)) ?? '';
  const lead = lines.findIndex((line, at) => !ITEM.test(line) && LEADS_IN.test(line) && ITEM.test(nextWords(at)));
  const asked = (lead < 0 ? [] : itemsOf(lines.slice(lead + 1)))
    .flatMap((item) => item.split(';'))
    .filter((item) => !ONLY_SOMETIMES.test(item))
    .flatMap((item) => kindsOfLabel(item.replace(DESCRIBES, '')));
  return asked.length > 0 ? [...new Set(asked)] : undefined;
}
