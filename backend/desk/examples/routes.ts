import type { examplesApi } from '@shared/api/examples';
import type { Routes } from '../../platform/calls/route';
import { examplesOfDesk, removeExample, teach } from './examples';

export const exampleRoutes: Routes<typeof examplesApi> = {
  examples: ({ db, person }) => examplesOfDesk(db, person.desk),

  teachStatus: ({ input: { payer, words, status }, write }) =>
    write(async (change) => {
      await teach(change, { payer, words, about: 'status' }, [status], null);
      await change.audit('example.teach', payer, { status });
    }),

  removeExample: ({ input, write }) => write((change) => removeExample(change, input.exampleId)),
};
