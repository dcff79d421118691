import { ROUNDING_PAISE } from '../../text/rupees';
import type { Result } from '../../vocabulary/claim-terms';
import { YES } from './map-columns';
import { BLANK, type Standing } from './meanings';
import type { RowReader } from './row-reader';
import { allowedOf, atStakeIn, groundOf, recoveredOf, statedRecovery } from './row-sums';
import { LOOSE, resultOf, says } from './standing';

const DATE_OR_SUM = /\d[\d/.,-]{2,}\d/g;
const OF_RESULT = { overturned: 'appeal_won', partial: 'appeal_part_won', rejected: 'appeal_lost' } as const;

export const RESULT_OF: Partial<Record<Standing, Result>> = {
  appeal_won: 'overturned',
  appeal_part_won: 'partial',
  appeal_lost: 'rejected',
};

export const showsAppealSent = (row: RowReader): boolean =>
  row.dayIfAny('appealedOn') !== null || YES.includes(row.text('appealedOn').toLowerCase());

/** What a row's sums show, whatever its words say. */
function evidenceIn(row: RowReader) {
  const [claimed, allowed] = [row.amountIfAny('claimedAmount'), allowedOf(row)];
  const first = row.amountIfAny('firstApprovedAmount');
  const isGainKept = row.table.recoversOnAppeal || showsAppealSent(row) || row.appealTold.length > 0;
  return {
    isReceived: !!row.amountIfAny('receivedAmount'),
    isAllowed: !!allowed,
    isNil: !allowed && row.amountIfAny('approvedAmount') === 0,
    isWhole: !!claimed && !!allowed && allowed > claimed - ROUNDING_PAISE,
    isGained: isGainKept && (!!statedRecovery(row) || (allowed ?? 0) > (first ?? Infinity)),
  };
}
type Evidence = ReturnType<typeof evidenceIn>;

function wonBySums(row: RowReader): Standing | null {
  const [recovered, claimed, allowed] = [recoveredOf(row), row.amountIfAny('claimedAmount'), allowedOf(row)];
  if (recovered === 0 || !claimed || !allowed)
    return OF_RESULT[resultOf('paid', atStakeIn(row), recovered) as Result] ?? null;
  return allowed > claimed - ROUNDING_PAISE ? 'appeal_won' : 'appeal_part_won';
}

/** What the column of results says, or `undefined` where it leaves the word to the claim's status. */
function standingByResult(row: RowReader): Standing | null | undefined {
  const { glossary, ofAppeals, isUnproven, places, saysPartly } = row.table;
  const text = row.text('result');
  if (!places.result || (!ofAppeals && (!text || glossary('result', text) === 'nil'))) return undefined;
  const isOpen = !text && !row.text('decidedOn') && !row.text('recoveredAmount') && !glossary('result', BLANK);
  if (isOpen) return showsAppealSent(row) ? 'appealed' : 'not_appealed';
  const meaning = row.needed('result', text, (wording) => {
    if (wording === 'nil') return 'rejected';
    // Under "Appeal", a "Yes" says only that one was sent.
    if (!ofAppeals && YES.includes(text.toLowerCase()) && !evidenceIn(row).isGained) return null;
    if (wording !== 'paid' && wording !== 'settled' && wording !== 'upheld') return wording;
    if (ofAppeals) return isUnproven ? null : resultOf(wording, atStakeIn(row), recoveredOf(row));
    const { isGained, isWhole } = evidenceIn(row);
    if (wording === 'upheld' && !isGained && !isWhole) return 'rejected';
    if (wording === 'paid' && saysPartly && recoveredOf(row) !== 0) return 'overturned';
    return wording === 'paid' || isGained ? (RESULT_OF[wonBySums(row) as Standing] ?? null) : null;
  });
  if (meaning === 'undecided') return 'appealed';
  if (meaning === 'not_appealed' && places.status) return undefined;
  return OF_RESULT[meaning as Result] ?? (meaning as Standing | null);
}

