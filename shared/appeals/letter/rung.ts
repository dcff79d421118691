import type { Life } from '../../claims/life/life';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import type { LetterKind } from '../../vocabulary/letter-kinds';
import type { PaperAtHand } from './draft';

/** A portal's page may be headed "Appeal" only because it offers one. */
const RECALLS_AN_APPEAL = phrases(
  'your (?:representation|grievance|appeal)|request for reconsideration|re-examined|upheld|earlier decision',
);

/** A refused appeal goes to the grievance officer, and a refused grievance to the Ombudsman. */
export function nextRung({ next, refusal, awaited, claim, heard }: Life, papers: PaperAtHand[]): LetterKind {
  if (next === 'reply' || awaited?.what === 'query_reply') return 'query_reply';
  const isAnswered = (copy: PaperAtHand) => isOwnAppeal(copy) && (dayOfLetter(copy) ?? '~') < (claim.decidedOn ?? '');
  const answersUnrecorded =
    heard.at(-1)?.claim.answersAppeal &&
    !refusal?.appeal &&
    RECALLS_AN_APPEAL.test(claim.denialText?.toLowerCase() ?? '');
  if (next !== 'escalate' && !answersUnrecorded && !papers.some(isAnswered)) return 'reconsideration';
  const refused = refusal?.appeal?.what ?? (claim.denialText?.toLowerCase().includes('your grievance') && 'grievance');
  return refused === 'grievance' || refused === 'ombudsman' ? 'ombudsman' : 'grievance';
}

const OWN_APPEAL = phrases(
  '(?:we|i) (?:\\w+ ){0,4}(?:reconsider|contest|appeal)|(?:kindly|please) reconsider|request for reconsideration',
);

/** The desk's own earlier letter, which is history and no evidence. */
export const isOwnAppeal = ({ kinds, pages = [] }: PaperAtHand): boolean =>
  !kinds.includes('doctor_certificate') &&
  !kinds.includes('policy_copy') &&
  OWN_APPEAL.test(pages[0]?.toLowerCase() ?? '');

/** The last date above its salutation. Those before it are the stay's. */
export const dayOfLetter = ({ pages = [] }: PaperAtHand) =>
  findDays(pages[0]?.split('Dear')[0] ?? '')
    .map(({ day }) => day)
    .sort()
    .at(-1);
