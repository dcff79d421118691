import 'webextension-polyfill';

// Only Chromium has these. The polyfill passes them through, and its types leave them out.
declare module 'webextension-polyfill' {
  const dom: { openOrClosedShadowRoot(element: Element): ShadowRoot | null } | undefined;
  const sidePanel: { open(where: { windowId: number }): Promise<void> } | undefined;
  const offscreen: {
    hasDocument(): Promise<boolean>;
    createDocument(page: { url: string; reasons: string[]; justification: string }): Promise<void>;
  };
}
