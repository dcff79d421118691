import { POINTER_TARGETS, type PointerTarget, type PortalProfile, pointersFor } from '@shared/reading/profile';
import { idsOf } from '@shared/vocabulary/catalogue';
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
  const taughtHere = pointersFor(origin, [], own);
  const pointers = pointersFor(origin, approved, own);
  const known = idsOf(POINTER_TARGETS).filter((each) => each in pointers);
  const others = own.filter((profile) => profile.origin !== origin);

  async function keep(ownProfiles: PortalProfile[]) {
    await browser.storage.local.set({ ownProfiles });
    await readPageAgain(tabId);
  }

  const point = useAction(async () => {
    const pointer = await teach(tabId, target);
    if (!pointer) return;
    const taught = [...others, { origin, pointers: { ...taughtHere, [target]: pointer } }];
    await keep(taught);
    await sendWhenPossible('propose', {
      patch: { action: 'put_profile', profile: { origin, pointers: pointersFor(origin, approved, taught) } },
      why: `Taught on the page: ${POINTER_TARGETS[target].name.toLowerCase()}.`,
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
          {known.map((taught) => (
            <li key={taught} className="row">
              <span className="grow">
                {POINTER_TARGETS[taught].name}
                {pointers[taught]?.label && <span className="muted"> at “{pointers[taught].label}”</span>}
              </span>
              {taught in taughtHere ? <Pill tone="plain">This PC only</Pill> : <Pill tone="good">Whole desk</Pill>}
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
        {Object.keys(taughtHere).length > 0 && (
          <Button look="quiet" onClick={() => keep(others)}>
            Forget what I taught
          </Button>
        )}
      </div>
    </Fold>
  );
}
