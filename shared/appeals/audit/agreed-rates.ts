import { type BillLine, discountNoted } from '../../claims/deductions/bill-line';
import { itemOf } from '../../claims/deductions/item-of';
import type { Setting } from '../../claims/deductions/judge-line';
import { factsOn, PASSAGE } from '../../documents/facts/fact';
import { findStatements } from '../../documents/facts/statements';
import type { StatementTopic } from '../../documents/facts/topics/topics';
import { firstSumIn } from '../../text/parse-rupees';
import type { AppealFile, Found } from '../letter/appeal-file';

const isOfCard = ({ enclosure }: Found) => !enclosure.kinds.includes('policy_copy');

/** What the hospital and the payer have agreed on a topic: on a tariff card, or in an extract within another paper. */
export function agreedOn<Topic extends StatementTopic>(file: AppealFile, topic: Topic): Found<Topic>[] {
  const inExtracts = file
    .all('agreed_term')
    .flatMap(({ quote, page, at, enclosure }) =>
      factsOn(findStatements([quote]), topic).map((fact) => ({ ...fact, page, at, enclosure })),
    );
  return [...file.stated(topic, ['tariff_card']), ...inExtracts];
}

const wordsOfAgreement = (file: AppealFile): string[] =>
  [...file.all(PASSAGE, ['tariff_card']).filter(isOfCard), ...file.all('agreed_term')].map(({ quote }) => quote);

/** Every agreed rate. A row whose words were not kept still counts, so that the payer's own rate does not stand. */
export function agreedRates(file: AppealFile): Setting['tariff'] {
  const onCard = [...file.all('charge', ['tariff_card']), ...file.all('package_rate', ['tariff_card'])];
  const rows = [
    ...onCard.filter(isOfCard).map(({ quote, value }) => ({ quote, paise: value })),
    ...file.all('agreed_term').map(({ quote }) => ({ quote, paise: quote ? firstSumIn(quote) : 0 })),
  ];
  return rows
    .filter(({ quote, paise }, at) => rows.findIndex((row) => row.quote === quote && row.paise === paise) === at)
    .flatMap(({ quote, paise }) => (paise === null ? [] : { item: itemOf(quote), paise }));
}

export const agreedDiscounts = (file: AppealFile): BillLine[] => wordsOfAgreement(file).flatMap(discountNoted);

const OF_ROOM_PRICING =
  /differential|proportion|pro[- ]?rata|\bflat\b|(?:room|ward|bed) (?:categor|class|type)|(?:categor|class|type)\w* of (?:room|ward|bed)|(?:every|any|whichever|all) (?:room|ward|bed)/i;

/** A sentence of the agreement on prices and the class of room, where none was understood either way. */
export function unreadOnRoomPricing(file: AppealFile): string | null {
  if (agreedOn(file, 'same_price_in_every_room').length > 0) return null;
  return wordsOfAgreement(file).find((words) => OF_ROOM_PRICING.test(words) && words.endsWith('.')) ?? null;
}
