import { nameOfPayer, type Payer } from '@shared/vocabulary/payers';
import { useQuery } from '@tanstack/react-query';
import { ask } from '../desk/service';
import { useHealth } from '../desk/use-health';
import { Fold } from '../parts/Card';
import { Loading } from '../parts/Loaded';
import { Failure, Notice } from '../parts/Notice';

/** Offered only while both Hindsight and a language model are there. */
export function Playbook({ payer }: { payer: Payer }) {
  const health = useHealth().data;
  if (!health?.hasModel || health.memory !== 'hindsight') return null;
  return (
    <Fold title={`${nameOfPayer(payer)} playbook`}>
      <Reflection payer={payer} />
    </Fold>
  );
}

/** Asked for when the fold opens, and not again on every change to the history: a reflection is slow and may be paid for. */
function Reflection({ payer }: { payer: Payer }) {
  const { data, error } = useQuery({
    queryKey: ['playbook', payer],
    queryFn: () => ask('playbook', { payer }),
    staleTime: ({ state }) => (state.data?.ok ? Infinity : 0),
  });
  if (error) return <Failure error={error} />;
  if (!data) return <Loading>Reflecting on past wins…</Loading>;
  if (!data.ok) return <Notice tone="plain">{data.message}</Notice>;
  return (
    <>
      <p className="playbook">{data.text}</p>
      <p className="muted">Written by the language model from past wins. The counts above are the record.</p>
    </>
  );
}
