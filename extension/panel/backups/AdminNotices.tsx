import { addDays, type Day, dayOf, formatDay } from '@shared/text/dates';
import browser from 'webextension-polyfill';
import { send, useAction } from '../desk/service';
import { useHasRole } from '../desk/session';
import { useStored } from '../desk/use-stored';
import { Button } from '../parts/Button';
import { Notice } from '../parts/Notice';
import { BackupFailed, OnSameDisk } from './BackupNotices';
import { ConfirmRestore } from './ConfirmRestore';
import { SaveRecoveryKey } from './SaveRecoveryKey';
import { useUpkeep } from './use-upkeep';

const REMIND_AFTER_DAYS = 30;

const shownDay = (moment: string) => formatDay(dayOf(moment));

function ClockJumped({ from, to }: { from: string; to: string }) {
  const confirm = useAction(() => send('confirmDate', { today: dayOf(new Date()) }));
  return (
    <Notice tone="warn" title={`Is today ${shownDay(to)}?`}>
      <p>
        The service’s clock has jumped from {shownDay(from)}, so no old records are being removed. If the date is wrong,
        ask IT to correct it.
      </p>
      <Button look="quiet" {...confirm}>
        Yes, that is today
      </Button>
    </Notice>
  );
}

/** What only an admin can put right. */
export function AdminNotices() {
  const upkeep = useUpkeep().data;
  const remindOn = useStored<Day>('sameDiskReminder');
  // The set-up checklist asks for the recovery key itself.
  const isSupervisor = useHasRole('supervisor');
  const hasChecklist = useStored('checklistHidden') === null && isSupervisor;
  if (!upkeep || remindOn === undefined) return null;
  const { restored, clockJump, last, isKeySaved } = upkeep;
  const today = dayOf(new Date());
  const putOff = () => browser.storage.local.set({ sameDiskReminder: addDays(today, REMIND_AFTER_DAYS) });
  if (restored) return <ConfirmRestore {...restored} />;
  return (
    <>
      <BackupFailed {...upkeep} />
      {clockJump && <ClockJumped {...clockJump} />}
      {last && !isKeySaved && !hasChecklist && (
        <Notice tone="warn" title="The backups’ recovery key is not saved">
          <SaveRecoveryKey />
        </Notice>
      )}
      {last?.onSameDisk && isKeySaved && (remindOn ?? today) <= today && (
        <OnSameDisk>
          <Button look="quiet" onClick={putOff}>
            Remind me in a month
          </Button>
        </OnSameDisk>
      )}
    </>
  );
}
