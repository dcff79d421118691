// npx tsx eval/crashes/run-outage.ts
import { startTestHindsight } from '../../backend/testing/hindsight-server';
import { stopHindsight } from './stop-hindsight';

const hindsight = await startTestHindsight();
if (hindsight) console.log(await stopHindsight(1_000, hindsight).finally(hindsight.stop));
