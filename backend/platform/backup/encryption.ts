import { Readable } from 'node:stream';
import { Decrypter, Encrypter } from 'age-encryption';
import type { RecoveryKey } from './recovery-key';

type Bytes = AsyncIterable<Uint8Array>;

/** How every file in the age format begins: https://age-encryption.org/v1 */
export const AGE_START = 'age-encryption.org/v1\n';

/** Node and the DOM each declare this one class. */
const asWebStream = (bytes: Bytes) => Readable.toWeb(Readable.from(bytes)) as ReadableStream<Uint8Array>;

export class NoKeyFits extends Error {}

/** A step of a pipeline. */
export const encryptingTo = ({ recipient }: RecoveryKey) =>
  async function* (bytes: Bytes): Bytes {
    const encrypter = new Encrypter();
    encrypter.addRecipient(recipient);
    yield* await encrypter.encrypt(asWebStream(bytes));
  };

export const decryptingWith = (keys: RecoveryKey[]) =>
  async function* (bytes: Bytes): Bytes {
    const decrypter = new Decrypter();
    for (const { secret } of keys) decrypter.addIdentity(secret);
    // Identities are tried in order, so this one is reached only when no other fits.
    decrypter.addIdentity({ unwrapFileKey: () => Promise.reject(new NoKeyFits()) });
    yield* await decrypter.decrypt(asWebStream(bytes));
  };
