import type { checksApi } from '@shared/api/checks';
import type { Routes } from '../http/route';

export const checkRoutes: Routes<typeof checksApi> = {};
