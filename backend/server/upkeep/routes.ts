import type { backupsApi } from '@shared/api/backups';
import { lastBackup } from '../../platform/backup/last-backup';
import { keyFileOf, recoveryKeyOf } from '../../platform/backup/recovery-key';
import { type Routes, writeAt } from '../../platform/calls/route';
import { note, noted } from '../../platform/database/upkeep';
import { confirmPassword } from '../../platform/people/sign-in';
import { sweepHeldBy } from '../erasure/retention';
import type { Service } from '../service/service';
import { awaitingAdmin, confirmRestore } from './after-restore';

export const backupRoutes: Routes<typeof backupsApi, Service> = {
  async upkeep({ db, service }) {
    // A key that cannot be read fails the backup too, which is what the admin must be shown.
    const key = await recoveryKeyOf(service.path).catch(() => null);
    return {
      schedule: service.backups?.schedule ?? null,
      last: await lastBackup(service.path),
      failure: service.backups?.failure ?? null,
      isKeySaved: key?.recipient === (await noted(db, 'savedRecoveryKey')),
      restored: await awaitingAdmin(db),
      clockJump: await sweepHeldBy(db, service.ledger.now()),
    };
  },

  async recoveryKey(call) {
    await confirmPassword(call);
    const key = await recoveryKeyOf(call.service.path);
    await writeAt(call, call.person.desk, (change) => change.audit('backup.key', key.recipient));
    return { secret: key.secret, file: keyFileOf(key) };
  },

  async recoveryKeySaved({ service, write }) {
    const { recipient } = await recoveryKeyOf(service.path);
    await write(async (change) => {
      await note(change.db, 'savedRecoveryKey', recipient);
      await change.audit('backup.saved', recipient);
      await change.announce('people');
    });
  },

  confirmRestore: ({ input, write }) => write((change) => confirmRestore(change, input)),
};
