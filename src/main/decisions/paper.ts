import type { Paper } from '../../protocol/calls.ts';

/** `printToPDF` takes a size of its own in inches, and `print` in microns. */
export function pageSize(
  as: 'print' | 'pdf',
  paper: Paper,
  inches?: [number, number],
): Paper | { width: number; height: number } {
  if (!inches) return paper;
  const [width, height] = as === 'pdf' ? inches : inches.map((side) => Math.round(side * 25_400));
  return { width: width!, height: height! };
}
