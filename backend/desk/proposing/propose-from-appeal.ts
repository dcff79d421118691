import { findCitedDocuments } from '@shared/appeals/critic/reading/cited-documents';
import { splitSentences } from '@shared/documents/facts/plain-sentences';
import { REASONS } from '@shared/vocabulary/reasons';
import type { Change } from '../../platform/database/change';
import { fromJson } from '../../platform/database/tables/json';
import type { AppealRow } from '../../platform/database/tables/letters';
import { findCase } from '../cases/find-case';
import { pastPackets } from './past-packets';
import { proposePaper } from './propose-paper';

/** Proposes a warning for each paper that an approved appeal leans on and that the denied packet lacked. */
export async function proposeFromAppeal(change: Change, appeal: AppealRow): Promise<void> {
  const { id: caseId, claim } = await findCase(change.db, appeal.desk, appeal.case_id);
  const { payer, claimNumber, diagnosisGroup } = claim;
  if (!claimNumber || diagnosisGroup === null || diagnosisGroup === 'other') return;
  const sent = await pastPackets(change.db, { desk: appeal.desk, payer, claimNumber });
  const packet =
    sent.find(({ packet, valuesKnown }) => valuesKnown && packet.stage === 'claim')?.packet ?? sent[0]?.packet;
  if (!packet) return;

  const enclosed = fromJson(appeal.enclosures).flatMap(({ kinds }) => kinds);
  const original = packet.enclosures.flatMap(({ kinds }) => kinds);
  const added = findCitedDocuments(splitSentences(appeal.text))
    .filter(({ kinds }) => !kinds.some((kind) => original.includes(kind)))
    .flatMap(({ kinds }) => kinds.find((kind) => enclosed.includes(kind)) ?? []);
  for (const kind of new Set(added)) {
    await proposePaper(change, {
      ...{ scope: { payer, diagnosisGroup }, kind, packet, caseId, source: 'appeal', claimNumbers: [claimNumber] },
      evidence: 'a claim sent without it was denied, and its appeal needed it',
      why: `The packet was denied without it (${REASONS[appeal.reason].name.toLowerCase()}), and the appeal leans on it. One claim earns only a warning.`,
    });
  }
}
