// Usage: npx tsx eval/review/run.ts [FOLDER...]
import { evaluateCritic } from './evaluate-critic';

const folders = process.argv.slice(2);
await evaluateCritic(folders.length > 0 ? folders : undefined);
