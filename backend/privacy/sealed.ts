import { CompactEncrypt, compactDecrypt, errors } from 'jose';
import { type Keys, keyedHash } from '../platform/folder/keys';

const keyOf = (keys: Keys) => Buffer.from(keyedHash(keys, 'sealed-column', ''), 'base64');

/** Encrypts a value for a column that must keep identifiers as they were written. */
export const seal = (keys: Keys, value: unknown): Promise<string> =>
  new CompactEncrypt(Buffer.from(JSON.stringify(value)))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(keyOf(keys));

/** `null` for an empty column, and for one that was sealed with keys that have since been replaced. */
export async function unseal<Value>(keys: Keys, sealed: string | null): Promise<Value | null> {
  if (!sealed) return null;
  try {
    const { plaintext } = await compactDecrypt(sealed, keyOf(keys), { keyManagementAlgorithms: ['dir'] });
    return JSON.parse(Buffer.from(plaintext).toString());
  } catch (error) {
    if (error instanceof errors.JWEDecryptionFailed) return null;
    throw error;
  }
}
