// Runs several commands in one process, and prints how each was refused.
import { InputError } from '@shared/input-error';
import { program } from '../cli/program';

const refusals = [];
for (const words of JSON.parse(process.argv[2])) {
  const error = await program.parseAsync(words, { from: 'user' }).catch((failure) => failure);
  refusals.push(error instanceof InputError ? error.message : `not refused: ${error.stack}`);
}
console.log(JSON.stringify(refusals));
