import { Plus } from 'lucide-react';
import { send, useRead } from '../desk/service';
import { TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { Loaded } from '../parts/Loaded';
import { Moment } from '../parts/Moment';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { AtDesk, DeskField } from './DeskField';
import { Code, ShownOnceSheet } from './ShownOnce';

const add = async ({ text }: Answers) => (
  <Code {...(await send('addPc', { name: text('name'), desk: text('desk') }))}>
    On that PC, choose “Pair this PC” on the sign-in screen and enter the code.
  </Code>
);

const PcRow = ({ id, name, desk, pairedAt }: { id: string; name: string; desk: string; pairedAt: string }) => (
  <li className="row top" aria-label={name}>
    <div className="grow stack tight">
      <strong>{name}</strong>
      <p className="muted">
        Paired <Moment at={pairedAt} />
        <AtDesk id={desk} />
      </p>
    </div>
    <SheetButton look="quiet" label="Unpair">
      {(close) => (
        <FormSheet title={`Unpair ${name}?`} action="Unpair" onSubmit={() => send('unpairPc', { id })} onClose={close}>
          <p>Everyone on it is signed out, and PINs stop working there.</p>
        </FormSheet>
      )}
    </SheetButton>
  </li>
);

export const Pcs = () => (
  <>
    <Loaded query={useRead('pcs', {}, ['people'])}>
      {(pcs) =>
        pcs.length === 0 ? (
          <p className="muted">None yet. Pair a shared PC, and people can switch on it with a PIN.</p>
        ) : (
          <ul className="list">
            {pcs.map((pc) => (
              <PcRow key={pc.id} {...pc} />
            ))}
          </ul>
        )
      }
    </Loaded>
    <SheetButton icon={Plus} label="Pair a PC">
      {(close) => (
        <ShownOnceSheet title="Pair a PC" action="Make a code" onSubmit={add} onClose={close}>
          <TextField label="Name" name="name" hint="Where it stands, like Counter 2." autoFocus required />
          <DeskField />
        </ShownOnceSheet>
      )}
    </SheetButton>
  </>
);
