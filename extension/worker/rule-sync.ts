import type { Session } from '@shared/api/people';
import { type PortalProfile, withoutDecided, withTeaching } from '@shared/reading/profile';
import { verifyBundle } from '@shared/rules/bundle';
import { ruleSchema } from '@shared/rules/rule-schema';
import canonicalize from 'canonicalize';
import type { JWK } from 'jose';
import pLimit from 'p-limit';
import browser from 'webextension-polyfill';
import starterRules from '../../seeds/starter-rules.json' with { type: 'json' };
import type { StoredRulebook } from '../guard/decision/stored-rules';
import { DeskError } from '../messages/answer';
import { callService } from './service';
import { currentSession, setting } from './store/store';

async function storedRulebook(): Promise<StoredRulebook | undefined> {
  return (await browser.storage.local.get('rulebook')).rulebook as StoredRulebook | undefined;
}

const taughtHere = async () => ((await browser.storage.local.get('ownProfiles')).ownProfiles ?? []) as PortalProfile[];

/** Each change reads what is stored and then replaces it, so they take turns. */
const inTurn = pLimit(1);

/** A PC that has never reached its service still guards, with the rules that every desk starts with. */
export const ensureRules = (): Promise<void> =>
  inTurn(async () => {
    if ((await storedRulebook())?.desk) return;
    const rules = starterRules.map((rule) => ruleSchema.parse(rule));
    const rulebook: StoredRulebook = { desk: null, version: 0, issuedAt: null, checkedAt: null, rules };
    await browser.storage.local.set({ rulebook });
  });

/** Stores a bundle for the guard. One that is unsigned, altered or older is refused, and the last good one stays. */
export const acceptBundle = (jws: string, publicJwk: JWK, forDesk: string): Promise<void> =>
  inTurn(async () => {
    const { profiles, ...bundle } = await verifyBundle(jws, publicJwk);
    if (bundle.desk !== forDesk) throw new DeskError("The rule bundle is another desk's.");
    const stored = await storedRulebook();
    // A desk restored from a backup counts on from an earlier version, so a lower number may be the later rules.
    const isLater = bundle.issuedAt > (stored?.issuedAt ?? bundle.issuedAt);
    if (stored?.desk === bundle.desk && bundle.version < stored.version && !isLater) {
      throw new DeskError(`The rule bundle is version ${bundle.version}, and this PC already has ${stored.version}.`);
    }
    const rulebook: StoredRulebook = { ...bundle, checkedAt: new Date().toISOString() };
    const ownProfiles = withoutDecided(await taughtHere(), profiles);
    await browser.storage.local.set({ profiles, ownProfiles, rulebook });
  });

const noteUpToDate = (version: number) =>
  inTurn(async () => {
    const stored = await storedRulebook();
    if (stored?.version !== version) return;
    await browser.storage.local.set({ rulebook: { ...stored, checkedAt: new Date().toISOString() } });
  });

/** Fetches this PC's version of the rules again. */
export async function fetchRules(session: Session): Promise<void> {
  const [pinned, stored] = await Promise.all([setting('pinned'), storedRulebook()]);
  if (!pinned || stored?.desk !== session.person.desk) return;
  const { version, jws } = await callService('ruleBundle', {}, { session });
  if (jws && version === stored.version) await acceptBundle(jws, pinned.bundleKey, stored.desk);
}

/** Fetches the desk's rules if this PC's are not the latest. */
export async function syncRules(): Promise<void> {
  const [pinned, session, stored] = await Promise.all([setting('pinned'), currentSession(), storedRulebook()]);
  if (!stored) await ensureRules();
  if (!pinned || !session) return;
  const { desk } = session.person;
  await browser.storage.local.set({ payers: await callService('payers', {}) });
  const { version, jws } = await callService('ruleBundle', stored?.desk === desk ? { have: stored.version } : {});
  await (jws ? acceptBundle(jws, pinned.bundleKey, desk) : noteUpToDate(version));
}

export const keepTeaching = (taught: PortalProfile): Promise<void> =>
  inTurn(async () => browser.storage.local.set({ ownProfiles: withTeaching(await taughtHere(), taught) }));

/** Drops what this PC was taught and a supervisor rejected, and leaves the rejection for the panel to show. */
export async function dropRejectedTeaching(): Promise<void> {
  if ((await taughtHere()).length === 0) return;
  const { proposals } = await callService('proposals', { state: 'rejected' });
  await inTurn(async () => {
    for (const rejectedTeaching of proposals) {
      if (rejectedTeaching.patch.action !== 'put_profile') continue;
      const own = await taughtHere();
      const ownProfiles = withoutDecided(own, [rejectedTeaching.patch.profile]);
      if (canonicalize(ownProfiles) !== canonicalize(own))
        await browser.storage.local.set({ ownProfiles, rejectedTeaching });
    }
  });
}
