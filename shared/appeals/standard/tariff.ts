import { sharedCount } from '../../text/likeness';
import { sumsIn } from '../../text/parse-rupees';
import type { Asked } from '../passages/asked';
import { clause } from '../passages/clauses';
import type { Passage } from '../passages/passage';
import { wordsOf } from '../passages/search';
import { quotesATerm, type Standard, type Working } from './standard';

const isRate = ({ sort, readOut }: Passage) => sort === 'term' && readOut !== undefined;

/** The tariff's row for each row of the bill: the one that has most of its words, and of those, its sum. */
function ratesBilled(passages: Passage[]): Passage[] {
  return passages
    .filter(({ sort, readOut }) => sort === 'bill' && readOut)
    .flatMap(({ quote: billed }) => {
      const match = ({ quote }: Passage) =>
        sharedCount(wordsOf(quote), wordsOf(billed)) / wordsOf(quote).size +
        +sumsIn(quote).includes(sumsIn(billed).at(-1) ?? 0);
      return (
        passages.filter((passage) => isRate(passage) && match(passage) >= 1).sort((a, b) => match(b) - match(a))[0] ??
        []
      );
    });
}

function agreed({ sentences, others }: Asked, passages: Passage[]): Working[] {
  const mentions = (words: string[], { quote }: Passage) => sharedCount(wordsOf(quote), wordsOf(words.join(' ')));
  const rates = ratesBilled(passages).filter((rate) => mentions(sentences, rate) >= mentions(others, rate));
  const authorised = passages.filter(
    ({ paper, quote }) =>
      paper.name.includes('authori') && quote.toLowerCase().includes('authori') && sumsIn(quote).length > 0,
  );
  return [{ quotes: [...rates, ...authorised] }];
}

export const TARIFF: Standard = {
  name: 'tariff',
  like: [
    'These revised rates apply to admissions from this date.',
    'We finally authorise this sum.',
    'Extension of stay requested, and noted by the payer.',
    'Where two procedures are done at one sitting, the second is paid at 50%.',
    'This item is outside the package, and is payable separately.',
  ],
  clauses: [
    clause('authori[sz]ed ~~ not be reduced', 'An amount finally authorised shall not be reduced at settlement.'),
  ],
  work: agreed,
  alsoIn: ['bill'],
  narrow(passages) {
    const billed = ratesBilled(passages);
    return passages.filter(
      (passage) => passage.sort !== 'bill' && (billed.length === 0 || !isRate(passage) || billed.includes(passage)),
    );
  },
  suffices: quotesATerm,
  need: { what: 'the agreed tariff for this item, showing that the bill keeps to it', from: 'billing' },
};
