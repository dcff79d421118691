import { withoutLastSlash } from '@shared/api/address';
import browser from 'webextension-polyfill';
import * as z from 'zod';

export const webAddress = z.url({
  protocol: /^https?$/,
  error: 'Write the address as http://127.0.0.1:8471.',
  abort: true,
});

export const portalOrigin = webAddress.transform((url) => new URL(url).origin);

/** A value that is set wrongly is passed over, so that one slip does not stop the desk. */
const policy = z.object({
  serviceUrl: webAddress.transform(withoutLastSlash).optional().catch(undefined),
  portals: z
    .array(z.string())
    .catch([])
    .transform((urls) => urls.flatMap((url) => portalOrigin.safeParse(url).data ?? [])),
});

/** What hospital IT has preset: see public/managed-schema.json. Firefox rejects when there is no policy at all. */
export const managedPolicy = async () => policy.parse(await browser.storage.managed.get().catch(() => ({})));
