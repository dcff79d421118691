import type { DeductionAudit } from '../../claims/deductions/audit-deductions';
import { phrases } from '../../text/phrases';
import type { Paise } from '../../text/rupees';
import type { LetterKind } from '../../vocabulary/letter-kinds';
import { isInsurer } from '../../vocabulary/payers';
import type { AppealFile } from '../letter/appeal-file';
import type { Advice } from '../letter/draft';
import { OMBUDSMAN_LIMIT_PAISE } from '../letter/regulations';
import type { Answer } from './answer-point';

interface Standing {
  kind: LetterKind;
  file: AppealFile;
  audit: DeductionAudit | null;
  contested: Paise | null;
  answers: Answer[];
  /** A bulletin's measure that the papers show is not met. */
  shortfall: string | undefined;
}

const check = (why: string): Advice => ({
  action: 'check',
  why: `Check before you send: ${why}${why.endsWith('”') ? '' : '.'}`,
});

const LIFTS_A_TERM = phrases('not (?:be )?appl*|waive*|deleted|removed|enhanced|restor*');

function conceding({ lines, shares }: DeductionAudit, why: string, file: AppealFile): Advice {
  if (shares.patient !== 0 && file.holding('policy_copy')?.state !== 'read')
    return check("the cuts are right if the policy's terms are as the payer says. Add the policy to be sure");
  if (lines.some(({ issue, deductedPaise }) => issue === 'tariff' && deductedPaise > 0))
    return check('the cut is right only if the payer took the agreed rate for this very procedure and room');
  const isCapped = lines.some(({ issue }) => issue === 'sub_limit' || issue === 'sum_insured');
  const lifting =
    isCapped && file.all('passage', ['policy_copy']).find(({ quote }) => LIFTS_A_TERM.test(quote.toLowerCase()));
  return lifting
    ? check(`the limit is right unless this lifts it: “${lifting.quote}”`)
    : { action: 'do_not_appeal', why };
}

/** Money is conceded only on a term that was read and a sum that was worked. Any other doubt is for a person to check. */
export function adviceOn({ kind, file, audit, contested, answers, shortfall }: Standing): Advice {
  if (kind === 'query_reply') return { action: 'reply', why: null };
  if (audit?.advice) return conceding(audit, audit.advice, file);
  const against = answers.flatMap((answer) => answer.against ?? []);
  // A claim refused on several grounds fails if one of them holds, but a cut stands alone.
  const verified = against.find(({ isVerified }) => isVerified && !audit);
  if (verified) return { action: 'do_not_appeal', why: `Do not appeal on these papers: ${verified.why}.` };
  const doubt = against[0]?.why ?? shortfall;
  if (doubt) return check(doubt);
  if (!audit?.totals.contestable && answers.every(({ isShown }) => !isShown))
    return check('nothing in these papers shows that the payer is wrong');
  const citesIrdai = answers.some(({ sentences }) => sentences.some(({ text }) => text.includes('IRDAI')));
  if ((kind === 'ombudsman' || citesIrdai) && file.claim.payer && !isInsurer(file.claim.payer))
    return check('IRDAI and the Insurance Ombudsman bind only insurers, and this payer may not be one');
  if (kind === 'ombudsman' && (contested ?? 0) > OMBUDSMAN_LIMIT_PAISE)
    return check('the Ombudsman can award at most ₹50 lakh, which is less than the sum contested');
  return { action: 'appeal', why: null };
}
