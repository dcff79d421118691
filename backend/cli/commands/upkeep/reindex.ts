import { InputError } from '@shared/input-error';
import { MemoryRefusal, MemoryUnavailable } from '../../../memory/hindsight/status';
import { rebuildBank } from '../../../memory/outbox/reindex';
import { withDataFolder } from '../../../server/service/open-data-folder';
import { type Options, print } from '../../terminal/options';

const PROGRESS_EVERY_MS = 5_000;

/** Uses the desk's running server, or starts it for as long as this takes. */
export async function reindex(options: Options): Promise<void> {
  let saidAt = Date.now();
  function sayProgress(waiting: number) {
    if (Date.now() - saidAt < PROGRESS_EVERY_MS) return;
    saidAt = Date.now();
    console.error(`${waiting} to go.`);
  }

  const counts = await withDataFolder({ ...options, memory: 'manage', log: console.error }, async (folder) => {
    await folder.memory.settled();
    return rebuildBank(folder, sayProgress);
  }).catch((error) => {
    if (error instanceof MemoryUnavailable) throw new InputError(`${error.message} ${error.cure ?? ''}`.trim());
    throw error instanceof MemoryRefusal ? new InputError(error.message) : error;
  });

  print(options, counts, ({ ledger, hindsight }) => `The ledger has ${ledger} outcomes, and Hindsight ${hindsight}.`);
  if (!counts.identical)
    throw new InputError('Hindsight refused some outcomes. Read its log; the service goes on offering them.');
}
