import { DESK_STAFF, type Role, SUPERVISOR } from '@shared/api/endpoint';
import type { ComponentType } from 'react';
import type { TabName } from '../desk/navigation';
import { ClaimView } from '../page/ClaimView';
import { onDemand } from '../parts/on-demand';

type Views = { tab: TabName; name: string; who: Role[]; View: ComponentType }[];

/** The tabs, and who sees each. All but the first load when they are opened. */
export const PANEL_VIEWS: Views = [
  { tab: 'claim', name: 'Claim', who: DESK_STAFF, View: ClaimView },
  { tab: 'work', name: 'Work', who: DESK_STAFF, View: onDemand(() => import('../work/WorkView'), 'WorkView') },
  { tab: 'ask', name: 'Ask', who: DESK_STAFF, View: onDemand(() => import('../ask/AskView'), 'AskView') },
  { tab: 'rules', name: 'Rules', who: SUPERVISOR, View: onDemand(() => import('../rules/RulesView'), 'RulesView') },
  {
    tab: 'insights',
    name: 'Insights',
    who: SUPERVISOR,
    View: onDemand(() => import('../insights/InsightsView'), 'InsightsView'),
  },
  {
    tab: 'triage',
    name: 'Triage',
    who: ['investigator'],
    View: onDemand(() => import('../triage/TriageView'), 'TriageView'),
  },
];

/** The desk's book is too wide for the side panel, and has a browser tab to itself. */
export const BOOK_VIEWS: Views = [
  {
    tab: 'register',
    name: 'Register',
    who: DESK_STAFF,
    View: onDemand(() => import('../book/BookViews'), 'RegisterView'),
  },
  { tab: 'owed', name: 'What is owed', who: DESK_STAFF, View: onDemand(() => import('../book/OwedView'), 'OwedView') },
  {
    tab: 'dispatch',
    name: 'Files to send',
    who: DESK_STAFF,
    View: onDemand(() => import('../book/BookViews'), 'DispatchView'),
  },
  {
    tab: 'settlement',
    name: 'Settlement',
    who: DESK_STAFF,
    View: onDemand(() => import('../settlement/SettlementView'), 'SettlementView'),
  },
  {
    tab: 'chase',
    name: 'Chase today',
    who: DESK_STAFF,
    View: onDemand(() => import('../book/BookViews'), 'ChaseView'),
  },
];

export const LETTER_VIEWS: Views = [
  {
    tab: 'letter',
    name: 'Letter',
    who: DESK_STAFF,
    View: onDemand(() => import('../appeal/LetterReview'), 'LetterReview'),
  },
];