/** With no word for it, a claim has got as far as its sums and dates show. */
function standingByCells(row: RowReader, { isReceived, isAllowed }: Evidence): Standing {
  if (isReceived) return 'settled';
  if (row.dayIfAny('sentOn')) return 'file_sent';
  return isAllowed ? 'approved' : row.amountIfAny('preauthAmount') ? 'admitted' : 'pending';
}

const UNPAID = ['admitted', 'preauth_approved', 'preauth_denied', 'denied', 'closed'];

/** What in a row's sums goes against a standing, in words that finish the question to the desk. */
function objectionTo(standing: string, { isReceived, isWhole, isGained, isNil }: Evidence): string | false {
  if (standing === 'appeal_part_won' && isWhole) return 'the whole bill was allowed';
  if (standing === 'appeal_won' || standing === 'appeal_part_won') return isNil && !isGained && 'nothing was allowed';
  if (isGained) return 'a sum was recovered on appeal';
  if (isReceived && UNPAID.includes(standing)) return 'money was received';
  return (
    isWhole && isReceived && (standing === 'appealed' || standing === 'appeal_lost') && 'the whole bill was allowed'
  );
}

/** Whether the sums themselves show what a wording, with words that are not known, seems to say. */
function isBorneOut(wording: string, { isReceived, isAllowed, isWhole, isGained }: Evidence): boolean {
  if (wording === 'appealed' || wording === 'appeal_lost' || wording === 'not_appealed') return true;
  if (wording.startsWith('appeal')) return isGained || isWhole;
  if (wording === 'settled') return isReceived;
  if (wording === 'partly_paid') return isAllowed && !isWhole;
  // An approval for less may be a cut, or only the first one.
  if (wording === 'approved') return isWhole;
  if (wording === 'payment_awaited') return isAllowed;
  return !isReceived && (wording !== 'denied' || !isAllowed);
}

/** Turns what a wording says into a standing, by the row's sums. */
function settle(row: RowReader, said: string, evidence: Evidence): Standing | null {
  const wording = said.replace(LOOSE, '');
  const { isReceived, isAllowed, isGained } = evidence;
  if (wording !== said && !isBorneOut(wording, evidence)) return null;
  if (wording === 'appeal_paid') return wonBySums(row);
  if (
    isGained &&
    ['settled', 'partly_paid', 'approved', 'payment_awaited', 'ended', 'appeal_accepted'].includes(wording)
  )
    return wonBySums(row);
  if (wording === 'settled' && isAllowed && row.amountIfAny('receivedAmount') === 0) return 'payment_awaited';
  if (wording === 'ended') return isReceived ? 'settled' : null;
  if (wording === 'appeal_accepted') return recoveredOf(row) ? wonBySums(row) : null;
  if (wording === 'approved' && !isAllowed && row.amountIfAny('preauthAmount')) return 'preauth_approved';
  return wording as Standing;
}

/** A wording that its row's sums go against is another wording, which the desk is asked about once. */
function standingBy(row: RowReader, text: string, evidence: Evidence): Standing | null {
  const said = row.table.glossary('status', text);
  const standing = said && settle(row, said, evidence);
  const objection = standing && objectionTo(standing, evidence);
  if (objection) return row.needed('status', `${text}, but ${objection}?`) as Standing | null;
  return row.needed('status', text, () => standing) as Standing | null;
}

/** Of a claim's several statuses, the earliest here tells where it stands. */
const BY_WEIGHT =
  'appeal closed denied partly_paid settled query approved file_sent pending to_send preauth admitted payment_awaited'.split(
    ' ',
  );

const meaningOf = (row: RowReader, text: string) =>
  (text && row.table.glossary('status', text)?.replace(LOOSE, '')) || '';

