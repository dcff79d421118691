import { formatDay } from '../../../claims/dates';
import { concluding, type Ground } from '../ground';
import { citesClause } from '../opening';
import { quoted, said } from '../points';
import { DAY_CARE } from './cover';
import { confirmationOf, severityOf } from './findings';
import { certified } from './opinion';
import { HEALTH_CIRCULAR } from './regulations';

const DUPLICATE = /duplicate|already (?:been )?(?:paid|settled)/i;
const UNDECIDED = /cannot be (?:ascertained|established|determined)|at this (?:juncture|stage)/i;

export const OTHER_REASON: Ground = {
  arguments: [
    DAY_CARE,
    {
      name: 'that the claim already paid was for another stay',
      echo: /duplicate|separate|different (?:admission|stay)/i,
      make(file) {
        const paid = file.first('stay_from', ['payment_receipt']);
        if (!DUPLICATE.test(file.denial) || !paid || !file.admittedOn || paid.value === file.admittedOn) return [];
        const separate = `That payment was for a different stay. This claim, for the separate admission on ${formatDay(file.admittedOn)}, is not a duplicate.`;
        return [...quoted(paid), said(separate)];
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
        const isSeparate =
          DUPLICATE.test(file.denial) && records.some(({ text }) => /separate|different|distinct/i.test(text));
        return [...records, ...(isSeparate ? [said('This claim is therefore not a duplicate.')] : []), ...undecided];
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
