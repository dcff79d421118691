/** Keeps a statement well under either database's limit on bound values. */
const ROWS_PER_STATEMENT = 500;

export function* batchesOf<Row>(rows: Row[], size = ROWS_PER_STATEMENT): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size);
}
