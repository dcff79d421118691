import { useHealth } from '../desk/use-health';
import { useRules } from '../desk/use-rules';
import { MemoryNotice } from '../memory/MemoryNotice';
import { Card } from '../parts/Card';
import { Moment } from '../parts/Moment';
import { Pill } from '../parts/Pill';

export function ServiceStatus() {
  const { data: health, error } = useHealth();
  const rules = useRules();
  const behind = health?.hindsight.behind ?? 0;
  return (
    <Card title="Service" aside={<Pill tone={error ? 'warn' : 'good'}>{error ? 'Offline' : 'Connected'}</Pill>}>
      <p>
        {rules ? (
          <>
            Rules version {rules.version}, last confirmed <Moment at={rules.checkedAt} />.
          </>
        ) : (
          'This PC has no rules yet.'
        )}
      </p>
      {!error && health?.memory === 'hindsight' && (
        <p>Memory is on Hindsight, {behind > 0 ? `${behind} records behind the ledger` : 'in step with the ledger'}.</p>
      )}
      <MemoryNotice />
    </Card>
  );
}
