import { existsSync } from 'node:fs';
import { healthApi } from '@shared/api/health';
import { MINI_LM } from '@shared/meaning/encoder-files';
import { encoderFile, encoderFolder, hasEncoder } from '../../memory/encoder/encoder-folder';
import { openMemory } from '../../memory/memory';
import { openModel } from '../../memory/model/model';
import { sqliteLibrary } from '../../platform/database/sqlite-library';
import { EXTENSION_FOLDER } from '../../platform/package-root';
import { listen } from '../../server/http/listen';
import { type Check, fault, ok, warning } from './finding';

const OLDEST_NODE = '20.19';
const ANSWER_WITHIN_MS = 5_000;

const get = (url: string) =>
  fetch(url, { redirect: 'error', signal: AbortSignal.timeout(ANSWER_WITHIN_MS) }).catch(() => null);

export const checkNode: Check = async () => {
  const { node } = process.versions;
  if (node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0)
    return fault(`Node ${node} is too old.`, `Install Node ${OLDEST_NODE} or later, and then ClaimShield again.`);
  sqliteLibrary();
  return ok(`Node ${node}, and SQLite loads.`);
};

export const checkExtension: Check = async () => {
  return existsSync(`${EXTENSION_FOLDER}/manifest.json`)
    ? ok(`Built, in ${EXTENSION_FOLDER}.`)
    : warning('The extension is not built.', 'Run `npm run build`.');
};

export const checkService: Check = async ({ port }) => {
  const probe = await listen({ fetch: () => new Response() }, port).catch(() => null);
  await probe?.close();
  if (probe) return warning(`The service is not running on port ${port}.`, 'Run `claimshield serve`.');
  const answer = await (await get(`http://127.0.0.1:${port}/health`))?.json().catch(() => null);
  const { data: health } = healthApi.health.output.safeParse(answer);
  if (!health) {
    return warning(
      `Port ${port} is taken by something that does not answer as ClaimShield over plain HTTP.`,
      'Unless that is the service with TLS, stop that program, or choose another port with --port.',
    );
  }
  const { state, detail, cure, behind } = health.hindsight;
  if (health.ledger === 'away') return fault('The service cannot reach its ledger.', 'Read its log for the cause.');
  if (health.needsSetUp) return warning('Nobody has set the service up.', 'Enter its set-up code in the side panel.');
  if (state === 'off') return ok(`Running on port ${port}, on the ledger alone.`);
  if (state === 'up') return ok(`Running on port ${port}; ${behind} records wait for Hindsight.`);
  return warning(`Running on port ${port}, on the ledger alone. ${detail}`, cure ?? 'Wait for Hindsight.');
};

/** Attaches only: it installs and starts nothing. */
export const checkHindsight: Check = async ({ path, env }) => {
  const memory = openMemory({
    dataFolder: path,
    bank: env.CLAIMSHIELD_BANK ?? 'claimshield-india',
    mode: 'attach',
    env,
  });
  const isUp = await memory.settled();
  const { detail, cure } = memory.status();
  await memory.close();
  return isUp ? ok(detail) : warning(detail, cure ?? 'Run `claimshield serve`.');
};

export const checkEncoder: Check = async ({ env }) => {
  const folder = encoderFolder(env);
  const cure = `Let this computer reach the model hub, or set CLAIMSHIELD_ENCODER to a copy of ${MINI_LM.name}.`;
  if (!hasEncoder(env)) return warning(`Not in ${folder}. Until it is, grounds are read by vocabulary alone.`, cure);
  // Named as the user's choice, the folder is only read.
  const readOnly = { CLAIMSHIELD_ENCODER: folder };
  return Promise.all([encoderFile('weights', readOnly), encoderFile('tokenizer', readOnly)]).then(
    () => ok(`In ${folder}.`),
    ({ message }) => warning(message, cure),
  );
};

export const checkModel: Check = async ({ env }) => {
  const model = openModel(env);
  if (!model) return ok('None is set, and none is needed.');
  const failure = await model.tryOut();
  return failure
    ? warning(failure.message, 'Mend that, or unset CLAIMSHIELD_MODEL_URL.')
    : ok('It answers a question.');
};
