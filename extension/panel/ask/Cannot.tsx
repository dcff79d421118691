import { useGo } from '../desk/navigation';
import { useHasRole } from '../desk/session';
import { Button } from '../parts/Button';

/** Says what Ask can do, and leads to where the commonest other wishes are met. */
export function Cannot() {
  const go = useGo();
  const isSupervisor = useHasRole('supervisor');
  return (
    <>
      <p>
        Ask cannot do that, and nothing was changed. It counts and adds up the register, looks up claims, packets and
        past appeals, opens a draft, and records that an appeal was sent or decided.
      </p>
      <div className="stack tight">
        <Button look="quiet" onClick={() => go({ tab: 'work' })}>
          Find a patient by name, in Work
        </Button>
        {isSupervisor && (
          <>
            <Button look="quiet" onClick={() => go({ tab: 'insights' })}>
              See totals, in Insights
            </Button>
            <Button look="quiet" onClick={() => go({ tab: 'rules' })}>
              Change a rule, in Rules
            </Button>
          </>
        )}
      </div>
    </>
  );
}
