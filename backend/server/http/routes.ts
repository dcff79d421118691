import type { ENDPOINTS } from '@shared/api/endpoints';
import { askRoutes } from '../../desk/ask/routes';
import { bookRoutes } from '../../desk/book/routes';
import { caseRoutes } from '../../desk/cases/routes';
import { checkRoutes } from '../../desk/checks/routes';
import { exampleRoutes } from '../../desk/examples/routes';
import { historyRoutes } from '../../desk/history/routes';
import { insightRoutes } from '../../desk/insights/routes';
import { modelRoutes } from '../../desk/letters/model-routes';
import { appealRoutes } from '../../desk/letters/routes';
import { payerRoutes } from '../../desk/payers/routes';
import { proposingRoutes } from '../../desk/proposing/routes';
import { queueRoutes } from '../../desk/queue/routes';
import { registerRoutes } from '../../desk/registers/routes';
import { worklistRoutes } from '../../desk/worklist/routes';
import { encoderRoutes } from '../../memory/encoder/routes';
import { auditRoutes } from '../../platform/audit/routes';
import type { Routes } from '../../platform/calls/route';
import { peopleRoutes } from '../../platform/people/routes';
import { ruleRoutes } from '../../rules/routes';
import { triageRoutes } from '../../triage/routes';
import { privacyRoutes } from '../erasure/routes';
import type { Service } from '../service/service';
import { backupRoutes } from '../upkeep/routes';
import { webhookRoutes } from '../webhooks/routes';
import { healthRoutes } from './health-routes';

export const ROUTES: Routes<typeof ENDPOINTS, Service> = {
  ...healthRoutes,
  ...peopleRoutes,
  ...caseRoutes,
  ...historyRoutes,
  ...appealRoutes,
  ...modelRoutes,
  ...encoderRoutes,
  ...ruleRoutes,
  ...proposingRoutes,
  ...checkRoutes,
  ...queueRoutes,
  ...askRoutes,
  ...auditRoutes,
  ...webhookRoutes,
  ...worklistRoutes,
  ...bookRoutes,
  ...payerRoutes,
  ...exampleRoutes,
  ...registerRoutes,
  ...insightRoutes,
  ...triageRoutes,
  ...privacyRoutes,
  ...backupRoutes,
};
