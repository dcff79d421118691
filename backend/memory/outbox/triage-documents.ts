import { formatDay } from '@shared/text/dates';
import { type FiledClaim, TIES } from '@shared/triage/marks/filed-claim';
import { DECISIONS } from '@shared/vocabulary/claim-terms';
import type { Ledger } from '../../platform/database/ledger';
import { fromJson } from '../../platform/database/tables/json';
import type { ClaimRow } from '../../platform/database/tables/triage';
import type { MemoryItem } from '../hindsight/bank';
import type { Stores } from '../stores';
import { documentOf, ledgerTag, partTag, recordIdIn, type Source } from './documents';

const PAGE = 1_000;
const MAX_STORIES = 25;
/** Most retellings of a story score above this, and other stories of the same kind of incident well below. */
const SAME_STORY_COSINE = 0.7;
const TOLD = 'told';

export const claimMemoryId = (claimId: string): string => `claim:${claimId}`;
export const verdictMemoryId = (claimId: string): string => `verdict:${claimId}`;
const claimIdIn = (memoryId: string) => memoryId.slice(memoryId.indexOf(':') + 1);

const hasWords = (text: string | null): text is string => text !== null && /\p{L}/u.test(text);

/** Exact tags, never Hindsight's entities, which merge phone numbers that differ by a digit. */
const tagsOf = (desk: string, { marks }: FiledClaim) => [
  `desk:${desk}`,
  ...Object.entries(marks).flatMap(([kind, mark]) => (kind in TIES ? `${kind}:${mark}` : [])),
];

type Content = (row: ClaimRow, claim: FiledClaim) => Omit<MemoryItem, 'id'> | null;

function sourceOf(kind: 'claim' | 'verdict', contentOf: Content): Source {
  const documentsOf = (ledger: Ledger, rows: ClaimRow[]) =>
    rows.flatMap((row) => {
      const claim = fromJson(row.claim);
      const content = contentOf(row, claim);
      if (!content) return [];
      const tags = [...tagsOf(row.desk, claim), ...content.tags];
      return documentOf(ledger, kind, { ...content, id: `${kind}:${row.id}`, tags });
    });
  const claims = ({ db }: Ledger) => db.selectFrom('triage_claims').selectAll();
  return {
    kind,
    parts: [kind],
    load: async (ledger, ids) =>
      documentsOf(ledger, await claims(ledger).where('id', 'in', ids.map(claimIdIn)).execute()),
    async *all(ledger) {
      for (let after: string | undefined = ''; after !== undefined; ) {
        const rows: ClaimRow[] = await claims(ledger).where('id', '>', after).orderBy('id').limit(PAGE).execute();
        yield* documentsOf(ledger, rows);
        after = rows.at(-1)?.id;
      }
    },
  };
}

export const claimSource = sourceOf('claim', (_, { narrative, incidentType, intimatedOn: on }) =>
  hasWords(narrative)
    ? { text: narrative, tags: [TOLD], on }
    : { text: `A claim for ${incidentType ?? 'an incident that it does not describe'}.`, tags: [], on },
);

export const verdictSource = sourceOf('verdict', ({ decision, closed_on: on, note }) =>
  decision && on
    ? { text: `${DECISIONS[decision].name} on ${formatDay(on)}. ${note ?? ''}`, tags: [`decision:${decision}`], on }
    : null,
);

/** The ids of the desk's claims that tell this claim's story, in whatever words; `null` when Hindsight cannot answer. */
export async function storiesLike({ ledger, memory }: Stores, desk: string, { narrative }: FiledClaim) {
  if (!hasWords(narrative)) return memory.status().state === 'up' ? [] : null;
  const tags = [ledgerTag(ledger), partTag('claim'), `desk:${desk}`, TOLD];
  const matches = await memory.search({ query: narrative, tags, limit: MAX_STORIES });
  return matches?.filter(({ score }) => score >= SAME_STORY_COSINE).map(({ id }) => claimIdIn(recordIdIn(id))) ?? null;
}
