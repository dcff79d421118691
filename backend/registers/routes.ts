import type { registersApi } from '@shared/api/registers';
import { MAX_DROPPED_ROWS } from '@shared/registers/table';
import type { Routes } from '../http/route';
import { readTable } from './read-table';

export const registerRoutes: Routes<typeof registersApi> = {
  readTable: ({ input }) => readTable(input.name, Buffer.from(input.base64, 'base64'), MAX_DROPPED_ROWS),
};
