export const DEFAULT_PORT = 8471;

export const DEFAULT_SERVICE_URL = `http://127.0.0.1:${DEFAULT_PORT}`;

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(host);

export const withoutLastSlash = (url: string): string => url.replace(/\/+$/, '');
