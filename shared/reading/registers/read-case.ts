import { BLANK_CLAIM, type Claim } from '../../claims/claim';
import type { Deed } from '../../claims/life/case-event';
import { MAX_DOCKET_LENGTH } from '../../claims/life/case-event';
import { hasDigit } from '../../text/phrases';
import { ROUNDING_PAISE } from '../../text/rupees';
import { findTpa } from '../../vocabulary/tpas';
import { latestOf } from './cells';
import type { Standing } from './meanings';
import { appealDayOf, claimNumberOf, decisionDayOf, diagnosisOf } from './read-row';
import type { ClaimRow } from './reading';
import type { RowReader } from './row-reader';
import { RESULT_OF, showsAppealSent } from './row-standing';
import { approvedOf, CUTS, grossOf, groundOf, isBalanceWrittenOff, receivedOf } from './row-sums';

/** What holds for a row's claim throughout, but for its insurer. `payer` is the wording that gives that. */
export function claimOf(row: RowReader, payer: string) {
  const numbers = row.all('otherNumber').filter(hasDigit);
  const [patientName = null] = row.patient.names;
  const admittedOn = row.dayIfAny('admittedOn');
  // Until a claim has a number, its case goes by the patient and the day of admission.
  const isNumbered = hasDigit(row.text('claimNumber')) || numbers.length > 0 || !patientName || !admittedOn;
  const claimNumber = isNumbered ? claimNumberOf(row, numbers) : null;
  return {
    ...BLANK_CLAIM,
    tpa: findTpa(row.text('tpa')) ?? findTpa(payer),
    claimNumber,
    otherNumbers: numbers.filter((number) => number !== claimNumber),
    diagnosisGroup: diagnosisOf(row),
    claimType: row.optional('claimType', row.text('claimType')),
    claimedPaise: row.amountIfAny('claimedAmount'),
    admittedOn,
    dischargedOn: row.dayIfAny('dischargedOn'),
    patientName,
    policyNumber: row.all('policyNumber')[0] ?? null,
    ipNumber: row.all('ipNumber').find(hasDigit) ?? null,
  } as Claim;
}

type Said = ClaimRow['messages'][number];

/** The messages that a row could stand for. Which of them the payer sent depends on where the claim stands. */
function wordsOfPayer(row: RowReader, claim: Claim, hasAppeal: boolean) {
  const { claimType, dischargedOn } = claim;
  const [approvedPaise, receivedPaise, grossPaise] = [approvedOf(row) || null, receivedOf(row), grossOf(row)];
  const ground = groundOf(row);
  // A ground that is known says all that the desk's own note of it does.
  const denialText = row.prose('denialText') ?? (ground ? null : row.prose('reason'));
  const grounds: Said = { reasons: ground ? [ground] : [], denialText };
  const answeredOn = latestOf(row.all('answeredOn').map((text) => row.dayIfAny('answeredOn', text)));
  // Once a claim is appealed, the date of its status is the appeal's.
  const saidOn = hasAppeal ? answeredOn : (row.dayIfAny('statusOn') ?? row.dayIfAny('decidedOn') ?? answeredOn);
  const decidedOn = saidOn ?? row.dayIfAny('sentOn') ?? dischargedOn;
  const payment: Said = {
    status: 'approved',
    stage: 'payment',
    approvedPaise,
    receivedPaise,
    taxWithheldPaise: row.amountIfAny('taxWithheld'),
    utr: hasDigit(row.text('utr')) ? row.text('utr') : null,
    decidedOn: row.dayIfAny('paidOn') ?? decidedOn,
    isDayAssumed: row.dayIfAny('paidOn') ? undefined : true,
  };
  const stage = claimType === 'reimbursement' ? 'claim' : 'discharge';
  const authorisation: Said = { status: 'approved', stage, approvedPaise, decidedOn: dischargedOn ?? saidOn };
  const decision: Said = { status: 'approved', stage: 'claim', approvedPaise: approvedPaise ?? grossPaise, decidedOn };
  const denial: Said = { status: 'denied', stage: 'claim', approvedPaise: 0, decidedOn, ...grounds };
  const cut: Said = { ...denial, status: 'partly_paid', approvedPaise: decision.approvedPaise };
  const isPartPaid = decision.approvedPaise || (approvedOf(row) === null && ground && CUTS.includes(ground));
  return {
    refusal: isPartPaid ? cut : denial,
    ...{ grounds, saidOn, payment, authorisation, decision, denial, cut },
    paid: receivedPaise ? [payment] : [],
    authorised: approvedPaise ? [authorisation] : [],
    isCut:
      (denialText || (ground && ground !== 'missing_documents')) &&
      (decision.approvedPaise ?? Infinity) < (claim.claimedPaise ?? 0),
    isBelowApproval: grossPaise && row.table.places.taxWithheld && grossPaise < (approvedPaise ?? 0) - ROUNDING_PAISE,
  };
}

