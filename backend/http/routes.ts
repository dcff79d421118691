import type { ENDPOINTS } from '@shared/api/endpoints';
import { appealRoutes } from '../appeals/routes';
import { caseRoutes } from '../cases/routes';
import { checkRoutes } from '../checks/routes';
import { historyRoutes } from '../history/routes';
import { peopleRoutes } from '../people/routes';
import { roomRoutes } from '../room/routes';
import { ruleRoutes } from '../rules/routes';
import { healthRoutes } from './health-routes';
import type { Routes } from './route';

export const ROUTES: Routes<typeof ENDPOINTS> = {
  ...healthRoutes,
  ...peopleRoutes,
  ...caseRoutes,
  ...historyRoutes,
  ...appealRoutes,
  ...ruleRoutes,
  ...checkRoutes,
  ...roomRoutes,
};
