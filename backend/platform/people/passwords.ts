import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

// One of OWASP's recommended settings for scrypt: 32 MiB a guess.
export const COST = { N: 2 ** 15, r: 8, p: 3, maxmem: 64 * 2 ** 20 };

const derive = (password: string, salt: string) =>
  new Promise<Buffer>((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, 32, COST, (error, key) => (error ? reject(error) : resolve(key)));
  });

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return `scrypt:${salt}:${(await derive(password, salt)).toString('hex')}`;
}

/** Takes as long for an unknown person, who has no hash, as for a wrong password. */
export async function passwordMatches(password: string, hash = ''): Promise<boolean> {
  const [, salt = '', key = ''] = hash.split(':');
  const given = await derive(password, salt);
  return key.length === given.length * 2 && timingSafeEqual(given, Buffer.from(key, 'hex'));
}
