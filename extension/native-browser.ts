// Stands in for the polyfill in scripts that run in a portal's page (see wxt.config.ts). It would add 10 kB to each,
// and they call nothing that the browser does not already answer with a promise.
export { browser as default } from 'wxt/browser';
