import 'wxt/browser';

// WXT declares this only in generated files, which a type check on a fresh clone does not have.
declare module 'wxt/browser' {
  interface WxtRuntime {
    getURL(path: string): string;
  }
}
