import type { Proposal } from '@shared/api/rules';
import {
  lessonsOf,
  POINTER_TARGETS,
  type PointerTarget,
  type PortalProfile,
  withTeaching,
} from '@shared/reading/profile';
import { Crosshair, Download } from 'lucide-react';
import { useEffect, useState } from 'react';
import browser from 'webextension-polyfill';
import { reportPage, stopTeaching, teach } from '../../portal/ask-portal';
import { type Portal, readPageAgain } from '../claim/use-page-claims';
import { sendWhenPossible, useAction } from '../desk/service';
import { toast } from '../desk/toasts';
import { useStored } from '../desk/use-stored';
import { Button } from '../parts/Button';
import { Fold } from '../parts/Card';
import { SelectField } from '../parts/Field';
import { Notice } from '../parts/Notice';
import { Pill } from '../parts/Pill';
import { saveFile } from '../parts/save-file';

interface Props {
  portal: Portal;
  startOpen: boolean;
  takesFocus: boolean;
}

export function TeachPortal({ portal: { tabId, origin }, startOpen, takesFocus }: Props) {
  const [target, setTarget] = useState<PointerTarget>('claimNumber');
  const approved = useStored<PortalProfile[]>('profiles') ?? [];
  const own = useStored<PortalProfile[]>('ownProfiles') ?? [];
  const known = [...approved, ...own]
    .filter((profile) => profile.origin === origin)
    .flatMap((profile) =>
      lessonsOf(profile).map(({ name, label }) => ({
        name,
        label,
        layout: profile.layout,
        isOwn: own.includes(profile),
      })),
    );
  const others = own.filter((profile) => profile.origin !== origin);

  async function keep(ownProfiles: PortalProfile[]) {
    await browser.storage.local.set({ ownProfiles });
    await readPageAgain(tabId);
  }

  const point = useAction(async () => {
    const taught = await teach(tabId, target);
    if (!taught) return;
    const profile = { origin, layout: taught.layout, pointers: { [target]: taught.pointer } };
    await keep(withTeaching(own, profile));
    await sendWhenPossible('propose', {
      patch: { action: 'put_profile', profile },
      why: 'Taught on the page.',
    });
    toast('Learnt on this PC. It reaches the whole desk once a supervisor approves it.');
  });
  const report = useAction(async () => {
    saveFile(`${new URL(origin).hostname}-masked.html`, await reportPage(tabId));
    toast('Saved to your downloads, with the values masked. Look it over before you send it on.');
  });

  // A page that is left waiting would swallow the clerk's next click, and learn from it.
  useEffect(() => {
    if (!point.busy) return;
    const listening = new AbortController();
    addEventListener('keydown', ({ key }) => key === 'Escape' && stopTeaching(tabId), listening);
    return () => {
      listening.abort();
      void stopTeaching(tabId);
    };
  }, [point.busy, tabId]);

  return (
    <Fold card title="Teach this portal" startOpen={startOpen}>
      <p className="muted">
        If something is missed or misread every time, point at where it is. In a list, one row teaches them all.
      </p>
      <SelectField
        label="What to point at"
        autoFocus={takesFocus}
        options={POINTER_TARGETS}
        value={target}
        onChange={(event) => setTarget(event.target.value as PointerTarget)}
      />
      <Button icon={Crosshair} {...point}>
        Point at it on the page
      </Button>
      {point.busy && (
        <Notice tone="info" role="status">
          <p>Click it on the page. The portal will not act on that click.</p>
          <Button look="quiet" onClick={() => stopTeaching(tabId)}>
            Cancel
          </Button>
        </Notice>
      )}
      {known.length > 0 && (
        <ul className="list" aria-label="Taught so far">
          {known.map(({ name, label, layout, isOwn }) => (
            <li key={`${name} ${label} ${layout} ${isOwn}`} className="row">
              <span className="grow">
                {name}
                {label && <span className="muted"> at “{label}”</span>}
              </span>
              {isOwn ? <Pill tone="plain">This PC only</Pill> : <Pill tone="good">Whole desk</Pill>}
            </li>
          ))}
        </ul>
      )}
      <div className="row wrap">
        <Button
          look="quiet"
          icon={Download}
          title="Saves a copy with the values masked, for whoever maintains ClaimShield"
          {...report}
        >
          Report this page
        </Button>
        {others.length < own.length && (
          <Button look="quiet" onClick={() => keep(others)}>
            Forget what I taught
          </Button>
        )}
      </div>
    </Fold>
  );
}

/** Says once that what this PC was taught no longer holds. */
export function RejectedTeaching({ origin }: { origin: string }) {
  const rejected = useStored<Proposal>('rejectedTeaching');
  if (rejected?.patch.action !== 'put_profile' || rejected.patch.profile.origin !== origin) return null;
  const names = lessonsOf(rejected.patch.profile).map(({ name }) => name);
  return (
    <Notice tone="warn" title="What you taught was rejected">
      <p>
        {rejected.decidedBy}: “{rejected.note}” This PC has forgotten it: {names.join(', ')}.
      </p>
      <Button look="quiet" onClick={() => browser.storage.local.remove('rejectedTeaching')}>
        Dismiss
      </Button>
    </Notice>
  );
}
