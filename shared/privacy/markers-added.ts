const markersIn = (value: unknown): string[] => JSON.stringify(value).match(/\[[A-Z_]+\]/g) ?? [];

/** The markers that redaction put into a value, each once. One that was there before does not count. */
export function markersAdded(before: unknown, after: unknown): string[] {
  const markers = markersIn(after);
  for (const marker of markersIn(before)) if (markers.includes(marker)) markers.splice(markers.indexOf(marker), 1);
  return [...new Set(markers)];
}
