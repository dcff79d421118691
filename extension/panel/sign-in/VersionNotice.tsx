import { EXTENSION_ID } from '@shared/api/version';
import { counted } from '@shared/text/counted';
import { useLiveQuery } from 'dexie-react-hooks';
import browser from 'webextension-polyfill';
import { serviceUrl, setting } from '../../worker/store/store';
import { mismatchWith } from '../../worker/store/version';
import { Fold } from '../parts/Card';
import { Notice } from '../parts/Notice';

/** Set while the service, when it last answered, was of another release than this extension. */
export const useMismatch = () =>
  useLiveQuery(async () => {
    const version = await setting('serviceVersion');
    const mismatch = version && mismatchWith(version);
    return mismatch ? { ...mismatch, steps: `${await serviceUrl()}/?id=${browser.runtime.id}` } : null;
  });

type Props = NonNullable<ReturnType<typeof useMismatch>> & { waiting?: number };

export function VersionNotice({ older, words, steps, waiting = 0 }: Props) {
  const isPcOlder = older === 'extension';
  return (
    <Notice tone="warn" role="status" title={isPcOlder ? 'This PC needs an update' : 'The service needs an update'}>
      <p>
        {words} Packets are still checked by the rules that this PC last had, and{' '}
        {waiting > 0 ? counted(waiting, 'change') : 'any unsent work'} will be sent after the update.
      </p>
      {isPcOlder ? (
        <a href={steps} target="_blank" rel="noreferrer">
          Update this PC
        </a>
      ) : (
        <p>Ask whoever runs the service to update it.</p>
      )}
    </Notice>
  );
}

/** Unzipped over version 0.1.0, the usual files open empty, and the browser then drops both at its next start. */
export function OldIdAdvice() {
  const isUnused = useLiveQuery(async () => !(await setting('pinned')));
  if (!isUnused || browser.runtime.id !== EXTENSION_ID) return null;
  return (
    <Fold card title="Was ClaimShield on this PC before?">
      <p>
        Then do not sign in yet. The unsent work, pairing and portals of version 0.1.0 are still on this PC, under
        another ID. To get them back, open the updated service's address in a new tab, and follow the steps there.
      </p>
    </Fold>
  );
}
