import type { ENDPOINTS } from '@shared/api/endpoints';
import { appealRoutes } from '../appeals/routes';
import { askRoutes } from '../ask/routes';
import { auditRoutes } from '../audit/routes';
import { backupRoutes } from '../backup/routes';
import { caseRoutes } from '../cases/routes';
import { checkRoutes } from '../checks/routes';
import { encoderRoutes } from '../encoder/routes';
import { historyRoutes } from '../history/routes';
import { insightRoutes } from '../insights/routes';
import { modelRoutes } from '../model/routes';
import { peopleRoutes } from '../people/routes';
import { privacyRoutes } from '../privacy/routes';
import { registerRoutes } from '../registers/routes';
import { roomRoutes } from '../room/routes';
import { ruleRoutes } from '../rules/routes';
import { triageRoutes } from '../triage/routes';
import { webhookRoutes } from '../webhooks/routes';
import { worklistRoutes } from '../worklist/routes';
import { healthRoutes } from './health-routes';
import type { Routes } from './route';

export const ROUTES: Routes<typeof ENDPOINTS> = {
  ...healthRoutes,
  ...peopleRoutes,
  ...caseRoutes,
  ...historyRoutes,
  ...appealRoutes,
  ...modelRoutes,
  ...encoderRoutes,
  ...ruleRoutes,
  ...checkRoutes,
  ...roomRoutes,
  ...askRoutes,
  ...auditRoutes,
  ...webhookRoutes,
  ...worklistRoutes,
  ...registerRoutes,
  ...insightRoutes,
  ...triageRoutes,
  ...privacyRoutes,
  ...backupRoutes,
};
