import { ROLES, type Role } from '@shared/api/endpoint';
import type { Member, OneTimeCode } from '@shared/api/people';
import { Plus } from 'lucide-react';
import { send, useAction, useRead } from '../desk/service';
import { useSession } from '../desk/session';
import { toast } from '../desk/toasts';
import { Button } from '../parts/Button';
import { Choices, TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { Loaded } from '../parts/Loaded';
import { Pill } from '../parts/Pill';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { AtDesk, DeskField } from './DeskField';
import { Code, ShownOnceSheet } from './ShownOnce';

const DUTIES: Record<Role, { name: string }> = {
  clerk: { name: 'Clerk: claims and appeals' },
  supervisor: { name: 'Supervisor: claims, rules, approvals' },
  investigator: { name: 'Investigator: fraud triage' },
  admin: { name: 'Admin: people, desks and PCs' },
};
const ACCESS = { disabled: { name: 'Disabled: signed out, and cannot sign in' } };

const detailsOf = ({ text, list }: Answers) => ({ name: text('name'), desk: text('desk'), roles: list<Role>('roles') });

const codeFor = (username: string, code: OneTimeCode) => (
  <Code {...code}>
    They choose “I have a one-time code” on the sign-in screen, with the user name <strong>{username}</strong>, and pick
    their own password.
  </Code>
);

async function add(answers: Answers) {
  const username = answers.text('username').trim().toLowerCase();
  return codeFor(username, await send('addPerson', { ...detailsOf(answers), username }));
}

function OthersActions({ id, name, username, state }: Member) {
  const signOut = useAction(() =>
    send('revokeSessions', { id }).then(() => toast(`${name} is signed out everywhere.`)),
  );
  const label = state === 'invited' ? 'New code' : 'Reset password';
  return (
    <>
      <SheetButton look="quiet" label={label}>
        {(close) => (
          <ShownOnceSheet
            title={`A one-time code for ${name}`}
            action={label}
            onSubmit={async () => codeFor(username, await send('resetPassword', { id }))}
            onClose={close}
          >
            <p>Any password, PIN or earlier code of theirs stops working, and they are signed out everywhere.</p>
          </ShownOnceSheet>
        )}
      </SheetButton>
      {state === 'active' && (
        <Button look="quiet" {...signOut}>
          End sessions
        </Button>
      )}
    </>
  );
}

function MemberRow(member: Member) {
  const { id, name, username, desk, roles, state, sessions } = member;
  const isSelf = useSession().person.id === id;
  const change = (answers: Answers) =>
    send('changePerson', { ...detailsOf(answers), id, disabled: answers.list('access').includes('disabled') });
  return (
    <li className="stack tight" aria-label={name}>
      <div className="row">
        <strong className="grow">{name}</strong>
        {state === 'disabled' && <Pill tone="plain">Disabled</Pill>}
        {state === 'invited' && <Pill tone="warn">No password yet</Pill>}
        {state === 'unconfirmed' && <Pill tone="warn">Not confirmed</Pill>}
        {sessions > 0 && <Pill tone="good">{isSelf ? 'You' : 'Signed in'}</Pill>}
      </div>
      <p className="muted">
        {username} · {roles.map((role) => ROLES[role].name).join(', ')}
        <AtDesk id={desk} />
      </p>
      <div className="row wrap">
        <SheetButton look="quiet" label="Edit">
          {(close) => (
            <FormSheet title={name} action="Save" onSubmit={change} onClose={close}>
              <TextField label="Name" name="name" defaultValue={name} autoFocus required />
              <DeskField desk={desk} />
              <Choices label="Roles" name="roles" type="checkbox" options={DUTIES} chosen={roles} />
              {!isSelf && <Choices label="Access" name="access" type="checkbox" options={ACCESS} chosen={[state]} />}
            </FormSheet>
          )}
        </SheetButton>
        {!isSelf && state !== 'disabled' && <OthersActions {...member} />}
      </div>
    </li>
  );
}

export const People = () => (
  <>
    <Loaded query={useRead('people', {}, ['people'])}>
      {(people) => (
        <ul className="list">
          {people.map((member) => (
            <MemberRow key={member.id} {...member} />
          ))}
        </ul>
      )}
    </Loaded>
    <SheetButton icon={Plus} label="Add a person">
      {(close) => (
        <ShownOnceSheet title="Add a person" action="Add" onSubmit={add} onClose={close}>
          <TextField label="Name" name="name" autoFocus required />
          <TextField label="User name" name="username" required />
          <DeskField />
          <Choices label="Roles" name="roles" type="checkbox" options={DUTIES} chosen={['clerk']} />
        </ShownOnceSheet>
      )}
    </SheetButton>
  </>
);
