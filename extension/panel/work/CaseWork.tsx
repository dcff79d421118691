import { CloseCase } from './HandlingSheet';
import { useWorklist } from './use-worklist';
import { Handling } from './WorkList';

export function useWorkOn(caseId: string) {
  const list = useWorklist({ show: 'all', caseId }).query.data;
  const item = list?.items.find((listed) => listed.caseId === caseId);
  return list && item && { item, staff: list.staff };
}

/** A case's own line of the worklist. */
export function CaseWork({ caseId }: { caseId: string }) {
  const work = useWorkOn(caseId);
  return work && <Handling {...work} namesOwnStep={false} />;
}

export function CloseThisCase({ caseId, why }: { caseId: string; why: string }) {
  const work = useWorkOn(caseId);
  return work && <CloseCase item={work.item} why={why} />;
}
