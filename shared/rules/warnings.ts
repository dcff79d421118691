import { type Fact, type FactTopic, factsOn } from '../documents/facts/fact';
import { type Day, daysBetween, formatDay, HOURS_A_DAY } from '../text/dates';
import { formatRupees, ROUNDING_PAISE } from '../text/rupees';
import { DIAGNOSIS_GROUPS } from '../vocabulary/diagnoses';
import { DOCUMENT_KINDS, type DocumentKind } from '../vocabulary/document-kinds';
import { measured } from './conditions';
import type { Enclosed, Flaw, Packet } from './packet';
import { FINAL_STAGES } from './rule';

/** The usual limits. A policy or an agreement may set others, which is why they only warn. */
const INTIMATION_DAYS = 1;
const FILING_DAYS = { cashless: 7, reimbursement: 30 };

export interface Warning {
  rule: string;
  message: string;
  why: string;
}

type Look = (packet: Packet, on: Day) => string | false | undefined;

const nameOf = ({ kinds: [kind] }: Enclosed) => (kind ? DOCUMENT_KINDS[kind].name : 'A document');
const isFinal = ({ stage }: Packet) => FINAL_STAGES.includes(stage);

const flawed =
  (flaw: Flaw, fault: string): Look =>
  ({ enclosures }) => {
    const found = enclosures.find(({ flaws }) => flaws?.includes(flaw));
    return found && `${nameOf(found)} ${fault}`;
  };

/** The first paper of these kinds that speaks of a topic, and whose values do not bear the form out. */
function disagreement<Value extends Fact['value']>(
  { enclosures }: Packet,
  topic: FactTopic,
  kinds: DocumentKind[],
  agrees: (values: Value[]) => boolean,
): { source: string; values: [Value, ...Value[]] } | undefined {
  for (const enclosed of enclosures) {
    if (enclosed.facts.length === 0 || !enclosed.kinds.some((kind) => kinds.includes(kind))) continue;
    const [first, ...rest] = enclosed.facts.filter((fact) => fact.topic === topic).map(({ value }) => value as Value);
    if (first !== undefined && !agrees([first, ...rest])) return { source: nameOf(enclosed), values: [first, ...rest] };
  }
}

/** Where the form gives no date, the bill is compared with the discharge summary. */
function dateDiffers(packet: Packet, event: string, topic: FactTopic, onForm: Day | undefined) {
  const summary = packet.enclosures.find(({ kinds }) => kinds.includes('discharge_summary'));
  const stated = onForm ?? (summary?.facts.find((fact) => fact.topic === topic)?.value as Day | undefined);
  const other =
    stated && disagreement<Day>(packet, topic, ['discharge_summary', 'final_bill'], (days) => days.includes(stated));
  const source = onForm ? 'The form' : 'Discharge summary';
  return other && `${source} has ${event} on ${formatDay(stated)}; ${other.source} has ${formatDay(other.values[0])}`;
}

/** The grand total and what follows it, such as the balance. The totals before it are those of sections. */
const wholeTotals = (totals: number[]) => totals.slice(totals.indexOf(Math.max(...totals)));

/** A chemist's bills may be claimed together with the hospital's. */
const totalOfPharmacy = ({ enclosures }: Packet) =>
  enclosures
    .filter(({ kinds }) => kinds.includes('pharmacy_bill') && !kinds.includes('final_bill'))
    .reduce((sum, { facts }) => sum + Math.max(0, ...factsOn(facts, 'bill_total').map(({ value }) => value)), 0);

/** Only a form that gives the stay can be faulted for it. */
const measuredStay = (packet: Packet) =>
  packet.stayHours ?? (packet.admittedOn && packet.dischargedOn ? measured(packet, 'stay_hours') : null);

