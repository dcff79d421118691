import type { payersApi } from '@shared/api/payers';
import type { Routes } from '../../platform/calls/route';
import { payersClocks } from '../worklist/clock-settings';
import { loadPayers } from './known-payers';
import { savePayer } from './save-payer';

export const payerRoutes: Routes<typeof payersApi> = {
  async payers({ db, person }) {
    const lengthsOf = await payersClocks(db, person.desk);
    return (await loadPayers(db)).map(({ escalationByDesk, ...payer }) => ({
      ...payer,
      escalation: escalationByDesk?.[person.desk] ?? '',
      lengths: lengthsOf(payer.id),
    }));
  },

  savePayer: ({ input, db, write }) => write((change) => savePayer(change, input)).finally(() => loadPayers(db)),
};
