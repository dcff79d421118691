import type { Schedule } from '@shared/api/backups';
import { counted } from '@shared/text/counted';
import { Loaded } from '../parts/Loaded';
import { Moment } from '../parts/Moment';
import { Pill } from '../parts/Pill';
import { OnSameDisk } from './BackupNotices';
import { SaveRecoveryKey } from './SaveRecoveryKey';
import { useUpkeep } from './use-upkeep';

const describe = ({ everyHours, keep, folder }: Schedule) =>
  `One is made every ${everyHours === 24 ? 'day' : counted(everyHours, 'hour')}, and the last ${keep} are kept, in ${folder}.`;

export const Backups = () => (
  <Loaded query={useUpkeep()}>
    {({ schedule, last, isKeySaved }) => (
      <>
        <p>Last backup: {last ? <Moment at={last.madeAt} /> : 'none yet'}</p>
        <p className="muted">{schedule ? describe(schedule) : 'This service makes none by itself.'}</p>
        {last?.onSameDisk && <OnSameDisk />}
        <div className="row wrap">
          <Pill tone={isKeySaved ? 'good' : 'warn'}>{isKeySaved ? 'Key saved' : 'Key not saved'}</Pill>
          <SaveRecoveryKey label={isKeySaved ? 'Show the recovery key' : undefined} />
        </div>
      </>
    )}
  </Loaded>
);
