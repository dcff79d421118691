import type { worklistApi } from '@shared/api/worklist';
import type { Routes } from '../http/route';

export const worklistRoutes: Routes<typeof worklistApi> = {};
