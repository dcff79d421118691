import { counted } from '@shared/text/counted';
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
      {error && <p>{error.message}</p>}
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
        <p>
          Search by meaning (Hindsight) is {behind > 0 ? `catching up on ${counted(behind, 'record')}` : 'up to date'}.
        </p>
      )}
      <MemoryNotice />
    </Card>
  );
}
