import { CompactSign, compactVerify, exportJWK, generateKeyPair, importJWK, type JWK } from 'jose';
import * as z from 'zod';
import { InputError } from '../input-error';
import { profileSchema } from '../reading/profile-schema';
import { ruleSchema } from './rule-schema';

/** Fixed here, never read from the bundle, so that a bundle cannot choose how it is checked. */
const ALGORITHM = 'ES256';

/** Everything that a desk's browsers need to guard a send with the service down. */
const bundleSchema = z.object({
  desk: z.string().min(1),
  version: z.int().min(0),
  issuedAt: z.iso.datetime({ offset: true }),
  rules: z.array(ruleSchema),
  profiles: z.array(profileSchema),
});
export type Bundle = z.output<typeof bundleSchema>;

export async function newSigningKeys(): Promise<{ privateJwk: JWK; publicJwk: JWK }> {
  const { privateKey, publicKey } = await generateKeyPair(ALGORITHM, { extractable: true });
  return { privateJwk: await exportJWK(privateKey), publicJwk: await exportJWK(publicKey) };
}

/** The bundle as a compact JWS. */
export async function signBundle(bundle: Bundle, privateJwk: JWK): Promise<string> {
  return new CompactSign(new TextEncoder().encode(JSON.stringify(bundle)))
    .setProtectedHeader({ alg: ALGORITHM })
    .sign(await importJWK(privateJwk, ALGORITHM));
}

export async function verifyBundle(jws: string, publicJwk: JWK): Promise<Bundle> {
  const key = await importJWK(publicJwk, ALGORITHM);
  const { payload } = await compactVerify(jws, key, { algorithms: [ALGORITHM] }).catch((cause) => {
    throw new InputError("The rule bundle is unsigned, altered, or signed by another desk's key.", { cause });
  });
  const parsed = bundleSchema.safeParse(JSON.parse(new TextDecoder().decode(payload)));
  if (parsed.success) return parsed.data;
  throw new InputError(`The rule bundle cannot be read. Update the extension.\n${z.prettifyError(parsed.error)}`);
}
