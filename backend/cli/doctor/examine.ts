import { InputError } from '@shared/input-error';
import { explained, StorageFault } from '../../platform/database/storage-fault';
import { checkEncoder, checkExtension, checkHindsight, checkModel, checkNode, checkService } from './computer-checks';
import { type Check, type Finding, fault, type Installation } from './finding';
import { checkBackup, checkDataFolder, checkKeys, checkLedger } from './record-checks';

const CHECKS: Record<string, Check> = {
  node: checkNode,
  extension: checkExtension,
  folder: checkDataFolder,
  keys: checkKeys,
  ledger: checkLedger,
  backup: checkBackup,
  service: checkService,
  hindsight: checkHindsight,
  encoder: checkEncoder,
  model: checkModel,
};

function asFault(error: Error): Finding {
  if (error instanceof StorageFault) return fault(error.what, error.cure);
  // Such a message ends with its cure.
  const [, detail, cure] = (error instanceof InputError && /^(.*\.) (.+)$/s.exec(error.message)) || [];
  return fault(detail ?? error.message, cure ?? 'If the setting that it names is right, run `npm ci` again.');
}

/** Runs every check, whatever the others find. It creates nothing and changes no record. */
export async function* examine(installation: Installation): AsyncGenerator<Finding & { check: string }> {
  for (const [check, run] of Object.entries(CHECKS)) {
    const finding = await run(installation).catch((error) => asFault(explained(error)));
    if (finding) yield { check, ...finding };
  }
}
