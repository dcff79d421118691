import type { auditApi } from '@shared/api/audit';
import type { Routes } from '../http/route';

export const auditRoutes: Routes<typeof auditApi> = {};
