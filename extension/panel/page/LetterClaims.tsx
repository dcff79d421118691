import type { Reading } from '@shared/reading/reading';
import { FileSearch } from 'lucide-react';
import { Empty } from '../parts/Empty';
import { FoundClaims } from './FoundClaims';

export const LetterClaims = ({ reading }: { reading: Reading }) => (
  <FoundClaims
    reading={reading}
    cure={<p>Read it yourself, and paste its text here or open the claim on the portal.</p>}
    whenNone={
      <Empty icon={FileSearch} title="This is not a payer's decision">
        If it is a report, a bill or a policy, open its claim and drop it under Enclosures.
      </Empty>
    }
  />
);
