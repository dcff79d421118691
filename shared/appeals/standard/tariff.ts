import { sharedCount } from '../../text/likeness';
import { phrases } from '../../text/phrases';
import type { Asked, Sought } from '../passages/choose';
import type { Passage } from '../passages/passage';
import { wordsOf } from '../passages/search';
import { ITS_TERM, names, term } from './findings';
import type { Standard } from './standard';

export const OF_DAYS = phrases('[mn]?icu|hdu|intensive|stay|prolonged|extension|extra days?');
export const AUTHORISED: Sought = {
  like: ['We finally authorise this sum.', 'Extension of stay requested, and noted by the payer.'],
  cue: phrases('authori[sz]ed?|approved|sanctioned|extension|enhancement'),
  holds: ({ paper }, { words }) =>
    phrases('authori*|approval').test(paper.name) ||
    (phrases('extension|enhancement').test(paper.name) && OF_DAYS.test(words)),
  in: ['note'],
  decides: true,
};

const hasFigure = ({ quote }: Passage, { figures }: Asked) =>
  (quote.replaceAll(',', '').match(/\d+/g) ?? []).some((figure) => figures.includes(figure));

/** The sum billed stands in the tariff, beside a word of the bill's own row. */
const isItsRate = (passage: Passage, asked: Asked) =>
  hasFigure(passage, asked) && sharedCount(wordsOf(passage.quote), wordsOf(asked.sentences.join(' '))) > 0;

export const TARIFF: Standard = {
  sought: [
    { holds: isItsRate, in: ['term'], decides: true },
    {
      holds: (passage, asked) =>
        passage.readOut !== undefined &&
        asked.subject.size > 0 &&
        sharedCount(asked.subject, wordsOf(passage.quote)) === asked.subject.size,
      isLastResort: true,
      in: ['term'],
      decides: true,
    },
    { holds: (passage, asked) => passage.paper.name.includes('invoice') && hasFigure(passage, asked), in: ['note'] },
    {
      ...term(
        'replaces|supersedes|with effect from|in force on',
        'These revised rates apply to admissions from this date.',
      ),
      when: phrases('package rate|agreed|restricted|mou|ppn|tariff'),
    },
    {
      cue: phrases('(?:b/l|bilateral) ~~ (?:done|performed)|(?:one|same) sitting'),
      when: phrases('second|sitting|bilateral'),
    },
    ITS_TERM,
    AUTHORISED,
    term('authori[sz]ed ~~ not be reduced', 'An amount finally authorised shall not be reduced at settlement.'),
    {
      ...term(
        '(?:multiple|two|more than one|second|additional|bilateral) (?:\\w+ )?(?:procedures?|surger*)',
        'Where two procedures are done at one sitting, the second is paid at 50%.',
      ),
      when: phrases(
        '(?:second|additional|separate|multiple) (?:procedures?|surger*)|included|inclusive|part of (?:the )?(?:main|primary)',
      ),
      decides: true,
    },
    { holds: names, cue: phrases('in view of|because|due to|needed|required|dense|complicat*') },
  ],
  suffices: (found) => found.some(({ passage }) => passage.sort === 'term'),
  need: { what: 'the agreed tariff for this item, showing that the bill keeps to it', from: 'billing' },
};
