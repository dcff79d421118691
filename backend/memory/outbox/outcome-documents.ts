import { hasWon, type Pattern } from '@shared/claims/outcome';
import type { Lesson } from '@shared/history/lesson';
import { RESULTS } from '@shared/vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '@shared/vocabulary/diagnoses';
import { namesOfKinds } from '@shared/vocabulary/document-kinds';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { REASONS } from '@shared/vocabulary/reasons';
import type { Ledger } from '../../platform/database/ledger';
import type { MemoryItem } from '../hindsight/bank';
import { hasWords } from '../hindsight/bank';
import type { OutcomeRow } from '../records/outcome-rows';
import { lessonSeenBy } from '../records/seen-by';
import { documentOf, partTag, type Source } from './documents';

const PAGE = 1_000;
export const RELEASED_PART = 'released';
export const LESSON_PART = 'lesson';

/** A decision's name in the outbox. */
export const memoryIdOf = (row: Pick<OutcomeRow, 'payer' | 'claim_key' | 'decided_on'>): string =>
  `outcome:${row.payer}:${row.decided_on}:${encodeURIComponent(row.claim_key)}`;

export const claimKeyIn = (memoryId: string): string => decodeURIComponent(memoryId.split(':')[3] ?? '');

export const TAG = {
  payer: (payer: Pattern['payer']) => `insurer:${payer}`,
  reason: (reason: Pattern['reason']) => `reason:${reason}`,
  diagnosis: (group: Pattern['diagnosisGroup']) => `diagnosis:${group ?? 'unknown'}`,
  result: (result: OutcomeRow['result']) => `result:${result}`,
  /** The text is for this desk alone. */
  owner: (desk: string) => `owner:${desk}`,
  /** The text is for every desk. */
  released: partTag(RELEASED_PART),
  /** What an appeal teaches, with no patient in it. */
  lesson: partTag(LESSON_PART),
  /** Exactly one document of each decision has this. */
  decision: partTag('outcome'),
  /** Won in full or in part. */
  won: 'won',
  /** The text is an appeal's own words, and not a description that stands in for them. */
  argued: 'argued',
};

export const describeDenial = ({ reason, diagnosisGroup }: Omit<Pattern, 'payer'>): string =>
  [REASONS[reason].name, diagnosisGroup && DIAGNOSIS_GROUPS[diagnosisGroup].name].filter(Boolean).join(', ');

const describe = (row: OutcomeRow) =>
  `${describeDenial({ reason: row.reason, diagnosisGroup: row.diagnosis_group })}. ` +
  `${RESULTS[row.result].name} against ${nameOfPayer(row.payer)}.`;

/** The point comes first, as the embedder reads only so far. */
const describeLesson = ({ point, reason, clause, steps, papers, result }: Lesson) =>
  [
    point || REASONS[reason].name,
    ...steps,
    clause && `It turned on ${clause}.`,
    papers.length > 0 && `Sent with: ${namesOfKinds(papers)}.`,
    `${RESULTS[result].name}.`,
  ]
    .filter(Boolean)
    .join('\n');

/**
 * Every decision is one document that holds its argument. Where the payer's words are known they are a second, since a
 * denial resembles another denial more than it does the answer to one. Its lesson is a third, and what is released a fourth.
 */
function documentsOf(ledger: Ledger, row: OutcomeRow): MemoryItem[] {
  const tags = [
    TAG.payer(row.payer),
    TAG.reason(row.reason),
    TAG.diagnosis(row.diagnosis_group),
    `desk:${row.desk}`,
    `claim-type:${row.claim_type ?? 'unknown'}`,
    TAG.result(row.result),
    ...(hasWon(row) ? [TAG.won] : []),
  ];
  const document = (part: string, text: string, ...more: string[]) =>
    documentOf(ledger, part, { id: memoryIdOf(row), text, tags: [...tags, ...more], on: row.decided_on });
  const owner = TAG.owner(row.owner);
  const lesson = lessonSeenBy(row.owner, row);
  const teaches = lesson.steps.length > 0 && lesson.state !== 'retired';
  return [
    hasWords(row.argument)
      ? document('outcome', row.argument, owner, TAG.argued)
      : document('outcome', describe(row), owner),
    ...(hasWords(row.denial_text) ? [document('denial', row.denial_text, owner)] : []),
    ...(teaches ? [document(LESSON_PART, describeLesson(lesson), owner)] : []),
    ...(hasWords(row.released_argument) ? [document(RELEASED_PART, row.released_argument, TAG.argued)] : []),
  ];
}

export const outcomeSource: Source = {
  kind: 'outcome',
  parts: ['outcome', 'denial', LESSON_PART, RELEASED_PART],

  async load(ledger, ids) {
    const claims = ledger.db.selectFrom('outcomes').selectAll().where('claim_key', 'in', ids.map(claimKeyIn));
    const rows = (await claims.execute()).filter((row) => ids.includes(memoryIdOf(row)));
    return rows.flatMap((row) => documentsOf(ledger, row));
  },

  async *all(ledger) {
    const key = ['claim_key', 'payer', 'decided_on'] as const;
    const page = ledger.db
      .selectFrom('outcomes')
      .selectAll()
      .orderBy(key[0])
      .orderBy(key[1])
      .orderBy(key[2])
      .limit(PAGE);
    let rows = await page.execute();
    for (let last = rows.at(-1); last; last = rows.at(-1)) {
      yield* rows.flatMap((row) => documentsOf(ledger, row));
      const { claim_key, payer, decided_on } = last;
      rows = await page
        .where(({ eb, refTuple, tuple }) => eb(refTuple(...key), '>', tuple(claim_key, payer, decided_on)))
        .execute();
    }
  },
};
