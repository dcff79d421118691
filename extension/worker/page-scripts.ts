/** The scripts that start with every frame of a switched-on portal, and the world that each runs in. */
export const PAGE_SCRIPTS = [
  { id: 'guard', js: ['guard.js'], world: 'ISOLATED' as const },
  { id: 'guard-network', js: ['guard-network.js'], world: 'MAIN' as const },
];
