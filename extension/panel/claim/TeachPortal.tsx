import { POINTER_TARGETS, type PointerTarget, type PortalProfile, pointersFor } from '@shared/reading/profile';
import { Crosshair, Download } from 'lucide-react';
import { useState } from 'react';
import browser from 'webextension-polyfill';
import { reportPage, stopTeaching, teach } from '../../messages/ask-portal';
import { sendWhenPossible, useAction } from '../desk/service';
import { toast } from '../desk/toasts';
import { useStored } from '../desk/use-stored';
import { Button } from '../parts/Button';
import { Fold } from '../parts/Card';
import { SelectField } from '../parts/Field';
import { Notice } from '../parts/Notice';
import { saveFile } from '../parts/save-file';
import { type Portal, readPageAgain } from './use-page-claims';

export function TeachPortal({ portal: { tabId, origin } }: { portal: Portal }) {
  const [target, setTarget] = useState<PointerTarget>('claimNumber');
  const approved = useStored<PortalProfile[]>('profiles') ?? [];
  const own = useStored<PortalProfile[]>('ownProfiles') ?? [];
  const taughtHere = pointersFor(origin, [], own);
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
  const report = useAction(async () => saveFile(`${new URL(origin).hostname}-masked.html`, await reportPage(tabId)));

  return (
    <Fold card title="Teach this portal">
      <p className="muted">If something is read wrongly every time, point at where it really is.</p>
      <SelectField
        label="What to point at"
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
