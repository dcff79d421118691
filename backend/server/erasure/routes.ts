import type { privacyApi } from '@shared/api/privacy';
import { dayOf, formatDay } from '@shared/text/dates';
import type { Stores } from '../../memory/stores';
import type { Routes } from '../../platform/calls/route';
import { believeClock } from '../../platform/database/clock';
import { Refusal } from '../../platform/refusal';
import { allowAgain } from '../../privacy/arrivals';
import { lastErasure, whichErased } from '../../privacy/erasures';
import { erasePatient } from './erase-patient';
import { exportPatient } from './export-patient';
import { findPatient } from './find-patient';
import { placesLeft } from './finish';
import { noteFollowed, pcsBehind } from './pcs-behind';
import { retentionOf, setRetention } from './retention';

/** After this the admin is told what is left, and the work goes on. */
const ANSWER_WITHIN_MS = 10_000;

export const privacyRoutes: Routes<typeof privacyApi, Stores> = {
  async findPatient({ input, db, service, person, write }) {
    const found = await findPatient(db, service.keys, input.search);
    await write((change) => change.audit('privacy.search', person.desk, { found: found.claims.length }));
    return found;
  },

  // Not by the call's own `write`, which would keep the answer for a retry.
  exportPatient: ({ input, service, person }) =>
    service.ledger.write(person, (change) => exportPatient(change, service.keys, input.claims)),

  erasePatient: ({ input, service, person }) => erasePatient(service, person, input.claims, ANSWER_WITHIN_MS),

  unfinishedErasure: async ({ db, service }) => ({ left: await placesLeft(db), pcs: await pcsBehind(service.ledger) }),

  allowAgain: ({ input, service, write }) =>
    write(async (change) => ({ wasErased: await allowAgain(change, service.keys, input) })),

  erasureFollowed: ({ input, service, person }) => noteFollowed(service.ledger, person.id, input.cache, input.upTo),

  lastErasure: ({ db }) => lastErasure(db),

  whichErased: ({ input, db, service }) => whichErased(db, service.keys, input.words, input.after),

  retention: ({ db }) => retentionOf(db),

  setRetention: ({ input, write }) => write((change) => setRetention(change, input)),

  async confirmDate({ input, service, write }) {
    const today = dayOf(service.ledger.now());
    if (input.today !== today) {
      throw new Refusal(
        409,
        `The service's clock says ${formatDay(today)}. Have it corrected on the service's computer.`,
      );
    }
    await write(async (change) => {
      await believeClock(change);
      await change.audit('privacy.date', change.actor.desk, { today });
    });
  },
};
