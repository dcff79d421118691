#!/usr/bin/env node
import { InputError } from '@shared/input-error';
import { CommanderError } from 'commander';
import { explained } from '../platform/database/storage-fault';
import { program } from './program';

// A reader such as `head` may close the pipe early; that is not a fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});

try {
  await program.parseAsync();
} catch (failure) {
  const error = explained(failure);
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof InputError) {
    console.error(error.message);
    process.exitCode = 1;
  } else throw error;
}