/** The payer's messages that would leave a claim where its row says that it stands. */
function messagesOf(row: RowReader, standing: Standing, claim: Claim): Said[] {
  const words = wordsOfPayer(row, claim, standing === 'appealed' || standing in RESULT_OF);
  const { grounds, payment, authorisation, decision, denial, cut, refusal, paid, authorised } = words;
  const paidShort = paid.map((one): Said => ({ ...one, status: 'partly_paid' }));
  const { admittedOn, dischargedOn, claimType } = claim;
  const duringStay: Said = { stage: 'preauth', decidedOn: words.saidOn ?? admittedOn };
  const ifInHospital =
    row.table.places.dischargedOn && admittedOn && !dischargedOn && claimType !== 'reimbursement' && duringStay;

  const isGivenUp = (standing === 'settled' || standing === 'partly_paid') && isBalanceWrittenOff(row);
  switch (isGivenUp ? 'closed' : standing) {
    case 'admitted':
    case 'preauth_approved': {
      const approvedPaise = authorisation.approvedPaise ?? (row.amountIfAny('preauthAmount') || null);
      return [
        { ...duringStay, status: approvedPaise || standing !== 'admitted' ? 'approved' : 'pending', approvedPaise },
      ];
    }
    case 'preauth_denied':
      return [{ ...denial, ...duringStay }];
    case 'denied':
      return [{ ...denial, ...ifInHospital }];
    case 'approved':
    case 'to_send':
    case 'file_sent':
      if (standing !== 'approved' && authorised.length === 0)
        return [{ status: 'pending', decidedOn: dischargedOn }, ...paid];
      return [
        { ...authorisation, ...(words.isCut && { ...grounds, status: 'partly_paid' }), ...ifInHospital },
        ...paid,
      ];
    case 'pending':
    case 'query':
    case 'query_answered': {
      const said: Said = standing === 'pending' ? { status: 'pending' } : { ...grounds, status: 'query' };
      if (ifInHospital) return [{ ...said, ...duringStay }];
      return [...authorised, ...paid, { ...said, stage: 'claim', decidedOn: decision.decidedOn }];
    }
    case 'payment_awaited':
      return words.isCut ? [cut, ...paid] : [...authorised, decision, ...paid];
    case 'settled':
      return [words.isCut ? { ...cut, ...payment, status: 'partly_paid' } : payment];
    case 'partly_paid':
      if (!words.isBelowApproval) return [paid.length > 0 ? { ...cut, ...payment, status: 'partly_paid' } : cut];
      return [authorisation, { ...cut, ...payment, status: 'partly_paid', approvedPaise: grossOf(row) }];
    case 'closed':
      return [
        ...paid,
        {
          status: 'closed',
          ...(paid.length > 0 && { stage: 'payment' as const }),
          decidedOn: latestOf([words.saidOn, payment.decidedOn ?? null]),
        },
      ];
    case 'not_appealed':
    case 'appealed':
      return [refusal, ...paidShort];
    default: {
      // The sums are those after the appeal, so they date from its decision and nothing is added to them.
      const decidedOn = decisionDayOf(row);
      const last = standing === 'appeal_won' ? decision : standing === 'appeal_lost' ? refusal : cut;
      const payments = standing === 'appeal_won' ? paid : paidShort;
      return [
        { ...last, decidedOn },
        ...payments.map((one) => ({ ...one, decidedOn: latestOf([one.decidedOn, decidedOn]) })),
      ];
    }
  }
}

/** A row as a case. `payer` is the wording that gives the insurer. */
export function caseOfRow(row: RowReader, payer: string, standing: Standing): Omit<ClaimRow, 'place'> {
  const claim = claimOf(row, payer);
  claim.payer = row.needed('payer', payer) as Claim['payer'];
  const sentOn = row.dayIfAny('sentOn');
  const messages = messagesOf(row, standing, claim);
  // A deed needs a day. Where the row gives none, it is put on the last day that the row does give.
  const lastDay =
    latestOf([row.dayIfAny('statusOn'), sentOn, ...messages.map(({ decidedOn }) => decidedOn)]) ?? row.table.today;
  const isOutcome = standing in RESULT_OF;
  const deeds: Deed[] = [];
  const docket = hasDigit(row.text('docket')) && row.text('docket').slice(0, MAX_DOCKET_LENGTH);
  if (sentOn || docket || standing === 'file_sent')
    deeds.push({ type: 'sent', what: 'claim', on: sentOn ?? claim.dischargedOn ?? lastDay, ...(docket && { docket }) });
  if (standing === 'query_answered') deeds.push({ type: 'sent', what: 'query_reply', on: lastDay });
  if (standing === 'appealed' || (showsAppealSent(row) && !isOutcome))
    deeds.push({ type: 'sent', what: 'appeal', on: appealDayOf(row) ?? lastDay });
  return {
    claimNumber: claim.claimNumber,
    payer: claim.payer,
    desk: row.text('desk') || null,
    owner: row.text('owner'),
    claim,
    messages,
    deeds,
    isOutcome,
  };
}
