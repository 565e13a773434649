import type { Paper } from '../../protocol/calls.ts';

const LETTER = ['US', 'CA', 'MX', 'BZ', 'CL', 'CO', 'CR', 'GT', 'NI', 'PA', 'PH', 'PR', 'SV', 'VE'];

export function paperFor(locale: string): Paper {
  return LETTER.includes(new Intl.Locale(locale).maximize().region ?? '') ? 'Letter' : 'A4';
}

/** A page's width and height as CSS lengths. `own` is a size such as "5in 3in". */
export function sidesOf(paper: Paper, own?: string): [string, string] {
  return (own ?? (paper === 'A4' ? '210mm 297mm' : '8.5in 11in')).split(' ') as [string, string];
}

export function inchesOf(own: string): [number, number] {
  return own.split(' ').map((side) => parseFloat(side) / (side.endsWith('mm') ? 25.4 : 1)) as [number, number];
}
