import { declaredLabel } from '@shared/reading/dom/label-of';
import { oneLine } from '@shared/text/phrases';
import { type Detail, detailCaptioned } from '../page/detail-captions';
import { labelBeside, labelsOf, takesValue } from '../page/fields';
import type { PageIndex } from '../page/page-index';
import { ancestorsOf, FIELDS, isElement, SEPARATOR, textOf } from '../page/page-text';

const MAX_FIELDS = 200;
const VALUE_HEIGHT = 2;
const CLAIM_TYPE = /cashless|reimburs|^(?:pre-? ?auth\w*(?: request)?|enhancement|query reply|appeal)$/i;

/** Where a detail is: in a field, whose value can change unobserved, or in the page's fixed text. */
export interface Source {
  detail: Detail;
  from: Element | string;
}

function detailOf(field: Element): Detail | null {
  if (field.matches('[type=radio]'))
    return CLAIM_TYPE.test(declaredLabel(field)) ? 'claimType' : detailCaptioned(labelBeside(field));
  for (const label of labelsOf(field)) {
    const detail = detailCaptioned(label);
    if (detail) return detail;
  }
  return null;
}

/** What follows a caption: after its colon, in the next cell, or under it in a table with one row of values. */
function valueAfter(caption: Text): string {
  const inline = oneLine(caption.nodeValue?.split(SEPARATOR)[0]?.split(':').slice(1).join(':'));
  if (inline) return inline;
  const heading = caption.parentElement?.closest('th');
  if (heading?.nextElementSibling?.tagName === 'TH' || heading?.previousElementSibling?.tagName === 'TH') {
    const rows = heading.closest('table')?.rows;
    const cell = rows?.length === 2 && rows[1]?.cells[heading.cellIndex];
    return cell ? textOf(cell) : '';
  }
  for (const start of [caption, ...ancestorsOf(caption, VALUE_HEIGHT)]) {
    for (let next = start.nextSibling; next; next = next.nextSibling) {
      if (isElement(next) && (next.matches(FIELDS) || next.querySelector(FIELDS))) return '';
      const text = textOf(next).replace(/^[:*\s]+/, '');
      if (text) return text;
    }
  }
  return '';
}

export function findSources(index: PageIndex): Source[] {
  const fields = index.elements('fields').filter(takesValue).slice(0, MAX_FIELDS);
  const captions = index.texts('captions').slice(0, MAX_FIELDS);
  const found = [
    ...fields.map((from) => ({ detail: detailOf(from), from })),
    ...captions.map((caption) => ({ detail: detailCaptioned(oneLine(caption.nodeValue)), from: valueAfter(caption) })),
  ];
  return found.filter((source): source is typeof source & Source => source.detail !== null && source.from !== '');
}
