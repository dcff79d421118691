import { formatRupees } from '@shared/text/rupees';
import { useGo } from '../desk/navigation';
import { useRead } from '../desk/service';
import { Button } from '../parts/Button';
import { Loaded } from '../parts/Loaded';
import { CaseLine } from './CaseLine';

const SHOWN = 5;

export function WhatIsDue() {
  const go = useGo();
  return (
    <Loaded query={useRead('worklist', { limit: SHOWN }, ['cases'])}>
      {({ items, counts }) =>
        items.length === 0 ? (
          <p>Nothing is open.</p>
        ) : (
          <>
            <p>
              {counts.due} due today or overdue, of {counts.open} open with {formatRupees(counts.atStakePaise)} at
              stake. The nearest:
            </p>
            <ul className="list">
              {items.map((item) => (
                <li key={item.caseId}>
                  <button type="button" className="pick" onClick={() => go({ caseId: item.caseId })}>
                    <CaseLine item={item} />
                  </button>
                </li>
              ))}
            </ul>
            <Button onClick={() => go({ tab: 'work' })}>Open the worklist</Button>
          </>
        )
      }
    </Loaded>
  );
}
