import { concluding, type Ground } from '../ground';
import { citesClause } from '../opening';
import { quoted, said } from '../points';
import { confirmationOf, severityOf } from './findings';
import { certified } from './opinion';
import { HEALTH_CIRCULAR } from './regulations';

const UNDECIDED = /cannot be (?:ascertained|established|determined)|at this (?:juncture|stage)/i;

export const OTHER_REASON: Ground = {
  arguments: [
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
        return [...explanation, ...certified(file), ...undecided];
      },
    },
    {
      name: 'that the payer cites no term of the policy',
      echo: /clause|specific|policy terms?|no reason|speaking/i,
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
