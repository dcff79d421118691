// Node has neither a browser's private files nor its locks, so the fixtures' store gets these. The browser tests use
// the real ones.
export const keyFiles = new Map();

const folder = {
  getFileHandle: async (name) => ({
    getFile: async () => new Blob([keyFiles.get(name) ?? '']),
    createWritable: async () => ({ write: (text) => keyFiles.set(name, text), close() {} }),
  }),
};

Object.defineProperty(globalThis, 'navigator', {
  configurable: true,
  value: { storage: { getDirectory: async () => folder }, locks: { request: (_name, work) => work() } },
});
