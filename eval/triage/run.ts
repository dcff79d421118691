// Usage: npx tsx eval/triage/run.ts [SEEDS] [GENERATOR.mjs...]
import { evaluateTriage } from './evaluate-triage';

await evaluateTriage(Number(process.argv[2] ?? 10), process.argv.slice(3));
