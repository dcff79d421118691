import type { webhooksApi } from '@shared/api/webhooks';
import type { Routes } from '../http/route';

export const webhookRoutes: Routes<typeof webhooksApi> = {};
