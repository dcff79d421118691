import type { Day } from '@shared/text/dates';
import { parseDay } from '@shared/text/parse-day';
import type { Stage } from '@shared/vocabulary/claim-terms';
import { askWorker } from '../../messages/ask-worker';
import type { Stated } from '../form/form-details';
import { Lookup } from './lookup';

type Asked<Name extends 'sentBefore' | 'caseOfForm'> = Parameters<typeof askWorker<Name>>[1];

/** What the desk already knows of the claim on the form. */
export class DeskRecords {
  private readonly sendings;
  private readonly cases;

  constructor(onChange: () => void) {
    this.sendings = new Lookup((claim: Asked<'sentBefore'>) => askWorker('sentBefore', claim), onChange);
    this.cases = new Lookup((claim: Asked<'caseOfForm'>) => askWorker('caseOfForm', claim), onChange);
  }

  /** When this PC last sent it at this stage. */
  sentOn({ claimNumber, policyNumber, admitted = '' }: Stated, stage: Stage): Day | undefined {
    const claim = { claimNumber: claimNumber ?? null, policyNumber: policyNumber ?? null, stage };
    return this.sendings.answerTo(claimNumber || policyNumber ? { ...claim, admittedOn: parseDay(admitted) } : null);
  }

  caseOf({ claimNumber, patientName = '', payer = '' }: Stated) {
    return this.cases.answerTo(claimNumber ? { claimNumber, patientName, payer } : null);
  }
}
