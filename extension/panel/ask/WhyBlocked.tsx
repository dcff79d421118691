import type { LoggedCheck } from '@shared/api/checks';
import { claimKey } from '@shared/claims/claim-key';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { useRead } from '../desk/service';
import { useSession } from '../desk/session';
import { Loaded } from '../parts/Loaded';
import { Moment } from '../parts/Moment';

const LOOKED_AT = 500;

/** Explains the named claim's block. With no name it takes the claim on the page, or else this person's latest. */
export function WhyBlocked({ claimNumber, onPage }: { claimNumber?: string; onPage?: string }) {
  const { name } = useSession().person;
  const isOf = (number?: string) => (check: LoggedCheck) =>
    number && check.claimNumber && claimKey(check.claimNumber).includes(claimKey(number));
  return (
    <Loaded query={useRead('checks', { outcome: 'blocked', limit: LOOKED_AT }, ['cases'])}>
      {(blocks) => {
        const block = claimNumber
          ? blocks.find(isOf(claimNumber))
          : (blocks.find(isOf(onPage)) ?? blocks.find(({ by }) => by === name));
        return block ? <Block check={block} /> : <p>No block is on record for {claimNumber ?? 'a packet of yours'}.</p>;
      }}
    </Loaded>
  );
}

function Block({ check: { id, at, claimNumber, packet, version } }: { check: LoggedCheck }) {
  return (
    <>
      <strong>
        {[packet.payer && nameOfPayer(packet.payer), claimNumber ?? 'packet'].filter(Boolean).join(' ')}, blocked{' '}
        <Moment at={at} />
      </strong>
      <Loaded query={useRead('replayCheck', { id }, [])}>
        {({ findings }) => (
          <ul className="bullets">
            {findings
              .filter(({ severity }) => severity === 'block')
              .map(({ rule, message, why }) => (
                <li key={rule + message}>
                  {message}
                  {why && <span className="muted"> ({why})</span>}
                </li>
              ))}
          </ul>
        )}
      </Loaded>
      <p className="muted">
        By version {version || 1} of the desk's rules. Attach what is missing, or override it on the page with a reason.
      </p>
    </>
  );
}
