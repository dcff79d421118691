import { DESK_STAFF, type Role, SUPERVISOR } from '@shared/api/endpoint';
import { type ComponentType, lazy } from 'react';
import { ClaimView } from '../claim/ClaimView';
import type { TabName } from '../desk/navigation';

/** The tabs, and who sees each. All but the first load when they are opened. */
export const VIEWS: { tab: TabName; name: string; who: Role[]; View: ComponentType }[] = [
  { tab: 'claim', name: 'Claim', who: DESK_STAFF, View: ClaimView },
  {
    tab: 'rules',
    name: 'Rules',
    who: SUPERVISOR,
    View: lazy(async () => ({ default: (await import('../rules/RulesView')).RulesView })),
  },
];