const WARNINGS: { rule: string; why: string; look: Look }[] = [
  {
    rule: 'discharge-before-admission',
    why: 'One of the two dates is mistyped',
    look: ({ admittedOn, dischargedOn }) =>
      admittedOn &&
      dischargedOn &&
      dischargedOn < admittedOn &&
      'The date of discharge is before the date of admission',
  },
  {
    rule: 'short-stay',
    why: 'A stay under 24 hours is payable only as day care',
    look: (packet) => {
      const hours =
        packet.dayCare || DIAGNOSIS_GROUPS[packet.diagnosisGroup ?? 'other'].isDayCare ? null : measuredStay(packet);
      return (
        hours !== null && hours >= 0 && hours < HOURS_A_DAY && 'The stay is under 24 hours and is not marked day care'
      );
    },
  },
  {
    rule: 'late-intimation',
    why: 'Payers ask for a letter that explains the delay',
    look: ({ admittedOn, intimatedOn }) => {
      const days = admittedOn && intimatedOn ? daysBetween(admittedOn, intimatedOn) : 0;
      return days > INTIMATION_DAYS && `The payer was told ${days} days after admission`;
    },
  },
  {
    rule: 'late-submission',
    why: 'Payers ask for a letter that explains the delay',
    look: ({ stage, claimType, dischargedOn }, on) => {
      const days = stage === 'claim' && dischargedOn ? daysBetween(dischargedOn, on) : 0;
      const limit = FILING_DAYS[claimType ?? 'reimbursement'];
      return days > limit && `It is ${days} days since discharge, and the usual limit is ${limit}`;
    },
  },
  {
    rule: 'other-patient',
    why: "Another patient's paper must not leave with this claim",
    look: flawed('other_patient', 'names a patient who is not the one on the form'),
  },
  {
    rule: 'dates-differ',
    why: 'A difference between the form and the records can void the authorisation',
    look: (packet) =>
      isFinal(packet) &&
      (dateDiffers(packet, 'admission', 'admitted_on', packet.admittedOn) ||
        dateDiffers(packet, 'discharge', 'discharged_on', packet.dischargedOn)),
  },
  {
    rule: 'side-differs',
    why: 'A difference between the form and the records can void the authorisation',
    look: (packet) => {
      const { side } = packet;
      const other =
        (side === 'left' || side === 'right') &&
        disagreement<string>(packet, 'side', ['discharge_summary', 'operative_notes', 'xray_report'], (sides) =>
          sides.some((found) => found !== (side === 'left' ? 'right' : 'left')),
        );
      return other && `The form says ${side}; ${other.source} says ${other.values[0]}`;
    },
  },
  {
    rule: 'total-differs',
    why: 'The payer settles on the bill, and queries a difference',
    look: (packet) => {
      const claimed = isFinal(packet) ? packet.claimedPaise : null;
      const other =
        claimed !== null &&
        disagreement<number>(packet, 'bill_total', ['final_bill'], (totals) =>
          wholeTotals(totals)
            .flatMap((total) => [total, total + totalOfPharmacy(packet)])
            .some((total) => Math.abs(total - claimed) <= ROUNDING_PAISE),
        );
      return (
        other &&
        `The form claims ${formatRupees(claimed)}; the final bill totals ${formatRupees(Math.max(...other.values))}`
      );
    },
  },
  {
    rule: 'wrong-slot',
    why: 'It counts as what it is, not as what the slot asks for',
    look: flawed('wrong_slot', 'is in the slot for another document'),
  },
  {
    rule: 'same-file-twice',
    why: 'One of the two slots probably has the wrong file',
    look: ({ enclosures }) => {
      const twice = enclosures.find(({ id }, at) => id && enclosures.findIndex((other) => other.id === id) < at);
      return twice && `${nameOf(twice)} is the same file as another attachment`;
    },
  },
  {
    rule: 'already-sent',
    why: 'A duplicate is rejected, and can delay the first',
    look: ({ alreadySentOn }) => alreadySentOn && `This claim was already sent on ${formatDay(alreadySentOn)}`,
  },
  {
    rule: 'unmasked-aadhaar',
    why: 'A masked copy, with only the last four digits, is usually accepted',
    look: flawed('unmasked_aadhaar', 'shows a full Aadhaar number'),
  },
];

/** The form and the papers contradict each other, so the guard holds the send once. */
export const DISAGREEMENTS = ['discharge-before-admission', 'dates-differ', 'side-differs', 'total-differs'];

/** Slips that need no rule. They never block. */
export function warningsFor(packet: Packet, on: Day): Warning[] {
  const warnings: Warning[] = [];
  for (const { rule, why, look } of WARNINGS) {
    const message = look(packet, on);
    if (message) warnings.push({ rule, message, why });
  }
  return warnings;
}
