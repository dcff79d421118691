import { type Corrections, corrected } from '@shared/claims/corrections';
import type { ReadClaim } from '@shared/reading/reading';
import { useLiveQuery } from 'dexie-react-hooks';
import { store } from '../../worker/store';
import { Card } from '../parts/Card';
import { Form } from '../parts/Form';
import { Loaded } from '../parts/Loaded';
import { CaseView } from './CaseView';
import { ClaimHeader } from './ClaimHeader';
import { answerFor, type Correct, FieldInput } from './CorrectField';
import { Readings } from './Readings';
import { useCaseFile } from './use-case-file';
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
  const corrections = useLiveQuery(async () => (await store.work.get(workKey))?.corrections ?? {}, [workKey]);
  if (!corrections) return null;
  const correct: Correct = async (field, now) => {
    const earlier = (await store.work.get(workKey))?.corrections;
    await store.work.put({ key: workKey, corrections: { ...earlier, [field]: { was: read.claim[field], now } } });
  };
  const claim = corrected(read.claim, corrections);
  const unknown = IDENTITY.filter((field) => claim[field] === null);
  if (unknown.length === 0) {
    return <OpenedCase key={`${claim.payer} ${claim.claimNumber}`} {...{ read, corrections, correct, place }} />;
  }
  return (
    <>
      <ClaimHeader claim={claim}>
        <Readings {...{ claim, read, place, corrections, correct }} />
      </ClaimHeader>
      <Card title="One thing is needed first">
        <Form
          action="Open the case"
          onSubmit={async (answers) => {
            for (const field of unknown) await correct(field, answerFor(field, answers));
          }}
        >
          {unknown.map((field) => (
            <FieldInput key={field} claim={claim} field={field} required />
          ))}
        </Form>
      </Card>
    </>
  );
}

function OpenedCase({
  read,
  corrections,
  correct,
  place,
}: Omit<Props, 'workKey'> & { corrections: Corrections; correct: Correct }) {
  return (
    <Loaded query={useCaseFile(read, corrections)}>
      {(file) => (
        <CaseView file={file} place={place} listed={read.documents} reading={{ read: read.claim, corrections }}>
          <Readings claim={file.claim} {...{ read, place, corrections, correct }} />
        </CaseView>
      )}
    </Loaded>
  );
}
