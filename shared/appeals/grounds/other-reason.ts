import { formatDay } from '../../text/dates';
import type { CaseFile } from '../letter/case-file';
import { citesClause } from '../letter/opening';
import { quoted, quotedTogether, said } from '../letter/points';
import { BEARINGS } from '../passages/bearings';
import { DAY_CARE } from './cover';
import { confirmationOf, severityOf } from './findings';
import { concluding, type Ground } from './ground';
import { certified, passageOf } from './opinion';
import { HEALTH_CIRCULAR } from './regulations';

const DUPLICATE = /duplicate|already (?:been )?(?:paid|settled)/i;
const NO_DUPLICATE = 'The present claim is therefore not a duplicate.';
const BY_A_PAYER = /claim|settle|\btpa\b|insur/i;
const UNDECIDED = /cannot be (?:ascertained|established|determined)|at this (?:juncture|stage)/i;

const isCalledDuplicate = ({ claim, denial }: CaseFile) =>
  claim.reasons.includes('duplicate_claim') || DUPLICATE.test(denial);

export const OTHER_REASON: Ground = {
  arguments: [
    DAY_CARE,
    {
      name: 'that the claim already paid was for another stay',
      echo: /duplicate|separate|different (?:admission|stay)/i,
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
        const conclusion = isCalledDuplicate(file) ? NO_DUPLICATE : BEARINGS.other.conclusion;
        const paid = isCalledDuplicate(file) ? passageOf(file, 'payment_receipt') : [];
        const receipt = paid.some(({ quote }) => BY_A_PAYER.test(quote)) ? quotedTogether(paid) : [];
        return [...concluding([...receipt, ...records], said(conclusion)), ...undecided];
      },
    },
    {
      name: 'that the payer cites no term of the policy',
      echo: /clause|specific|policy terms?|no reason|speaking/i,
      supporting: true,
      make: (file) =>
        citesClause(file) || file.claim.status === 'query'
          ? []
          : [
              said(
                `Under ${HEALTH_CIRCULAR}, a rejection or part payment must refer to the specific terms of the policy on which it rests.`,
              ),
            ],
    },
  ],
  need: "the facts that answer the payer's reason, each with the document that shows it",
};
