// Usage: npx tsx eval/triage/run.ts [SEEDS]
import { evaluateTriage } from './evaluate-triage';

await evaluateTriage(Number(process.argv[2] ?? 10));
