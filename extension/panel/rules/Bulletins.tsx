import type { Bulletin } from '@shared/history/bulletin';
import { comesFrom, ruleOfBulletin } from '@shared/rules/bulletin-rule';
import { describeRule } from '@shared/rules/describe-rule';
import { Plus } from 'lucide-react';
import { send, useRead } from '../desk/service';
import { toast } from '../desk/toasts';
import { BulletinNotice } from '../memory/BulletinNotice';
import { Card } from '../parts/Card';
import { Loaded } from '../parts/Loaded';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { AddBulletin } from './AddBulletin';

export const Bulletins = () => (
  <Card
    title="Payer bulletins"
    aside={
      <SheetButton look="quiet" icon={Plus} label="Add a bulletin">
        {(close) => <AddBulletin onClose={close} />}
      </SheetButton>
    }
  >
    <Loaded query={useRead('bulletins', {}, ['history'])}>
      {(bulletins) =>
        bulletins.length === 0 ? (
          <p className="muted">
            None. When a payer changes what it accepts, add its notice, and drafts that fall short are vetoed.
          </p>
        ) : (
          bulletins.map((bulletin) => <KnownBulletin key={bulletin.id} bulletin={bulletin} />)
        )
      }
    </Loaded>
  </Card>
);

const KnownBulletin = ({ bulletin }: { bulletin: Bulletin }) => (
  <BulletinNotice bulletin={bulletin}>
    <p>As a rule: {describeRule(ruleOfBulletin(bulletin))}</p>
    {bulletin.fromOtherDesk ? (
      <p className="muted">Added by another desk, which alone can withdraw it.</p>
    ) : (
      <SheetButton look="quiet" label="Withdraw">
        {(close) => <Withdraw bulletin={bulletin} onClose={close} />}
      </SheetButton>
    )}
  </BulletinNotice>
);

function Withdraw({ bulletin, onClose }: { bulletin: Bulletin; onClose(): void }) {
  const rules = useRead('ruleSet', {}, ['rules']).data?.rules.filter((rule) => comesFrom(rule, bulletin)) ?? [];
  async function withdraw() {
    await send('withdrawBulletin', { id: bulletin.id });
    if (rules.length > 0) toast('Withdrawn. Its rule holds until you approve its removal, at the top.', 'info');
  }
  return (
    <FormSheet title="Withdraw this bulletin?" action="Withdraw it" onClose={onClose} onSubmit={withdraw}>
      <p>
        Drafts will no longer be held to it, the wins that it superseded will count again, and what it proposed will
        lapse.
      </p>
      {rules.map((rule) => (
        <p key={rule.id}>
          You will then be asked to lift its rule: <strong>{describeRule(rule)}</strong>
        </p>
      ))}
    </FormSheet>
  );
}
