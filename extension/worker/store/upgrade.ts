import type { Session } from '@shared/api/people';
import type { Corrections } from '@shared/claims/corrections';
import { Dexie } from 'dexie';
import { compactSoon } from './compact';
import { newLocker, type OpenLocker } from './lockers';
import { seal } from './seal';
import { sealedRow } from './shelves';
import type { Kept, Settings, store, Unsent } from './store';

/** The store of version 0.1.0, whose rows are in the clear. */
const FIRST_STORE = 'claimshield';

interface FirstRows {
  sessions: Session;
  outbox: Omit<Unsent, 'lockerId' | 'sealed'> & { personId: string | null; input: object };
  replies: { key: string; at: number; value: unknown };
  work: { key: string; corrections?: Corrections };
  edits: { key: string; personId: string; claimNumber?: string; text: string };
}

async function moveRows(first: Dexie, next: typeof store): Promise<void> {
  const rowsOf = <Name extends keyof FirstRows>(name: Name) => first.table<FirstRows[Name]>(name).toArray();
  const names = await first.table<unknown, keyof Settings>('settings').toCollection().primaryKeys();
  const values = await first.table('settings').bulkGet(names);
  const settings: Partial<Settings> = Object.fromEntries(names.map((name, at) => [name, values[at]]));
  const sessions = await rowsOf('sessions');

  const lockers = new Map<string | null, OpenLocker>();
  async function lockerOf(personId: string | null): Promise<OpenLocker> {
    const owner = { ledgerId: settings.pinned?.ledgerId ?? null, personId };
    const locker = lockers.get(personId) ?? (await newLocker(owner, settings.erasedUpTo ?? null));
    lockers.set(personId, locker);
    return locker;
  }

  const outbox: Unsent[] = [];
  for (const { personId, input, ...write } of await rowsOf('outbox')) {
    const { id, publicKey } = await lockerOf(personId);
    const by = sessions.find(({ person }) => person.id === personId)?.person.name;
    // The service must now be told when a page was read, and when the guard logged with nobody signed in.
    const added = { openCase: { readAt: write.at }, logCheck: { signedOut: !personId } }[write.endpoint as string];
    const sealed = await seal({ ...input, ...added }, publicKey);
    outbox.push({ ...write, by, lockerId: id, sealed });
  }
  const kept: Kept[] = [];
  for (const { key, personId, claimNumber = '', text } of await rowsOf('edits')) {
    kept.push(await sealedRow(await lockerOf(personId), 'drafts', key, { claimNumber, text }));
  }
  if (settings.personId) {
    const locker = await lockerOf(settings.personId);
    for (const { key, at, value } of await rowsOf('replies')) {
      kept.push({ ...(await sealedRow(locker, 'replies', key, value)), at });
    }
    for (const { key, corrections = {} } of await rowsOf('work')) {
      kept.push(await sealedRow(locker, 'corrections', key, corrections));
    }
  }

  await next.transaction('rw', next.tables, async () => {
    await next.settings.bulkPut([...values, true], [...names, 'isUpgraded']);
    await next.sessions.bulkPut(sessions);
    await next.lockers.bulkPut([...lockers.values()].map(({ privateKey: _, ...locker }) => locker));
    await next.outbox.bulkAdd(outbox);
    await next.kept.bulkPut(kept);
  });
}

/** The first store is deleted, not upgraded in place, because only then does the browser rewrite the files that held it. */
export async function takeOverFirstStore(next: Dexie): Promise<void> {
  if (!(await Dexie.exists(FIRST_STORE))) return;
  const first = await new Dexie(FIRST_STORE).open();
  if (!(await next.table('settings').get('isUpgraded'))) await moveRows(first, next as typeof store);
  await first.delete();
  compactSoon();
}
