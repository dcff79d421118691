import type { OutputOf } from '@shared/api/endpoints';
import type { SenderCredentials } from '@shared/api/webhooks';
import { Plus } from 'lucide-react';
import { serviceUrl } from '../../worker/store/store';
import { send, useRead } from '../desk/service';
import { Copyable } from '../parts/Copyable';
import { Choices, TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { Loaded } from '../parts/Loaded';
import { Moment } from '../parts/Moment';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { AtDesk, DeskField } from './DeskField';
import { ShownOnceSheet } from './ShownOnce';

const OLD_SECRET = { day: { name: 'Works for one more day' }, now: { name: 'Stops now: it may have leaked' } };

const showCredentials = async ({ id, secret }: SenderCredentials) => (
  <>
    <Copyable label="Address" text={`${await serviceUrl()}/webhooks/${id}`} />
    <Copyable label="Secret" text={secret} />
    <p className="muted">Give both to whoever runs that system. The secret is not shown again.</p>
  </>
);

const add = ({ text }: Answers) =>
  send('addWebhookSender', { name: text('name'), desk: text('desk') }).then(showCredentials);

function SenderRow({ id, name, desk, lastHeardAt, oldSecretUntil }: OutputOf<'webhookSenders'>[number]) {
  const rotate = ({ text }: Answers) =>
    send('rotateWebhookSecret', { id, endOldNow: text('old') === 'now' }).then(showCredentials);
  const remove = () => send('removeWebhookSender', { id });
  return (
    <li className="stack tight" aria-label={name}>
      <strong>{name}</strong>
      <p className="muted">
        Last message: {lastHeardAt ? <Moment at={lastHeardAt} /> : 'none yet'}
        <AtDesk id={desk} />
      </p>
      {oldSecretUntil && (
        <p className="muted">
          The old secret works until <Moment at={oldSecretUntil} />.
        </p>
      )}
      <div className="row wrap">
        <SheetButton look="quiet" label="New secret">
          {(close) => (
            <ShownOnceSheet title={`A new secret for ${name}`} action="Make it" onSubmit={rotate} onClose={close}>
              <Choices label="The old secret" name="old" type="radio" options={OLD_SECRET} chosen={['day']} />
            </ShownOnceSheet>
          )}
        </SheetButton>
        <SheetButton look="quiet" label="Remove">
          {(close) => (
            <FormSheet title={`Remove ${name}?`} action="Remove" onSubmit={remove} onClose={close}>
              <p>Its messages are refused from now on. What it has posted stays.</p>
            </FormSheet>
          )}
        </SheetButton>
      </div>
    </li>
  );
}

export const HospitalSystems = () => (
  <>
    <Loaded query={useRead('webhookSenders', {}, ['cases'])}>
      {(senders) =>
        senders.length === 0 ? (
          <p className="muted">
            None yet. A billing system can post claims and late verdicts here, by signed webhooks.
          </p>
        ) : (
          <ul className="list">
            {senders.map((sender) => (
              <SenderRow key={sender.id} {...sender} />
            ))}
          </ul>
        )
      }
    </Loaded>
    <SheetButton icon={Plus} label="Add a system">
      {(close) => (
        <ShownOnceSheet title="Add a hospital system" action="Add" onSubmit={add} onClose={close}>
          <TextField label="Name" name="name" hint="As it will appear in a case's timeline." autoFocus required />
          <DeskField />
        </ShownOnceSheet>
      )}
    </SheetButton>
  </>
);
