import type { PortalProfile } from '@shared/reading/profile';
import type { Purpose } from '@shared/vocabulary/claim-terms';
import { namesOfKinds } from '@shared/vocabulary/document-kinds';
import { askWorker } from '../../messages/ask-worker';
import type { Layout } from '../form/layout';
import type { Filled } from './claim-form';

const MAX_LABEL = 200;
const MAX_MARK = 1000;

/** A part of an address with a digit in it may be a claim's number. */
const address = () => location.pathname.replace(/[^/]*\d[^/]*/g, '…');
const kindsAsked = ({ slots }: Layout) => slots.flatMap(({ kinds }) => kinds);

/** One address may serve every stage, so a form is also known by its slots and its clues. No patient is in it. */
const markOf = (layout: Layout, { clues }: Filled) =>
  [address(), kindsAsked(layout), clues].join(' ').slice(0, MAX_MARK);

/** What the desk has said that this form is for. A later profile overrules an earlier one. */
export function taughtPurpose(profiles: PortalProfile[], layout: Layout, filled: Filled): Purpose | undefined {
  return profiles.flatMap(({ forms }) => forms?.[markOf(layout, filled)] ?? []).at(-1)?.purpose;
}

/** As any teaching, it holds on this PC at once, and on the whole desk once a supervisor approves it. */
export function teachPurpose(purpose: Purpose, layout: Layout, filled: Filled): Promise<void> {
  const label = `${address()}, with slots for: ${namesOfKinds(kindsAsked(layout)) || 'any paper'}`.slice(0, MAX_LABEL);
  const form = { purpose, label, taughtAt: new Date().toISOString() };
  return askWorker('teachForm', { origin, mark: markOf(layout, filled), form });
}
