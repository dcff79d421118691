import { quoted, said } from '../letter/points';
import { confirmationOf } from './findings';
import { concluding, type Ground } from './ground';
import { certified, doctorOn } from './opinion';

const MAX_QUOTES = 2;

export const DISCREPANCY: Ground = {
  arguments: [
    {
      name: 'that the difference has an innocent explanation',
      echo: /clerical|typ(?:o|ing)|error|mistake|clarif|explain|same person/i,
      make(file) {
        const byOthers = file
          .all('clarification')
          .filter(({ enclosure }) => !enclosure.kinds.includes('doctor_certificate'));
        const byDoctor = file.first('clarification', ['doctor_certificate'])
          ? doctorOn(file, 'clarification')
          : certified(file).filter(({ lead }) => lead);
        return concluding(
          [...byDoctor, ...quoted(...byOthers.slice(0, MAX_QUOTES))],
          ...quoted(file.first('first_diagnosed', ['first_consultation'])),
          ...confirmationOf(file),
          said('The difference is thus explained, and it is not a misrepresentation.'),
        );
      },
    },
  ],
  need: 'a signed explanation of the difference from whoever wrote the record, which must itself stay as it is',
};
