import { base64url, CompactEncrypt, compactDecrypt, exportJWK, generateKeyPair, type JWK } from 'jose';
import { sha256 } from '../../files/file-id';

/** A locker's public key, or a secret from the service. */
type Key = JWK | string;

const usable = (key: Key) => (typeof key === 'string' ? base64url.decode(key) : key);
const algorithmOf = (key: Key) => (typeof key === 'string' ? 'dir' : 'ECDH-ES');

export async function newKeys(): Promise<{ publicKey: JWK; privateKey: JWK }> {
  const { publicKey, privateKey } = await generateKeyPair('ECDH-ES', { extractable: true });
  return { publicKey: await exportJWK(publicKey), privateKey: await exportJWK(privateKey) };
}

/** Sealing to a public key takes no secret, so it works offline and with nobody signed in. */
export const seal = (value: unknown, key: Key): Promise<string> =>
  new CompactEncrypt(new TextEncoder().encode(JSON.stringify(value)))
    .setProtectedHeader({ alg: algorithmOf(key), enc: 'A256GCM' })
    .encrypt(usable(key));

export async function unseal<Value>(sealed: string, key: Key): Promise<Value> {
  const { plaintext } = await compactDecrypt(sealed, usable(key), { keyManagementAlgorithms: [algorithmOf(key)] });
  return JSON.parse(new TextDecoder().decode(plaintext));
}

/**
 * The key that a row is stored under. Its real name holds a claim number or a search, so it is hashed with a secret.
 * The names are not kept, so stored rows could not be moved to another kind of hash.
 */
export const blindName = async (privateKey: JWK, name: string): Promise<string> =>
  base64url.encode(await sha256(`${privateKey.d} ${name}`));
