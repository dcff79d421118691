import type { ClaimType } from '@shared/claims/claim';
import { daysBetween } from '@shared/claims/dates';
import { findDiagnosisGroup } from '@shared/claims/diagnoses';
import { parseDay } from '@shared/claims/parse-day';
import { parseRupees } from '@shared/claims/parse-rupees';
import { findPayer } from '@shared/claims/payers';
import { findTpa } from '@shared/claims/tpas';
import type { Packet, Side } from '@shared/rules/packet';
import { type Detail, detailCaptioned } from './detail-captions';
import { fieldValue, labelsOf, takesValue, wordsBefore } from './field-labels';
import type { PageIndex } from './page-index';
import { ancestorsOf, FIELDS, isElement, textOf, tidy } from './page-text';

const MAX_FIELDS = 200;
const MAX_VALUE = 200;
const VALUE_HEIGHT = 2;

/** The form's own words for each detail that it gives. */
export type Stated = Partial<Record<Detail, string>>;

/** Where a detail is: in a field, whose value can change unobserved, or in the page's fixed text. */
export interface Source {
  detail: Detail;
  from: Element | string;
}

export type FormDetails = Omit<Packet, 'stage' | 'enclosures'>;

function detailOf(field: Element): Detail | null {
  if (field.matches('[type=radio]'))
    return /cashless|reimburs/i.test(fieldValue(field)) ? 'claimType' : detailCaptioned(wordsBefore(field));
  for (const label of labelsOf(field)) {
    const detail = detailCaptioned(label);
    if (detail) return detail;
  }
  return null;
}

/** What follows a caption: after its colon, in the next cell, or under it in a table with one row of values. */
function valueAfter(caption: Text): string {
  const inline = tidy(caption.nodeValue?.split(':').slice(1).join(':'));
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
    ...captions.map((caption) => ({ detail: detailCaptioned(tidy(caption.nodeValue)), from: valueAfter(caption) })),
  ];
  return found.filter((source): source is typeof source & Source => source.detail !== null && source.from !== '');
}

export function readSources(sources: Source[]): Stated {
  const stated: Stated = {};
  for (const { detail, from } of sources) {
    const value = tidy(typeof from === 'string' ? from : fieldValue(from)).slice(0, MAX_VALUE);
    if (!value || /^\W*(?:select|choose)\b/i.test(value)) continue;
    // "Claim type" and "Request type" can both be there, and each says something.
    stated[detail] = detail === 'claimType' ? tidy(`${stated[detail] ?? ''} ${value}`) : (stated[detail] ?? value);
  }
  return stated;
}

function claimTypeIn(text: string): ClaimType | null {
  const [cashless, reimbursement] = [/cashless|कैशलेस/i.test(text), /reimburs|प्रतिपूर्ति/i.test(text)];
  return cashless === reimbursement ? null : cashless ? 'cashless' : 'reimbursement';
}

function sideIn(text: string): Side | undefined {
  const [left, right] = [/\b(?:left|lt)\b/i.test(text), /\b(?:right|rt)\b/i.test(text)];
  if ((left && right) || /bilateral|\bb\/l\b|\bboth\b/i.test(text)) return 'both';
  return left ? 'left' : right ? 'right' : undefined;
}

function hourIn(text: string): number | null {
  const [, hour, minute, half] = /(\d\d?):(\d\d)(?::\d\d)? ?([ap]m)?/i.exec(text) ?? [];
  if (hour === undefined) return null;
  return (half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour)) + Number(minute) / 60;
}

/** `banner` is the page's title and headings, where a portal names itself and the kind of claim. */
export function interpret(stated: Stated, banner: string): FormDetails {
  const {
    payer = '',
    tpa = '',
    diagnosis = '',
    claimType = '',
    admitted = '',
    discharged = '',
    procedure = '',
  } = stated;
  const [admittedOn, dischargedOn] = [parseDay(admitted) ?? undefined, parseDay(discharged) ?? undefined];
  const [from, until] = [hourIn(admitted), hourIn(discharged)];
  const timed = admittedOn && dischargedOn && from !== null && until !== null;
  return {
    payer: findPayer(payer || banner),
    tpa: findTpa(`${tpa} ${payer}`) ?? findTpa(banner),
    diagnosisGroup: findDiagnosisGroup(diagnosis) ?? findDiagnosisGroup(procedure),
    claimType: claimTypeIn(claimType) ?? claimTypeIn(banner),
    claimedPaise: parseRupees(stated.amount ?? ''),
    admittedOn,
    dischargedOn,
    intimatedOn: parseDay(stated.intimated ?? '') ?? undefined,
    stayHours: timed ? daysBetween(admittedOn, dischargedOn) * 24 + until - from : undefined,
    dayCare: /day[ -]?care/i.test(`${claimType} ${procedure} ${banner}`) || undefined,
    side: sideIn(stated.side ?? `${diagnosis} ${procedure}`),
  };
}
