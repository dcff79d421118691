/** The element that holds the badge. The guard neither reads it nor stops a press in it. */
export const BADGE_TAG = 'claimshield-badge';
