import { BLANK_CLAIM, type Claim } from '../../claims/claim';
import type { Deed } from '../../claims/life/case-event';
import { ROUNDING_PAISE } from '../../claims/life/payments';
import type { Day } from '../../text/dates';
import type { Result } from '../../vocabulary/claim-terms';
import { findTpa } from '../../vocabulary/tpas';
import { YES } from './map-columns';
import { BLANK, SKIP, type Standing } from './meanings';
import { atStakeIn, CUTS, claimNumberOf, diagnosisOf, recoveredOf } from './read-row';
import type { CaseRow } from './reading';
import type { RowReader } from './row-reader';
import { resultOf } from './standing';
import { hasDigit } from './table';

const OF_RESULT = { overturned: 'appeal_won', partial: 'appeal_part_won', rejected: 'appeal_lost' } as const;

export const RESULT_OF: Partial<Record<Standing, Result>> = {
  appeal_won: 'overturned',
  appeal_part_won: 'partial',
  appeal_lost: 'rejected',
};

const showsAppealSent = (row: RowReader) =>
  row.dayIfAny('appealedOn') !== null || YES.includes(row.text('appealedOn').toLowerCase());

/** What the column of results says, or `undefined` where it leaves the word to the claim's status. */
function standingByResult(row: RowReader): Standing | null | undefined {
  const { glossary, ofAppeals, isUnproven, places } = row.table;
  const text = row.text('result');
  if (!places.result || (!ofAppeals && (!text || glossary('result', text) === 'nil'))) return undefined;
  const isOpen = !text && !row.text('decidedOn') && !row.text('recoveredAmount') && !glossary('result', BLANK);
  if (isOpen) return showsAppealSent(row) ? 'appealed' : 'not_appealed';
  const meaning = row.needed('result', text, (wording) => {
    if (wording === 'nil') return 'rejected';
    if (wording !== 'paid' && wording !== 'settled' && wording !== 'upheld') return wording;
    return isUnproven
      ? null
      : resultOf(wording, atStakeIn(row), row.raw('recoveredAmount') || ofAppeals ? recoveredOf(row) : null);
  });
  if (meaning === 'undecided') return 'appealed';
  if (meaning === 'not_appealed' && places.status) return undefined;
  return OF_RESULT[meaning as Result] ?? (meaning as Standing | null);
}

/** With no word for it, a claim has got as far as its sums and dates show. */
function standingByCells(row: RowReader): Standing {
  if (row.amountIfAny('receivedAmount')) return 'settled';
  if (row.dayIfAny('sentOn')) return 'file_sent';
  return row.amountIfAny('approvedAmount') ? 'approved' : 'pending';
}

/** Where a row says that its claim stands. `null` when that is a question for the desk. */
export function standingOf(row: RowReader): Standing | null {
  const byResult = standingByResult(row);
  if (byResult !== undefined) return byResult;
  const text = row.text('status');
  if (!text && row.table.glossary('status', BLANK) === null) return standingByCells(row);
  return row.needed('status', text, (wording) => {
    if (wording === 'ended') return row.amountIfAny('receivedAmount') ? 'settled' : null;
    const isPaid = wording === 'settled' || wording === 'partly_paid' || wording === 'approved';
    const isRecovered = isPaid && showsAppealSent(row) && row.amountIfAny('recoveredAmount');
    if (wording !== 'appeal_paid' && !isRecovered) return wording;
    const result = resultOf('paid', atStakeIn(row), recoveredOf(row));
    return result && OF_RESULT[result];
  }) as Standing | null;
}

const latestOf = (days: (Day | null)[]) =>
  days.reduce((latest, day) => (day && day > (latest ?? '') ? day : latest), null);

function claimOf(row: RowReader, payer: string) {
  const numbers = row.all('otherNumber').filter(hasDigit);
  const [patientName = null] = row.patient.names;
  const admittedOn = row.dayIfAny('admittedOn');
  // Until a claim has a number, its case goes by the patient and the day of admission.
  const isNumbered = hasDigit(row.text('claimNumber')) || numbers.length > 0 || !patientName || !admittedOn;
  const claimNumber = isNumbered ? claimNumberOf(row, numbers) : null;
  return {
    ...BLANK_CLAIM,
    payer: row.needed('payer', payer),
    tpa: findTpa(row.text('tpa')) ?? findTpa(payer),
    claimNumber,
    otherNumbers: numbers.filter((number) => number !== claimNumber),
    diagnosisGroup: diagnosisOf(row),
    claimType: row.optional('claimType', row.text('claimType')),
    claimedPaise: row.amountIfAny('claimedAmount'),
    admittedOn,
    dischargedOn: row.dayIfAny('dischargedOn'),
    patientName,
    policyNumber: row.patient.numbers[0] ?? null,
  } as Claim;
}

