import type { DeskDetails } from '@shared/api/people';
import { idsOf } from '@shared/vocabulary/catalogue';
import { Plus } from 'lucide-react';
import { send } from '../desk/service';
import { useSession } from '../desk/session';
import { Choices, TextArea, TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { Loaded } from '../parts/Loaded';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { useDesks } from './DeskField';

const SETTINGS = {
  forbidsOwnApproval: { name: 'Nobody approves their own proposal' },
  pairedPcsOnly: { name: 'Sign-in on paired PCs only (admins anywhere)' },
};

const switchedOn = (desk: Partial<DeskDetails>) => idsOf(SETTINGS).filter((setting) => desk[setting]);

const detailsOf = ({ text, list }: Answers): DeskDetails => ({
  name: text('name'),
  hospital: text('hospital'),
  address: text('address'),
  forbidsOwnApproval: list('settings').includes('forbidsOwnApproval'),
  pairedPcsOnly: list('settings').includes('pairedPcsOnly'),
});

const DeskFields = (desk: Partial<DeskDetails>) => (
  <>
    <TextField label="Name" name="name" defaultValue={desk.name} autoFocus required />
    <TextField label="Hospital" name="hospital" defaultValue={desk.hospital} required />
    <TextArea
      label="Address"
      name="address"
      defaultValue={desk.address}
      hint="Hospital and address head every letter."
    />
    <Choices label="Settings" name="settings" type="checkbox" options={SETTINGS} chosen={switchedOn(desk)} />
  </>
);

export const EditDesk = ({ label, id, ...desk }: DeskDetails & { id: string; label: string }) => (
  <SheetButton look="quiet" label={label}>
    {(close) => (
      <FormSheet
        title={desk.name}
        action="Save"
        onSubmit={(answers) => send('changeDesk', { ...detailsOf(answers), id })}
        onClose={close}
      >
        <DeskFields {...desk} />
      </FormSheet>
    )}
  </SheetButton>
);

const DeskRow = ({ id, ...desk }: DeskDetails & { id: string }) => (
  <li className="row top" aria-label={desk.name}>
    <div className="grow stack tight">
      <strong>{desk.name}</strong>
      <p className="muted">{[id, desk.hospital, ...switchedOn(desk).map((on) => SETTINGS[on].name)].join(' · ')}</p>
    </div>
    <EditDesk label="Edit" id={id} {...desk} />
  </li>
);

const add = (answers: Answers) => send('addDesk', { ...detailsOf(answers), id: answers.text('id') });

export function Desks() {
  const { hospital } = useSession().desk;
  return (
    <>
      <Loaded query={useDesks()}>
        {(desks) => (
          <ul className="list">
            {desks.map((desk) => (
              <DeskRow key={desk.id} {...desk} />
            ))}
          </ul>
        )}
      </Loaded>
      <SheetButton icon={Plus} label="Add a desk">
        {(close) => (
          <FormSheet title="Add a desk" action="Add" onSubmit={add} onClose={close}>
            <p>Desks share what won. Each has its own rules, and sees only its own patients.</p>
            <DeskFields hospital={hospital} />
            <TextField label="Short name" name="id" hint="For imports, like hyd_01. It cannot be changed." required />
          </FormSheet>
        )}
      </SheetButton>
    </>
  );
}
