import { WAS_ERASED } from '@shared/api/privacy';
import type { Claim } from '@shared/claims/claim';
import { claimKey, claimKeysOf } from '@shared/claims/claim-key';
import { corrected } from '@shared/claims/corrections';
import type { WorkItem } from '@shared/claims/work/work-item';
import type { ReadClaim } from '@shared/reading/reading';
import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { keep, kept } from '../../worker/store/shelves';
import { useCaseFile } from '../desk/use-case-file';
import { teachStatus } from '../grounds/teach-status';
import { Card } from '../parts/Card';
import { Form } from '../parts/Form';
import { Loaded } from '../parts/Loaded';
import { useWorklist } from '../work/use-worklist';
import { CaseView } from './CaseView';
import { ClaimHeader } from './ClaimHeader';
import { answerFor, type Correct, FieldInput } from './CorrectField';
import { ErasedCase } from './ErasedCase';
import type { MessageValues } from './message-values';
import { Readings } from './Readings';
import type { PagePlace } from './use-page-claims';

interface Props {
  read: ReadClaim;
  /** Under which this PC keeps the clerk's corrections. */
  workKey: string;
  place?: PagePlace;
}

const IDENTITY = ['payer', 'claimNumber'] as const;

/** A claim that was just read, from a page or a letter. It becomes a case once its insurer and number are known. */
export function ReadCase({ read, workKey, place }: Props) {
  const corrections = useLiveQuery(async () => (await kept('corrections', workKey))?.value ?? {}, [workKey]);
  if (!corrections) return null;
  const correct: Correct = async (field, now) => {
    const earlier = (await kept('corrections', workKey))?.value;
    const all = { ...earlier, [field]: { was: read.claim[field], now } };
    await keep('corrections', workKey, all);
    if (field === 'status') await teachStatus(read, corrected(read.claim, all));
  };
  const claim = corrected(read.claim, corrections);
  // Until it has a number, a claim goes by its patient and the day of admission.
  const hasStay = claim.patientName && claim.admittedOn && claim.status;
  const unknown = IDENTITY.filter((field) => claim[field] === null && !(field === 'claimNumber' && hasStay));
  const opened = (
    <OpenedCase key={`${claim.payer} ${claim.claimNumber}`} {...{ read, claim, corrections, correct, place }} />
  );
  if (unknown.length === 0 && (claim.status || corrections.status)) return opened;
  const asked = unknown.length > 0 ? unknown : (['status'] as const);
  const unopened = (
    <>
      <ClaimHeader claim={claim}>
        <Readings {...{ claim, read, place, corrections, correct }} />
      </ClaimHeader>
      <Card title={unknown.length > 0 ? 'One thing is needed first' : 'No decision was found here'}>
        {unknown.length === 0 && (
          <p className="muted">
            Sending this claim? Carry on: the packet is checked on the page. If the payer has decided, say how.
          </p>
        )}
        <Form
          action="Open the case"
          onSubmit={async (answers) => {
            for (const field of asked) await correct(field, answerFor(field, answers));
          }}
        >
          {asked.map((field) => (
            <FieldInput key={field} claim={claim} field={field} required={field !== 'status'} />
          ))}
        </Form>
      </Card>
    </>
  );
  return unknown.length > 0 ? (
    unopened
  ) : (
    <IfKnown claim={claim} otherwise={unopened}>
      {opened}
    </IfKnown>
  );
}

/** A page with no status may be an unsent form, which must start no clock. So it opens only a case that exists. */
function IfKnown({ claim, otherwise, children }: { claim: Claim; otherwise: ReactNode; children: ReactNode }) {
  const search = claim.claimNumber ?? '';
  const { data, isPending } = useWorklist({ show: 'all', search }).query;
  if (isPending) return <ClaimHeader claim={claim} />;
  const isThis = (item: WorkItem) => item.payer === claim.payer && claimKeysOf(item).includes(claimKey(search));
  return data?.items.some(isThis) ? children : otherwise;
}

function OpenedCase({ read, place, ...onThisPc }: Omit<Props, 'workKey'> & MessageValues) {
  const { claim, corrections } = onThisPc;
  const reading = { read: read.claim, from: place ? 'page' : 'letter', corrections } as const;
  const query = useCaseFile(read, reading.from, corrections);
  if (query.error?.message === WAS_ERASED) {
    return (
      <>
        <ClaimHeader claim={claim} />
        <ErasedCase claim={claim} />
      </>
    );
  }
  return (
    <>
      {!query.data && (
        <ClaimHeader claim={claim}>{query.isError && <Readings {...{ read, place, ...onThisPc }} />}</ClaimHeader>
      )}
      <Loaded query={query}>
        {(file) => <CaseView file={file} shown={{ read, reading, place, onThisPc, messageId: file.messageId }} />}
      </Loaded>
    </>
  );
}
