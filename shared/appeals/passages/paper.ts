import type { Enclosure } from '../../documents/enclosure';
import { isOnly, OF_IDENTITY } from '../../documents/facts/paper-kinds';
import type { Day } from '../../text/dates';
import { phrases } from '../../text/phrases';
import type { DocumentKind } from '../../vocabulary/document-kinds';

/**
 * A `note` was written for one purpose, as a certificate, a mail or a receipt is. A `term` is of a schedule or an
 * agreement, and a `wording` is printed for every holder. Of a patient's `record`, the `history` before this illness
 * and the `advice` for after it are set apart. A `private` paper is never quoted.
 */
export type Sort = 'record' | 'history' | 'advice' | 'note' | 'form' | 'bill' | 'term' | 'wording' | 'private';

/** One paper of a file. A scan often holds several. */
export interface Paper {
  enclosure: Enclosure;
  name: string;
  kinds: DocumentKind[];
  sort: Sort;
  /** The date at its head. */
  dated?: Day;
}

/** The first that a paper's name matches decides. */
const SORTS: [Sort, RegExp][] = [
  ['private', phrases('(?:denial|rejection|repudiation|query|deficiency) letter|cheque|id proof')],
  ['form', phrases('claim form|consent')],
  [
    'record',
    phrases('discharge|medico.legal|request for cashless|pre-?auth* (?:form|request)|observation|notes|chart'),
  ],
  ['note', phrases('endorsement|pre-?(?:policy|insurance|acceptance)|proposal')],
  [
    'term',
    phrases(
      'schedule|wordings?|extract|conditions|agreement|memorandum|mou|tariff|policy|insurance certificate|of insurance|rate',
    ),
  ],
  ['bill', phrases('bills?|estimate|interim statement|statement of|break-?up')],
  [
    'note',
    phrases(
      'certificate|letter|e-mail|receipt|(?:payment|settlement) advice|authori[sz]ation|approval|request|invoice|declaration|affidavit|proof',
      'acknowledge?ment|opinion|justification|clarification|licen[cs]e|registration|voucher|statement|slip|document',
    ),
  ],
];

const OF_OTHERS = phrases('registration|settlement|insurance|birth|death|covering|employer*');

export const isDoctorsNote = ({ name, kinds, sort }: Paper): boolean =>
  sort === 'note' &&
  !OF_OTHERS.test(name) &&
  (kinds.some((kind) => kind.endsWith('_certificate')) ||
    phrases('certificate|opinion|justification|clarification').test(name));

const OF_THE_WARD = phrases(
  'discharge|day care|progress|nurs*|ward|case|indoor|bed head|admission|emergency|casualty|operat*|report|chart',
);
export const isClinical = ({ name, sort }: Paper): boolean => sort === 'record' && OF_THE_WARD.test(name);

export function sortOf(name: string, kinds: DocumentKind[]): Sort {
  if (isOnly(kinds, OF_IDENTITY)) return kinds.includes('claim_form') ? 'form' : 'private';
  const named = SORTS.find(([, words]) => words.test(name.toLowerCase()))?.[0];
  const [kind] = kinds.length === 1 ? kinds : [];
  if (kind === 'policy_copy' && (!named || name.includes('certificate'))) return 'term';
  return named ?? (kind === 'doctor_certificate' ? 'note' : kind === 'tariff_card' ? 'term' : 'record');
}
