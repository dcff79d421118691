import type { worklistApi } from '@shared/api/worklist';
import type { Routes } from '../../platform/calls/route';
import { clockLengths, setClocks } from './clock-settings';
import { editWork } from './edit-work';
import { listWork } from './list-work';

export const worklistRoutes: Routes<typeof worklistApi> = {
  worklist: ({ input, db, person, service }) => listWork(db, person.desk, input, service.ledger.now()),

  editWork: ({ input, write }) => write((change) => editWork(change, input)),

  clocks: ({ db, person }) => clockLengths(db, person.desk),

  setClocks: ({ input, write }) => write((change) => setClocks(change, input.lengths)),
};
