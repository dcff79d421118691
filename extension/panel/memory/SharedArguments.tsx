import { ARGUMENTS_PER_PAGE, type DecisionName, type OwnArgument } from '@shared/api/history';
import { PAYERS, type Payer } from '@shared/vocabulary/payers';
import { useState } from 'react';
import { send, useAction, useRead } from '../desk/service';
import { toast } from '../desk/toasts';
import { Button } from '../parts/Button';
import { Card, Fold } from '../parts/Card';
import { SelectField, TextArea } from '../parts/Field';
import { Loaded } from '../parts/Loaded';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { PastClaim } from './PastClaim';

type Show = 'kept' | 'released';

const useArguments = (show: Show, more: { payer?: Payer; page?: number } = {}) =>
  useRead('ownArguments', { show, ...more }, ['history']);

export const useHasOtherDesks = () => Boolean(useArguments('released').data?.otherDesks);

/** Where a supervisor releases the desk's winning arguments. A service with one desk has nobody to release them to. */
export function SharedArguments() {
  const [kept, released] = [useArguments('kept').data, useArguments('released').data];
  if (!kept?.otherDesks) return null;
  return (
    <Card title="Sharing with other desks">
      <p className="muted">
        Other desks see how your appeals ended, and which kinds of paper went with them. They read an argument only
        after you release it.
      </p>
      <Fold title="Wins kept to this desk" aside={<span className="muted">{kept.count}</span>}>
        <Arguments show="kept" />
      </Fold>
      <Fold title="Released" aside={<span className="muted">{released?.count}</span>}>
        <Arguments show="released" />
      </Fold>
    </Card>
  );
}

function Arguments({ show }: { show: Show }) {
  const [wanted, setWanted] = useState<{ payer?: Payer; page: number }>({ page: 0 });
  const { payer, page } = wanted;
  return (
    <>
      <SelectField
        label="Insurer"
        options={PAYERS}
        blank="Any"
        value={payer ?? ''}
        onChange={({ target }) => setWanted({ page: 0, ...(target.value && { payer: target.value as Payer }) })}
      />
      <Loaded query={useArguments(show, wanted)}>
        {({ count, arguments: found }) => (
          <>
            {count === 0 && <p className="muted">None.</p>}
            <ul className="list">
              {found.map((one) => (
                <Argument key={Object.values(decisionOf(one.outcome)).join()} {...one} />
              ))}
            </ul>
            <div className="row">
              {page > 0 && <Button onClick={() => setWanted({ ...wanted, page: page - 1 })}>Newer</Button>}
              {(page + 1) * ARGUMENTS_PER_PAGE < count && (
                <Button onClick={() => setWanted({ ...wanted, page: page + 1 })}>Older</Button>
              )}
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}

export const decisionOf = ({ payer, claimNumber, decidedOn }: DecisionName) => ({ payer, claimNumber, decidedOn });

export function Withdraw({ decision }: { decision: DecisionName }) {
  const withdraw = useAction(() =>
    send('withdrawArgument', decisionOf(decision)).then(() => toast('Withdrawn. Other desks can no longer read it.')),
  );
  return <Button {...withdraw}>Withdraw</Button>;
}

function Argument(own: OwnArgument) {
  const { outcome, released } = own;
  return (
    <PastClaim outcome={{ ...outcome, argument: released }}>
      <div className="row">
        <SheetButton label={released ? 'Edit' : 'Read and release'}>
          {(close) => <ReleaseSheet own={own} onClose={close} />}
        </SheetButton>
        {released && <Withdraw decision={outcome} />}
      </div>
    </PastClaim>
  );
}

export function ReleaseSheet({ own, suggested, onClose }: { own: OwnArgument; suggested?: string; onClose(): void }) {
  // The release names the words that were put on the screen, whatever arrives meanwhile.
  const [read] = useState(own);
  return (
    <FormSheet
      title={`Release the argument of ${read.outcome.claimNumber}`}
      action="Release to other desks"
      onClose={onClose}
      onSubmit={({ text }) =>
        send('releaseArgument', { ...decisionOf(read.outcome), revision: read.revision, text: text('text') }).then(() =>
          toast('Released. You can withdraw it under Rules → Sharing with other desks.'),
        )
      }
    >
      <p>
        Read every line. Take out whatever could tell who the patient is: names, relatives, an address, dates, and
        hospital or claim numbers.
      </p>
      <TextArea
        label="What other desks will read"
        hint="Your own record keeps the letter as it was sent."
        name="text"
        rows={14}
        defaultValue={read.released ?? suggested ?? read.outcome.argument ?? ''}
        required
      />
    </FormSheet>
  );
}
