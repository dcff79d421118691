import type { Day } from '@shared/text/dates';
import { parseDay } from '@shared/text/parse-day';
import type { Stage } from '@shared/vocabulary/claim-terms';
import { askWorker } from '../../messages/ask-worker';
import type { Filled } from './claim-form';

const PAUSE_MS = 500;

/** Whether this PC has sent the claim on the form before. It is asked ahead of the click, and only ever warns. */
export class SentBefore {
  private asked = '';
  private day: Day | undefined;
  private timer = 0;

  constructor(private readonly onChange: () => void) {}

  on({ stated }: Filled, stage: Stage): Day | undefined {
    const [claimNumber, policyNumber] = [stated.claimNumber ?? null, stated.policyNumber ?? null];
    const claim = { claimNumber, policyNumber, admittedOn: parseDay(stated.admitted ?? ''), stage };
    const key = JSON.stringify(claim);
    if (key === this.asked) return this.day;
    this.asked = key;
    this.day = undefined;
    clearTimeout(this.timer);
    if (!claimNumber && !policyNumber) return undefined;
    this.timer = window.setTimeout(async () => {
      const day = await askWorker('sentBefore', claim).catch(() => null);
      if (!day || key !== this.asked) return;
      this.day = day;
      this.onChange();
    }, PAUSE_MS);
    return undefined;
  }
}
