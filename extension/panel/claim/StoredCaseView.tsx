import { useQuery } from '@tanstack/react-query';
import { isOffline } from '../../messages/answer';
import { read } from '../desk/service';
import { withMessage } from '../desk/use-case-file';
import { Loaded } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { useCopy } from '../work/use-copy';
import { Handling, WorkSummary } from '../work/WorkList';
import { CaseView } from './CaseView';

/** A case opened from a list. It stays open whatever page the clerk turns to, and says that it is not that page's. */
export function StoredCaseView({ id }: { id: string }) {
  const onThisPc = useCopy();
  const item = onThisPc?.copy?.list.items.find(({ caseId }) => caseId === id);
  const query = useQuery({
    queryKey: ['caseFile', id],
    queryFn: async () => {
      // A case that was last seen beside its page is kept under its number.
      const byNumber = (error: Error) =>
        item ? read('caseFile', { id }, `${item.payer} ${item.claimNumber}`) : Promise.reject(error);
      const file = await read('caseFile', { id }).catch(byNumber);
      return file.events ? file : withMessage(file, file.claim);
    },
    meta: { topics: ['cases'] },
    enabled: onThisPc !== undefined,
  });
  return (
    <>
      <Notice tone="info">From the desk's records, not from the page beside it.</Notice>
      {item && !query.data && isOffline(query.error) && (
        <section className="card stack tight" aria-label="Claim">
          <WorkSummary item={item} />
          <Handling item={item} staff={onThisPc?.copy?.list.staff ?? []} />
        </section>
      )}
      <Loaded query={query} what="The rest of this case">
        {(file) => <CaseView key={file.id} file={file} />}
      </Loaded>
    </>
  );
}
