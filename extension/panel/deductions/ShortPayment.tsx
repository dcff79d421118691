import { auditOfCase } from '@shared/appeals/audit/audit-case';
import { type ReactNode, useMemo, useState } from 'react';
import type { LivingCase } from '../desk/living-case';
import { ActionBar } from '../parts/ActionBar';
import { Button } from '../parts/Button';
import { CloseThisCase } from '../work/CaseWork';
import { Deductions } from './Deductions';

/** A short payment, line by line. The appeal, which is `children`, stays out of the way when every cut is right. */
export function ShortPayment({ file, children }: { file: LivingCase; children: ReactNode }) {
  const { claim, enclosures, bill, appeals } = file;
  const audit = useMemo(() => auditOfCase({ claim, enclosures, bill }), [claim, enclosures, bill]);
  const [writesAnyway, setWritesAnyway] = useState(false);
  const advice = writesAnyway || appeals.length > 0 || file.life.next !== 'appeal' ? null : audit.advice;
  return (
    <>
      <Deductions file={file} audit={audit} />
      {advice ? (
        <ActionBar tone="info" says="Every cut is right. Do not appeal.">
          <div className="row wrap">
            <CloseThisCase caseId={file.id} why={advice} />
            <Button look="quiet" onClick={() => setWritesAnyway(true)}>
              Write a letter anyway
            </Button>
          </div>
        </ActionBar>
      ) : (
        children
      )}
    </>
  );
}
