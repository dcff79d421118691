import type { OutputOf } from '@shared/api/endpoints';
import type { ReactNode } from 'react';
import { Moment } from '../parts/Moment';
import { Notice } from '../parts/Notice';

export type Upkeep = OutputOf<'upkeep'>;

export const BackupFailed = ({ failure, last }: Upkeep) =>
  failure && (
    <Notice tone="bad" title="The last backup failed">
      <p>Tell IT: {failure.cause}</p>
      <p>The last good one: {last ? <Moment at={last.madeAt} /> : 'none yet'}. The service tries again every minute.</p>
    </Notice>
  );

export const OnSameDisk = ({ children }: { children?: ReactNode }) => (
  <Notice tone="warn" title="Backups are on the same disk as the records">
    <p>
      If that disk fails, both are lost. Ask IT to start the service with <code>--backup-to</code> and a folder on
      another disk.
    </p>
    {children}
  </Notice>
);
