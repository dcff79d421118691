import type { insightsApi } from '@shared/api/insights';
import type { Routes } from '../http/route';

export const insightRoutes: Routes<typeof insightsApi> = {};
