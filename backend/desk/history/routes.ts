import type { historyApi } from '@shared/api/history';
import { recallLessons } from '../../memory/history/recall-lessons';
import {
  correctLesson,
  ownArgument,
  ownArguments,
  releaseArgument,
  retireLesson,
  withdrawArgument,
} from '../../memory/history/release';
import { similarWins } from '../../memory/history/similar-wins';
import { addBulletin, listBulletins } from '../../memory/records/bulletins';
import { recall } from '../../memory/records/recall';
import type { Stores } from '../../memory/stores';
import type { Routes } from '../../platform/calls/route';
import { proposeFromBulletin, withdrawWithRules } from '../proposing/propose-from-bulletin';

export const historyRoutes: Routes<typeof historyApi, Stores> = {
  recall: ({ input: { on, ...pattern }, service, person, today }) =>
    recall(service.ledger, person.desk, pattern, on ?? today),

  similarWins: ({ input, service, person, today }) =>
    similarWins(service, person.desk, { ...input, on: input.on ?? today }),

  lessons: ({ input, service, person, today }) =>
    recallLessons(service, person.desk, { ...input, on: input.on ?? today }),

  correctLesson: ({ input, write }) => write((change) => correctLesson(change, input)),

  retireLesson: ({ input, write }) => write((change) => retireLesson(change, input)),

  ownArgument: ({ input, service, person }) => ownArgument(service.ledger, person.desk, input),

  ownArguments: ({ input, service, person }) => ownArguments(service.ledger, person.desk, input),

  releaseArgument: ({ input, write }) => write((change) => releaseArgument(change, input)),

  withdrawArgument: ({ input, write }) => write((change) => withdrawArgument(change, input)),

  bulletins: ({ service, person }) => listBulletins(service.ledger, person.desk),

  addBulletin: ({ input, write }) =>
    write(async (change) => {
      const { id } = await addBulletin(change, input);
      await proposeFromBulletin(change, { ...input, id });
      return { id };
    }),

  withdrawBulletin: ({ input, write }) => write((change) => withdrawWithRules(change, input.id)),
};
