/** The parts of a line that no claim can have written. */
const SAFE_PARTS = [
  // When, how grave, and from which part of Hindsight or process of PostgreSQL.
  /^\d{4}-\d\d-\d\d [\d:,.]+ - [A-Z]+ - [a-z_.]+/,
  /^\d{4}-\d\d-\d\d [\d:.]+ \S+ \[\d+\] [A-Z]+/,
  // Where in Python's code, and the kind of error.
  /^ +File "[^"]+\.py", line \d+/,
  /^[\w.]+(?:Error|Exception)\b/,
  /no space left on device|out of memory|permission denied|terminated by signal \d+/i,
];

/** A server that fails quotes the request, so of each line only these parts are kept. Empty if it has none. */
export const withoutClaimText = (line: string): string =>
  SAFE_PARTS.flatMap((part) => part.exec(line)?.[0] ?? []).join(': ');
