import type { ClaimField } from '@shared/claims/claim';
import { pageBoxes } from '@shared/reading/dom/page-boxes';
import { layoutOf } from '@shared/reading/page/follow-profiles';
import { maskedPage } from '@shared/reading/page/masked-page';
import { examinePage, type PageReading } from '@shared/reading/page/read-page';
import type { PointerTarget } from '@shared/reading/profile';
import { detailsOnPage } from '@shared/triage/page-details';
import browser from 'webextension-polyfill';
import { wrap } from '../messages/answer';
import { learnStoredPayers } from '../messages/stored-payers';
import { bestTextBox, fillTextBox } from './fill-text-box';
import { highlight } from './highlight';
import { foreignFrames, isForeignFrame, isReadByParent, LIVE_PAGE, shownFile, taughtProfiles } from './live-page';
import { pointAt } from './teach';
import { onNextRedraw } from './watch-redraw';

const NOTHING: PageReading = { claims: [], unread: null, elementOf: () => undefined, profileTrouble: [] };

/** What the panel can ask of one frame. Every answer is plain data. */
export function createPageReader() {
  let reading = NOTHING;
  let watching: AbortController | undefined;
  let teaching: AbortController | undefined;
  // With the panel closed nobody listens, and that is no fault.
  const tellPanel = () => browser.runtime?.sendMessage({ to: 'panel', name: 'redrawn' }).catch(() => {});

  return {
    /** `false` once the extension has been updated under the page, which cuts this copy off. */
    isAlive: () => browser.runtime?.id !== undefined,
    read: () =>
      wrap(async () => {
        if (!isReadByParent()) {
          const [profiles] = await Promise.all([taughtProfiles(), learnStoredPayers()]);
          // A watch that is running may have seen a change that the panel has not yet heard of, so it is never replaced.
          if (!watching || watching.signal.aborted) watching = onNextRedraw(tellPanel);
          reading = examinePage(document, { ...LIVE_PAGE, profiles });
        }
        const { claims, unread, profileTrouble } = reading;
        const foreign = claims.length === 0 && !isReadByParent() ? foreignFrames() : [];
        return { claims, unread, profileTrouble, shownFile: shownFile(), foreign, isForeign: isForeignFrame() };
      }),
    /** Identifiers for fraud links. They are read only when asked for, and never held. */
    linkDetails: () => wrap(() => (isReadByParent() ? {} : detailsOnPage(pageBoxes(document, LIVE_PAGE)))),
    highlight: (claimIndex: number, field: ClaimField) => highlight(reading.elementOf(claimIndex, field)),
    async teach(target: PointerTarget) {
      teaching?.abort();
      teaching = new AbortController();
      const pointer = await pointAt(target, teaching.signal);
      // The nearest words may be the patient's name, which must not leave the page and would fit no other claim.
      const isName = reading.claims.some(
        ({ claim }) => claim.patientName && pointer?.label.includes(claim.patientName),
      );
      return pointer && { layout: layoutOf(document), pointer: isName ? { ...pointer, label: '' } : pointer };
    },
    stopTeaching: () => teaching?.abort(),
    report: () => wrap(() => (isReadByParent() ? '' : maskedPage(document, LIVE_PAGE))),
    textBoxFit: () => (isReadByParent() ? 0 : (bestTextBox()?.fit ?? 0)),
    fillTextBox,
  };
}

export type PageReader = ReturnType<typeof createPageReader>;

declare global {
  /** Lives in the extension's own world of a frame, out of the portal's reach. */
  var claimShieldReader: PageReader | undefined;
}
