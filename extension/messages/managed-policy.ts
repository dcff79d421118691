import browser from 'webextension-polyfill';
import * as z from 'zod';

const address = z.url({ protocol: /^https?$/ });

/** A value that is set wrongly is passed over, so that one slip does not stop the desk. */
const policy = z.object({
  serviceUrl: address
    .transform((url) => url.replace(/\/+$/, ''))
    .optional()
    .catch(undefined),
  portals: z
    .array(z.string())
    .catch([])
    .transform((urls) => urls.flatMap((url) => (address.safeParse(url).success ? new URL(url).origin : []))),
});

/** What hospital IT has preset: see public/managed-schema.json. Firefox rejects when there is no policy at all. */
export const managedPolicy = async () => policy.parse(await browser.storage.managed.get().catch(() => ({})));
