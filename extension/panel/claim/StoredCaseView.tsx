import { BLANK_CLAIM } from '@shared/claims/claim';
import { useEffect, useRef } from 'react';
import { useGo } from '../desk/navigation';
import { useRead } from '../desk/service';
import { useActiveTab } from '../desk/use-active-tab';
import { Loaded } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { CaseView } from './CaseView';

/** A case opened from a list. It closes when the clerk turns to another page, which may be another patient's. */
export function StoredCaseView({ id }: { id: string }) {
  const go = useGo();
  const visit = useActiveTab()?.visit;
  const openedOn = useRef(visit);
  useEffect(() => {
    openedOn.current ??= visit;
    if (openedOn.current !== visit) go({});
  }, [visit, go]);
  return (
    <Loaded query={useRead('caseFile', { id }, ['cases'])}>
      {(file) => (
        <>
          <Notice tone="info">From the desk's records, not from the page beside it.</Notice>
          <CaseView key={file.id} file={file} reading={{ read: { ...BLANK_CLAIM, ...file.claim }, corrections: {} }} />
        </>
      )}
    </Loaded>
  );
}
