/** "under a minute", "45 min", "2 h 5 min", or "3 days" for a match that was put aside. */
export function lengthWords(milliseconds: number): string {
  if (milliseconds < 60_000) return 'under a minute';
  const minutes = Math.round(milliseconds / 60_000);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return `${Math.round(hours / 24)} days`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes} min`;
}