/** Each step's status with its header, which says what a bare "Approved" or "Pending" is about. */
function stepsIn(row: RowReader): string[] {
  const { places, headers } = row.table;
  return (places.stepStatus ?? []).flatMap((at) => {
    const [header = '', text = ''] = [headers[at], row.texts[at]];
    if (!text || !says(header, 'preauth -final, money, query')) return text || [];
    const whole = `${header} ${text}`;
    if (says(header, 'money') && meaningOf(row, whole) === 'pending') return [];
    // Once the patient has left, the pre-authorisation says less than the claim's own "Pending".
    const isPast = row.text('status') && row.text('dischargedOn') && says(whole, 'preauth approved, preauth sent');
    return isPast ? [] : meaningOf(row, whole) ? whole : text;
  });
}

/** The wording that tells most. A desk may keep "Open" or "Closed" in one column, and the rest in others. */
function statusText(row: RowReader): string {
  const own = row.text('status');
  const said = meaningOf(row, own);
  if (own && said !== 'ended' && !(said === 'pending' && says(own, '=waiting'))) return own;
  const remarks = said === 'pending' || allowedOf(row) ? [] : [...row.all('remarks'), ...row.all('reason')];
  const endings = remarks.filter((text) => says(text, 'refused, withdrawn') && meaningOf(row, text));
  const weight = (text: string) =>
    BY_WEIGHT.findIndex((start) => meaningOf(row, text).startsWith(start)) + 1 || BY_WEIGHT.length + 1;
  const told = [...stepsIn(row), ...endings].filter((text) => meaningOf(row, text) !== 'pending' || !own);
  const [best = own] = told.toSorted((one, other) => weight(one) - weight(other));
  const awaited = told.find((text) => meaningOf(row, text) === 'payment_awaited');
  if (best === awaited && !allowedOf(row)) return own;
  return (meaningOf(row, best) === 'approved' && awaited) || best;
}

/** A claim that nobody refused may be "escalated", or paid "after review", with no appeal. */
const APPEAL_BY_NAME = /appeal|reconsid|represent|grievance|ombudsman|अपील/i;

const showsRefusal = (row: RowReader, said: string, { isAllowed, isWhole }: Evidence) =>
  ['denied', 'partly_paid'].includes(said) ||
  (said === 'settled' && isAllowed && !isWhole) ||
  (!said.startsWith('query') && (groundOf(row) ?? 'missing_documents') !== 'missing_documents') ||
  row.all('remarks').some((text) => says(text, 'refused, denial, cut -no'));

/** Where a row says that its claim stands. `null` when that is a question for the desk. */
export function standingOf(row: RowReader): Standing | null {
  const byResult = standingByResult(row);
  if (byResult !== undefined) return byResult;
  const evidence = evidenceIn(row);
  const text = statusText(row);
  const said = row.table.glossary('status', text || BLANK)?.replace(LOOSE, '');
  // Like remarks differ in their dates and sums alone, and are asked about together.
  const remark = row.appealTold.join(', ').replace(DATE_OR_SUM, '…');
  const told = remark && (row.table.glossary('status', remark) ?? 'unknown');
  const isHinted = told && !APPEAL_BY_NAME.test(remark);
  // "Tariff dispute" is a ground.
  const isAside =
    isHinted &&
    (!showsRefusal(row, `${said}`, evidence) || (told === 'unknown' && row.table.glossary('reason', remark)));
  if (told && !isAside && !told.startsWith('not_appealed') && !said?.startsWith('appeal') && (said || !text)) {
    if (said && said !== 'ended') row.note('status', text || BLANK, said, true);
    return standingBy(row, isHinted && told === `appealed${LOOSE}` ? `${remark}?` : remark, evidence);
  }
  if (!said && !text) return standingByCells(row, evidence);
  const isSilent = evidence.isWhole && evidence.isReceived && !evidence.isGained && !said?.startsWith('appeal');
  if (isSilent && showsAppealSent(row))
    return row.needed('status', `${text}, after an appeal with no result?`) as Standing | null;
  return standingBy(row, text, evidence);
}
