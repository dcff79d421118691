import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Decrypter } from 'age-encryption';
import { backUp } from '../platform/backup/back-up';
import { recoveryKeyOf } from '../platform/backup/recovery-key';
import { scratchFolder } from './test-service';

/** Every byte of every file in a folder, as one text to search. */
export const bytesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path, 'latin1'))
    .join('\n');

/** A backup as `age --decrypt` gives it. */
export async function decrypted(file, dataFolder) {
  const decrypter = new Decrypter();
  decrypter.addIdentity((await recoveryKeyOf(dataFolder)).secret);
  return Buffer.from(await decrypter.decrypt(readFileSync(file)));
}

/** A backup made now, unpacked. */
export async function wholeBackup(service) {
  const { file } = await backUp(service, join(scratchFolder(), 'backup'));
  return gunzipSync(await decrypted(file, service.path)).toString();
}

/** Every document and memory of a bank, by Hindsight's own API and not through our client. */
export async function wholeBank({ HINDSIGHT_URL, HINDSIGHT_API_KEY, CLAIMSHIELD_BANK }) {
  async function get(path) {
    const headers = { authorization: `Bearer ${HINDSIGHT_API_KEY}` };
    const response = await fetch(`${HINDSIGHT_URL}/v1/default/banks/${CLAIMSHIELD_BANK}/${path}`, { headers });
    if (!response.ok) throw new Error(`Hindsight answered ${response.status} for ${path}.`);
    return response.text();
  }
  return (await get('documents?limit=2000')) + (await get('memories/list?limit=2000'));
}

/** What the guard logs of a Star Health dengue packet that has only its bill. */
export const check = (claimNumber, outcome, reason, more = {}) => ({
  ...{ id: randomUUID(), at: '2026-12-01T05:00:00.000Z', portal: 'https://portal.example', outcome, version: 1 },
  ...{ verdict: 'block', missing: ['discharge_summary'], claimNumber, patientName: null, policyNumber: null },
  packet: { payer: 'star_health', diagnosisGroup: 'dengue', enclosures: [{ kinds: ['final_bill'] }] },
  waivers: reason ? [{ kind: 'override', items: ['discharge_summary'], reason }] : [],
  enclosures: [],
  ...more,
});
