import type { Claim } from '@shared/claims/claim';
import { type CaseEvent, eventsOf } from '@shared/claims/life/case-event';
import { correctedMessages } from '@shared/claims/life/messages';
import type { Enclosure } from '@shared/documents/enclosure';
import { factsOn } from '@shared/documents/facts/fact';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import { kindsOfLabel } from '@shared/vocabulary/kinds-of-label';
import type { Change } from '../../platform/database/change';
import { meaningOf, teach } from './examples';

interface OfCase {
  id: string;
  claim: Claim;
}

/** A ground that a person has just confirmed or corrected becomes an example of its wording. */
export async function learnGrounds(change: Change, cases: (OfCase & { events: CaseEvent[] })[]): Promise<void> {
  for (const { id, claim, events } of cases)
    for (const { field, of, seenAt } of eventsOf(events, 'correction')) {
      if (field !== 'reasons' || seenAt !== change.at) continue;
      const told = correctedMessages(events).messages.find((message) => message.id === of)?.claim;
      // Of a bill's many cuts, or of a query, one correction does not say which words it meant.
      if (!claim.payer || !told?.denialText || told.status === 'query' || told.deductions.length > 1) continue;
      const wording = { payer: claim.payer, about: 'ground', words: told.denialText } as const;
      const grounds = told.reasons.filter((reason) => reason !== 'other');
      // "Other" is kept too, so that an example which misread these words does not do so again.
      await teach(change, wording, grounds.length > 0 ? grounds : ['other'], id);
    }
}

/**
 * What a paper is called, by its one heading or by the portal's label. A name that is known, such as "Laboratory
 * report", is no example: a paper of that name is relabelled for what it holds.
 */
function wordingOf({ payer }: Claim, { facts, source, name }: Enclosure) {
  const headings = new Set(factsOn(facts, 'title').map(({ quote }) => quote));
  const [words, another] = headings.size === 0 && source === 'listed' ? [name] : headings;
  return payer && words && !another && kindsOfLabel(words).length === 0
    ? ({ payer, about: 'paper', words } as const)
    : null;
}

export async function learnKinds(change: Change, { id, claim }: OfCase, paper: Enclosure): Promise<void> {
  const wording = wordingOf(claim, paper);
  if (wording) await teach(change, wording, paper.kinds, id);
}

/** A paper gets the kinds that the desk has given its name. One word, such as "Certificate", overrules no reading. */
export async function withTaughtKinds({ db, actor }: Change, claim: Claim, paper: Enclosure): Promise<Enclosure> {
  const wording = wordingOf(claim, paper);
  if (!wording || (paper.kinds.length > 0 && !wording.words.includes(' '))) return paper;
  const kinds = (await meaningOf(db, actor.desk, wording)) as DocumentKind[];
  return kinds.length > 0 ? { ...paper, kinds } : paper;
}