/** The payer's messages that would leave a claim where its row says that it stands. */
function messagesOf(row: RowReader, standing: Standing, claim: Claim, sentOn: Day | null): Partial<Claim>[] {
  const { claimedPaise, claimType, dischargedOn, admittedOn } = claim;
  const [approvedPaise, receivedPaise] = [row.amountIfAny('approvedAmount'), row.amountIfAny('receivedAmount')];
  const reason = row.optional('reason', row.text('reason'));
  const grounds = {
    reasons: reason && reason !== SKIP ? [reason] : [],
    denialText: row.prose('denialText') ?? row.prose('reason'),
  } as Partial<Claim>;
  const answeredOn = latestOf(row.all('answeredOn').map((text) => row.dayIfAny('answeredOn', text)));
  const statusOn = row.dayIfAny('statusOn') ?? row.dayIfAny('decidedOn');
  const isAppealed = standing === 'appealed' || standing in RESULT_OF;
  const decidedOn = isAppealed ? (answeredOn ?? sentOn ?? dischargedOn) : (statusOn ?? answeredOn);
  const isInHospital = row.table.places.dischargedOn && admittedOn && !dischargedOn && claimType !== 'reimbursement';

  const authorisation: Partial<Claim> = {
    ...{ status: 'approved', stage: claimType === 'reimbursement' ? 'claim' : 'discharge', approvedPaise },
    decidedOn: dischargedOn,
  };
  const authorised = approvedPaise ? [authorisation] : [];
  const payment: Partial<Claim> = {
    ...{ stage: 'payment', receivedPaise, taxWithheldPaise: row.amountIfAny('taxWithheld') },
    utr: hasDigit(row.text('utr')) ? row.text('utr') : null,
    decidedOn: row.dayIfAny('paidOn') ?? decidedOn ?? sentOn ?? dischargedOn,
  };
  const paid = receivedPaise ? [{ ...payment, status: 'approved' as const, approvedPaise }] : [];
  const grossPaise = receivedPaise && receivedPaise + (payment.taxWithheldPaise ?? 0);
  const isBelowApproval =
    grossPaise && approvedPaise && row.table.places.taxWithheld && grossPaise < approvedPaise - ROUNDING_PAISE;
  const cut: Partial<Claim>[] = [
    ...(isBelowApproval ? authorised : []),
    {
      ...(receivedPaise ? payment : { stage: 'claim', decidedOn }),
      ...{ ...grounds, status: 'partly_paid', approvedPaise: isBelowApproval ? grossPaise : approvedPaise },
    },
  ];
  const denial: Partial<Claim> = { ...grounds, status: 'denied', stage: 'claim', approvedPaise: 0, decidedOn };
  const duringStay = { stage: 'preauth', decidedOn: decidedOn ?? admittedOn } as const;

  switch (standing) {
    case 'admitted':
    case 'preauth_approved': {
      const isApproved = approvedPaise || standing === 'preauth_approved';
      return [{ ...duringStay, status: isApproved ? 'approved' : 'pending', approvedPaise: approvedPaise || null }];
    }
    case 'preauth_denied':
      return [{ ...denial, ...duringStay }];
    case 'approved':
      return [{ ...authorisation, decidedOn: dischargedOn ?? decidedOn, ...(isInHospital && duringStay) }, ...paid];
    case 'to_send':
    case 'file_sent':
      return [...(approvedPaise ? authorised : [{ status: 'pending' as const, decidedOn: dischargedOn }]), ...paid];
    case 'payment_awaited':
      return [
        { status: 'approved', stage: 'claim', approvedPaise, decidedOn: decidedOn ?? sentOn ?? dischargedOn },
        ...paid,
      ];
    case 'pending':
    case 'query':
    case 'query_answered': {
      const said: Partial<Claim> = standing === 'pending' ? { status: 'pending' } : { ...grounds, status: 'query' };
      if (isInHospital) return [{ ...said, ...duringStay }];
      return [...authorised, ...paid, { ...said, stage: 'claim', decidedOn: decidedOn ?? sentOn ?? dischargedOn }];
    }
    case 'settled': {
      const isCut = grounds.denialText && (approvedPaise || grossPaise || Infinity) < (claimedPaise ?? 0);
      return isCut ? cut : [{ ...payment, status: 'approved', approvedPaise }];
    }
    case 'partly_paid':
      return cut;
    case 'denied':
      return [{ ...denial, ...(isInHospital && duringStay) }];
    case 'closed':
      return [...paid, { status: 'closed', decidedOn }];
    case 'appeal_won':
    case 'appeal_part_won':
      return [
        {
          ...payment,
          status: 'approved',
          approvedPaise,
          decidedOn: row.dayIfAny('paidOn') ?? statusOn,
          ...(!receivedPaise && { stage: 'claim' }),
        },
      ];
    default:
      return approvedPaise || receivedPaise || CUTS.includes(`${reason}`) ? cut : [denial];
  }
}

/** A row as a case. `payer` is the wording that gives the insurer. */
export function caseOfRow(row: RowReader, payer: string, standing: Standing): CaseRow {
  const claim = claimOf(row, payer);
  const sentOn = row.dayIfAny('sentOn');
  const messages = messagesOf(row, standing, claim, sentOn);
  // A deed needs a day. Where the row gives none, it is put on the last day that the row does give.
  const lastDay =
    latestOf([row.dayIfAny('statusOn'), sentOn, ...messages.map(({ decidedOn = null }) => decidedOn)]) ??
    row.table.today;
  const isOutcome = standing in RESULT_OF;
  const deeds: Deed[] = [];
  if (sentOn || standing === 'file_sent') deeds.push({ type: 'sent', what: 'claim', on: sentOn ?? lastDay });
  if (standing === 'query_answered') deeds.push({ type: 'sent', what: 'query_reply', on: lastDay });
  if (standing === 'appealed' || (showsAppealSent(row) && !isOutcome))
    deeds.push({ type: 'sent', what: 'appeal', on: row.dayIfAny('appealedOn') ?? lastDay });
  return {
    claimNumber: claim.claimNumber,
    payer: claim.payer,
    desk: row.text('desk') || null,
    claim,
    messages,
    deeds,
    isOutcome,
  };
}
