import { phrases } from '../../text/phrases';
import { type Fact, factOf } from './fact';
import { CELL_GAP, type Row } from './rows';
import { quoteOf } from './statements';

const AN_AGREEMENT = phrases(
  'mou|memorandum of understanding|(?:network|provider|hospital|tariff|service|empanel*) (?:agreement|contract|discount)',
  '(?:agreed|negotiated|contracted|ppn|gipsa|network) (?:tariff|rate|package|discount|terms)s?|agreement with',
  'package (?:rate|price|for)|differential (?:billing|pricing|tariffs?)|th(?:e|is) hospital (?:allows|charges|bills|gives)',
);
/** A policy says what follows if some hospital has such a term, which is not to say that this one has. */
const IN_GENERAL = /\b(?:if|where\w*|which|hospitals|unless|in case|(?:an?|any) (?:network )?(?:hospital|provider))\b/i;
const OPENS_CLAUSE = /^\d{1,2}\.\d/;

/**
 * The terms between the hospital and the payer that stand in some other paper, such as an extract after a policy:
 * each row that speaks of one, and all the rows under a heading that does. The value is the place in order.
 */
export function findAgreedTerms(rows: Row[], page: number): Fact[] {
  let isUnderHeading = false;
  return rows.flatMap(({ words, ...at }, place) => {
    const namesOne = AN_AGREEMENT.test(words.toLowerCase()) && !IN_GENERAL.test(words);
    const isHeading = namesOne && !words.endsWith('.') && !words.includes(CELL_GAP) && !words.includes(': ');
    isUnderHeading = isHeading || (isUnderHeading && !OPENS_CLAUSE.test(words));
    return namesOne || isUnderHeading ? factOf('agreed_term', place, { quote: quoteOf(words), page, at }) : [];
  });
}
