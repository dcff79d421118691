import type { Score } from '@shared/triage/assess';
import { BANDS } from '@shared/triage/signs/bands';
import type { Decision } from '@shared/vocabulary/claim-terms';
import { Pill } from '../parts/Pill';

const BAND_TONES = { fast_track: 'good', review: 'warn', refer: 'bad' } as const;

export const VERDICTS = {
  fraud: { word: 'Fraud', tone: 'bad' },
  cleared: { word: 'Cleared', tone: 'good' },
  approved: { word: 'Paid', tone: 'plain' },
} as const;

export const BandPill = ({ band }: Pick<Score, 'band'>) => <Pill tone={BAND_TONES[band]}>{BANDS[band].name}</Pill>;

export const VerdictPill = ({ decision }: { decision: Decision }) => (
  <Pill tone={VERDICTS[decision].tone}>{VERDICTS[decision].word}</Pill>
);
