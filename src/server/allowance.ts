/** Lets through a burst, and then so many a second. */
export function allowance(burst: number, perSecond: number, now: () => number = Date.now): () => boolean {
  let left = burst;
  let last = now();
  return () => {
    const at = now();
    left = Math.min(burst, left + (Math.max(0, at - last) / 1000) * perSecond);
    last = at;
    if (left < 1) return false;
    left--;
    return true;
  };
}
