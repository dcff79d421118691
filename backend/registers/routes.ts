import type { registersApi } from '@shared/api/registers';
import type { Routes } from '../http/route';

export const registerRoutes: Routes<typeof registersApi> = {};
