import { useAction } from '../desk/service';
import { Button } from '../parts/Button';
import { Notice } from '../parts/Notice';
import type { Attachments, Stray } from './use-attachments';

export function StrayPaper({ stray: { enclosure, named }, attachments }: { stray: Stray; attachments: Attachments }) {
  const vouch = useAction(() => attachments.vouchFor(enclosure));
  return (
    <Notice tone="bad" role="alert" title="Is this another patient's paper?">
      <p>{`${enclosure.name} names ${named}. Nothing in it has been used.`}</p>
      <div className="row wrap">
        <Button onClick={() => attachments.leaveOut(enclosure.id)}>Leave it out</Button>
        <Button look="quiet" {...vouch}>
          Same patient: use it
        </Button>
      </div>
    </Notice>
  );
}
