import { counted } from '@shared/text/counted';
import { openFullTab, useGo } from '../desk/navigation';
import { useRead } from '../desk/service';
import { useHasRole, useSession } from '../desk/session';
import { Button } from '../parts/Button';
import { Loading } from '../parts/Loaded';
import { Failure, Notice } from '../parts/Notice';
import { Sheet } from '../parts/Sheet';
import { Preview } from './Preview';
import { type FileKind, type Import, useImport } from './use-import';

const STEPS = { reading: 'Reading', saving: 'Saving' };

function Progress({ progress }: Pick<Import, 'progress'>) {
  if (!progress) return <Loading>Reading the register…</Loading>;
  const { step, done, total } = progress;
  return (
    <label className="stack tight muted">
      {STEPS[step]}: {done.toLocaleString('en-IN')} of {counted(total, 'row')}
      <progress value={done} max={total} />
    </label>
  );
}

function WhatItShows() {
  const go = useGo();
  const proposals = useRead('queue', {}, ['queue']).data?.proposals ?? 0;
  return (
    <>
      <Button onClick={() => go({ tab: 'insights' })}>See the figures</Button>
      {proposals > 0 && (
        <Button onClick={() => go({ tab: 'rules' })}>Review {counted(proposals, 'proposed rule')}</Button>
      )}
    </>
  );
}

export function ImportSheet({ file, holds = 'register', onClose }: { file: File; holds?: FileKind; onClose(): void }) {
  const { synthetic } = useSession();
  const isSupervisor = useHasRole('supervisor');
  const work = useImport(file, holds);
  const { preview, saving, busy } = work;
  const rows = (preview.data?.outcomes ?? 0) + (preview.data?.bulletins ?? 0) + (preview.data?.cases ?? 0);
  const isReady = rows > 0 && preview.data?.faultCount === 0;

  if (saving.data) {
    const { cases = 0, unchanged, skipped, note } = saving.data;
    const imported = saving.data.imported + cases;
    return (
      <Sheet title={file.name} onClose={onClose}>
        <Notice tone="good" role="status" title={imported > 0 ? `${counted(imported, 'row')} imported` : 'Nothing new'}>
          {cases > 0 && `${counted(cases, 'case')} opened or brought up to date. The open ones are on Work. `}
          {unchanged > 0 && `Already on record, and not counted twice: ${counted(unchanged, 'row')}.`}
        </Notice>
        {note && (
          <Notice tone="warn" title={skipped ? `${counted(skipped, 'row')} not imported` : 'Please check'}>
            {note}
          </Notice>
        )}
        {cases > 0 && <Button onClick={() => openFullTab('owed')}>What is owed</Button>}
        {isSupervisor && holds === 'register' && <WhatItShows />}
        <Button look="primary" autoFocus onClick={onClose}>
          Done
        </Button>
      </Sheet>
    );
  }
  return (
    <Sheet title={file.name} onClose={() => saving.isPending || onClose()}>
      {preview.data && (
        <div className="stack" inert={saving.isPending}>
          <Preview preview={preview.data} work={work} />
        </div>
      )}
      {synthetic && isReady && (
        <Notice tone="warn">This is the practice desk. What you import here is marked as synthetic.</Notice>
      )}
      <div className="stack form-foot">
        <Failure error={preview.error ?? saving.error} />
        {busy && <Progress progress={work.progress} />}
        <div className="row">
          {preview.error ? (
            <Button className="grow" onClick={() => preview.refetch()}>
              Try again
            </Button>
          ) : (
            <Button
              look="primary"
              className="grow"
              disabled={!isReady}
              busy={isReady && busy}
              onClick={() => saving.mutate()}
            >
              {isReady ? `Import ${counted(rows, 'row')}` : 'Import'}
            </Button>
          )}
          <Button disabled={saving.isPending} onClick={onClose}>
            Cancel
          </Button>
        </div>
      </div>
    </Sheet>
  );
}
