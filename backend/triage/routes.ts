import type { triageApi } from '@shared/api/triage';
import type { Routes } from '../http/route';

export const triageRoutes: Routes<typeof triageApi> = {};
