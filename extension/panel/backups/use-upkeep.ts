import { useRead } from '../desk/service';
import { useHasRole } from '../desk/session';

/** A backup that fails raises no event, since the ledger's disk may be full. */
const ASK_EVERY_MS = 60_000;

/** How the backups stand, and what waits for an admin. Nobody else is told. */
export const useUpkeep = () =>
  useRead('upkeep', {}, ['people'], { enabled: useHasRole('admin'), refetchInterval: ASK_EVERY_MS });
