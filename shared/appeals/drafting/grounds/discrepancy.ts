import { concluding, type Ground } from '../ground';
import { quoted, said } from '../points';
import { confirmationOf } from './findings';
import { certified } from './opinion';

const MAX_QUOTES = 3;

export const DISCREPANCY: Ground = {
  arguments: [
    {
      name: 'that the difference has an innocent explanation',
      echo: /clerical|typ(?:o|ing)|error|mistake|clarif|explain|same person/i,
      make(file) {
        const explanations = quoted(...file.all('clarification').slice(0, MAX_QUOTES));
        const certificate = explanations.length > 0 ? [] : certified(file).filter(({ lead }) => lead);
        return concluding(
          [...explanations, ...certificate],
          ...confirmationOf(file),
          said('The difference is thus explained, and it is not a misrepresentation.'),
        );
      },
    },
  ],
  need: 'a signed explanation of the difference from whoever wrote the record, which must itself stay as it is',
};
