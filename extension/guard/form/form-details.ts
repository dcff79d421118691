import type { Packet, Side } from '@shared/rules/packet';
import { MS_PER_HOUR } from '@shared/text/dates';
import { findMoments } from '@shared/text/moments';
import { parseDay } from '@shared/text/parse-day';
import { parseRupees } from '@shared/text/parse-rupees';
import { oneLine } from '@shared/text/phrases';
import { type DiagnosisGroup, findDiagnosisGroup } from '@shared/vocabulary/diagnoses';
import { claimTypeNamed } from '@shared/vocabulary/find-claim-type';
import { findPayer, type Payer } from '@shared/vocabulary/payers';
import { findTpa } from '@shared/vocabulary/tpas';
import type { Detail } from '../page/detail-captions';
import { fieldValue } from '../page/fields';
import type { Source } from './detail-sources';

const MAX_VALUE = 200;

/** The form's own words for each detail that it gives. */
export type Stated = Partial<Record<Detail, string>>;

/** A form may give these in several fields, such as "ICD code" beside "Diagnosis", and all their values are kept. */
const SAID_IN_PARTS: Detail[] = ['claimType', 'diagnosis', 'payer'];
const JOINT = ' | ';

export type FormDetails = Omit<Packet, 'stage' | 'enclosures'>;

export function readSources(sources: Source[]): Stated {
  const stated: Stated = {};
  for (const { detail, from } of sources) {
    const value = oneLine(typeof from === 'string' ? from : fieldValue(from)).slice(0, MAX_VALUE);
    if (!value || /^\W*(?:select|choose)\b/i.test(value)) continue;
    stated[detail] =
      SAID_IN_PARTS.includes(detail) && !stated[detail]?.includes(value)
        ? [stated[detail], value].filter(Boolean).join(JOINT)
        : (stated[detail] ?? value);
  }
  return stated;
}

/** Where a form names several or none, the case or the papers must say which is meant. */
function theOne<Id>(text: string, find: (text: string) => Id | null, elsewhere: Id[]): Id | null {
  const named = [...new Set(text.split(JOINT).flatMap((part) => find(part) ?? []))];
  if (named.length === 0) return elsewhere[0] ?? null;
  const [first = null, second] = named.length > 1 ? named.filter((id) => elsewhere.includes(id)) : named;
  return second ? null : first;
}

function sideIn(text: string): Side | undefined {
  const [left, right] = [/\b(?:left|lt)\b/i.test(text), /\b(?:right|rt)\b/i.test(text)];
  if ((left && right) || /bilateral|\bb\/l\b|\bboth\b/i.test(text)) return 'both';
  return left ? 'left' : right ? 'right' : undefined;
}

/** The hours from one date and time to another, where both give a time. */
function hoursBetween(from: string, until: string): number | undefined {
  const [start, end] = [from, until].map((text) => {
    const day = parseDay(text);
    const time = day && findMoments(text, Number(day.slice(0, 4)))[0]?.time;
    return time ? Date.parse(`${day}T${time}Z`) : undefined;
  });
  return start && end ? (end - start) / MS_PER_HOUR : undefined;
}

/** What the claim's case and its papers say. */
interface Elsewhere {
  payers: Payer[];
  groups: DiagnosisGroup[];
}

export const namesSeveralDiagnoses = ({ diagnosis = '' }: Stated): boolean =>
  new Set(diagnosis.split(JOINT).flatMap((part) => findDiagnosisGroup(part) ?? [])).size > 1;

/** `banner` is the page's title and headings, where a portal names itself and the kind of claim. */
export function interpret(
  stated: Stated,
  banner: string,
  { payers, groups }: Elsewhere = { payers: [], groups: [] },
): FormDetails {
  const {
    payer = '',
    tpa = '',
    diagnosis = stated.provisional ?? '',
    claimType = '',
    admitted = '',
    discharged = '',
    procedure = '',
  } = stated;
  return {
    payer: (payer ? null : findPayer(banner)) ?? theOne(payer, findPayer, payers),
    tpa: findTpa(`${tpa} ${payer}`) ?? findTpa(banner),
    diagnosisGroup: theOne(findDiagnosisGroup(diagnosis) ? diagnosis : procedure, findDiagnosisGroup, groups),
    claimType: claimTypeNamed(claimType) ?? claimTypeNamed(banner),
    claimedPaise: parseRupees(stated.amount ?? ''),
    admittedOn: parseDay(admitted) ?? undefined,
    dischargedOn: parseDay(discharged) ?? undefined,
    intimatedOn: parseDay(stated.intimated ?? '') ?? undefined,
    stayHours: hoursBetween(admitted, discharged),
    dayCare: /day[ -]?care/i.test(`${claimType} ${procedure} ${banner}`) || undefined,
    side: sideIn(stated.side ?? `${diagnosis} ${procedure}`),
  };
}
