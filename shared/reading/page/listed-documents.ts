import { kindsOfFileName, kindsOfLabel } from '../../vocabulary/kinds-of-label';
import { type Box, leavesOf } from '../box';
import type { ListedDocument } from '../reading';

const FILE_NAME = /[^\s:/\\][^:/\\\t]{0,120}\.(?:pdf|jpe?g|png|tiff?|docx?|txt|webp|heic)\b/i;
const PRESENT = /^\W*(?:uploaded|received|submitted|attached|verified|accepted|view|download)\b|^[✓✔]$/i;
const ABSENT =
  /\b(?:not (?:yet )?(?:uploaded|received|submitted|attached)|missing|pending|awaited|required|failed|deleted|removed|no file)\b/i;
/** A row of an upload list has no more cells than this, and no longer names. */
const MAX_ROW_LEAVES = 8;
const MAX_NAME_LENGTH = 140;

function urlOf({ link, element }: Box): string | null {
  if (!link || link.startsWith('#') || !URL.canParse(link, element?.baseURI)) return null;
  const url = new URL(link, element?.baseURI);
  return /^https?:$/.test(url.protocol) ? url.href : null;
}

function documentOfRow(cells: Box[], taught: boolean): ListedDocument | null {
  const names = cells.filter(
    ({ text, zone }) => text && text.length <= MAX_NAME_LENGTH && zone !== 'menu' && zone !== 'notice',
  );
  const files = names.filter(({ text }) => FILE_NAME.test(text));
  const labels = names.filter((cell) => !files.includes(cell) && kindsOfLabel(cell.text).length > 0);
  if (files.length > 1 || labels.length > 1) return null;
  const fileName = FILE_NAME.exec(files[0]?.text ?? '')?.[0] ?? null;
  const label =
    labels[0]?.text ?? (fileName && files[0]?.text.includes(':') ? (files[0].text.split(':')[0] ?? '') : '');
  const shown = fileName || (label && (taught || names.some(({ text }) => PRESENT.test(text))));
  if (!shown || names.some(({ text }) => ABSENT.test(text) && !(fileName && /required/i.test(text)))) return null;
  const kinds = kindsOfLabel(label);
  return {
    label: label || (fileName ?? ''),
    fileName,
    kinds: kinds.length > 0 ? kinds : kindsOfFileName(fileName ?? ''),
    url: [...files, ...names].map(urlOf).find(Boolean) ?? null,
  };
}

/** The documents that a page shows as uploaded or received. Within a taught upload list, a name alone is enough. */
export function listedDocuments(box: Box, taughtList?: Element): ListedDocument[] {
  const isRow =
    box.children.length <= MAX_ROW_LEAVES &&
    box.children.every(
      (cell) => !cell.row && cell.children.length <= 3 && cell.children.every(({ children }) => children.length === 0),
    );
  const cells = isRow ? leavesOf(box) : [];
  const taught = cells.some(({ element }) => element && taughtList?.contains(element));
  const found = cells.length > 0 && documentOfRow(cells, taught);
  if (found) return [found];
  const saysAbsent = cells.some(({ text }) => ABSENT.test(text));
  if (box.row && saysAbsent && box.children.every(({ children }) => children.length === 0)) return [];
  return box.children.flatMap((child) => listedDocuments(child, taughtList));
}
