import { formatDay } from '../../text/dates';
import { NOT } from '../../text/negation';
import { phrases } from '../../text/phrases';
import { PRE_APPROVED, SHOWN } from '../arguing/common-arguments';
import { DAY_CARE } from '../arguing/cover';
import { confirmationOf, severityOf } from '../arguing/findings';
import { CERTIFICATES, concluding, type Ground } from '../arguing/ground';
import { certified, passageOf } from '../arguing/opinion';
import { HEALTH_CIRCULAR } from '../arguing/regulations';
import type { AppealFile } from '../letter/appeal-file';
import { citesClause } from '../letter/opening';
import { quoted, quotedTogether, said } from '../letter/points';

const DUPLICATE = /duplicate|already (?:been )?(?:paid|settled)/i;
const NO_DUPLICATE = 'The present claim is therefore not a duplicate.';
const BY_A_PAYER = /claim|settle|\btpa\b|insur/i;
const UNDECIDED = /cannot be (?:ascertained|established|determined)|at this (?:juncture|stage)/i;

const isCalledDuplicate = ({ claim, denial }: AppealFile) =>
  claim.reasons.includes('duplicate_claim') || DUPLICATE.test(denial);

export const OTHER_REASON: Ground = {
  arguments: [
    DAY_CARE,
    {
      name: 'that the claim already paid was for another stay',
      says: phrases(
        `${NOT} ~ duplicate|(?:separate|different|distinct) (?:admissions?|episodes?|sittings?|cycles?|eyes?|claims?)`,
      ),
      make(file) {
        const paid = file.first('stay_from', ['payment_receipt']);
        if (!isCalledDuplicate(file) || !paid || !file.admittedOn || paid.value === file.admittedOn) return [];
        const separate = `That payment was for a different stay. This claim is for the admission on ${formatDay(file.admittedOn)}.`;
        return [...quoted(paid), said(separate), said(NO_DUPLICATE)];
      },
    },
    {
      name: "from this patient's records",
      echo: /certif|record|enclos|submit/i,
      make(file) {
        const explanation = quoted(...file.all('clarification').slice(0, 2));
        const undecided = UNDECIDED.test(file.denial)
          ? concluding(
              [...confirmationOf(file), ...severityOf(file)],
              said('The enclosed records allow liability to be decided now.'),
            )
          : [];
        const records = [...explanation, ...certified(file)];
        const conclusion = isCalledDuplicate(file) ? NO_DUPLICATE : OTHER_REASON.conclusion;
        const paid = isCalledDuplicate(file) ? passageOf(file, 'payment_receipt') : [];
        const receipt = paid.some(({ quote }) => BY_A_PAYER.test(quote)) ? quotedTogether(paid) : [];
        return [...concluding([...receipt, ...records], said(conclusion)), ...undecided];
      },
    },
    {
      name: 'that the payer cites no term of the policy',
      says: phrases(
        `${NOT} ~ (?:clause|reason|ground|policy term)s? ~ (?:cited|given|stated|quoted|mentioned)|(?:${NOT} (?:\\w+ )?${SHOWN}|${SHOWN} no) ~ (?:clause|reason|ground|term)s?|claims? review committee`,
      ),
      follows: true,
      make: (file) =>
        citesClause(file) || file.claim.status === 'query'
          ? []
          : [
              said(
                `Under ${HEALTH_CIRCULAR}, a rejection or part payment must refer to the specific terms of the policy on which it rests.`,
              ),
            ],
    },
    {
      name: 'that the hospital meets the definition',
      says: phrases('registered|registration|rohini|nabh|clinical establishments?|\\d+[- ]bed*'),
      isEvidence: true,
    },
    PRE_APPROVED,
  ],
  subject: phrases('clause|policy|claim|reason|ground|hospital|treatment|records?'),
  advice: "Answer the payer's stated ground with a fact from this patient's record.",
  provenBy: [...CERTIFICATES, 'policy_copy', 'payment_receipt', 'tariff_card', 'intimation_proof'],
  supportedBy: ['discharge_summary', 'final_bill', 'operative_notes', 'mlc_fir', 'preauth_form'],
  telling: /day.?care|separate|sitting|session/i,
  conclusion: 'On this record the reason given does not hold, and the claim is payable.',
  need: "the facts that answer the payer's reason, each with the document that shows it",
};
