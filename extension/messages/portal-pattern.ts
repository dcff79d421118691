/** The match pattern of a portal's pages. Firefox's patterns cannot name a port, and match every one. */
export function patternOf(origin: string): string {
  const { protocol, host, hostname } = new URL(origin);
  return `${protocol}//${import.meta.env.FIREFOX ? hostname : host}/*`;
}
