import { type Bulletin, describeRequirements, issuerOf } from '@shared/history/bulletin';
import { formatDay } from '@shared/text/dates';
import type { ReactNode } from 'react';
import { Fold } from '../parts/Card';
import { Notice } from '../parts/Notice';
import { Synthetic } from '../parts/Pill';
import { bulletinAnchor } from './PastClaim';

export const BulletinNotice = ({ bulletin, children }: { bulletin: Bulletin; children?: ReactNode }) => (
  <div id={bulletinAnchor(bulletin)}>
    <Notice
      tone="warn"
      title={
        <>
          {issuerOf(bulletin)} bulletin, from {formatDay(bulletin.effectiveOn)} <Synthetic when={bulletin.synthetic} />
        </>
      }
    >
      {children ?? <p>Appeals need: {describeRequirements(bulletin.requires) || 'nothing that can be checked'}.</p>}
      {bulletin.text && (
        <Fold title="Its own words">
          <p>{bulletin.text}</p>
        </Fold>
      )}
    </Notice>
  </div>
);
