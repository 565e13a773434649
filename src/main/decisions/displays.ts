import { z } from 'zod';
import type { DesktopView, TvMode } from '../../protocol/frames.ts';

export const rectangle = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
export type Rectangle = z.infer<typeof rectangle>;

const traits = z.object({
  id: z.number(),
  label: z.string(),
  internal: z.boolean(),
  scaleFactor: z.number(),
  bounds: rectangle,
});
type Traits = z.infer<typeof traits>;

/** The part of Electron's `Display` that decisions read. */
export type Display = Traits & { workArea: Rectangle };

/** The others are remembered too, so that a desk's second monitor is never taken for a TV that has gone. */
export const choice = z.object({ tv: traits, others: z.array(traits) });
export type Choice = z.infer<typeof choice>;

export function choose(tv: Display, displays: readonly Display[]): Choice {
  return choice.parse({ tv, others: displays.filter((each) => each !== tv) });
}

/** Ids change and are reused, so one counts only beside a name or a size. Zero is no match. */
function likeness(known: Traits, display: Display): number {
  if (known.internal !== display.internal || (known.label && display.label && known.label !== display.label)) return 0;
  const pixels = ({ bounds, scaleFactor }: Traits): number => bounds.width * scaleFactor;
  const sized = Math.abs(pixels(known) - pixels(display)) < 4;
  const named = !!known.label && known.label === display.label;
  if (!named && !sized) return 0;
  const placed = known.bounds.x === display.bounds.x && known.bounds.y === display.bounds.y;
  return 4 * Number(named) + 2 * Number(sized) + 2 * Number(known.id === display.id) + Number(placed);
}

function likenessToOthers({ others }: Choice, display: Display): number {
  return Math.max(0, ...others.map((other) => likeness(other, display)));
}

export function recognise(chosen: Choice | null, displays: readonly Display[]): Display | undefined {
  if (!chosen) return undefined;
  const likely = displays.filter((each) => likeness(chosen.tv, each) > likenessToOthers(chosen, each));
  return likely.toSorted((a, b) => likeness(chosen.tv, b) - likeness(chosen.tv, a))[0];
}

/** How much of a window lies in an area, from 0 to 1. */
export function shareIn(area: Rectangle, window: Rectangle): number {
  const across = Math.min(area.x + area.width, window.x + window.width) - Math.max(area.x, window.x);
  const down = Math.min(area.y + area.height, window.y + window.height) - Math.max(area.y, window.y);
  return (Math.max(0, across) * Math.max(0, down)) / (window.width * window.height);
}

// A maximised window on Windows hangs a few pixels over its neighbour.
function holds(display: Display, console: Rectangle): boolean {
  return shareIn(display.bounds, console) > 0.05;
}

export interface Situation {
  displays: readonly Display[];
  console: Rectangle;
  chosen: Choice | null;
  mode: TvMode;
  /** False on native Wayland. */
  placeable: boolean;
  /** The TV has been showing since the app started, so its absence is news. */
  seen: boolean;
}

export interface Plan {
  tv: DesktopView['tv'];
  /** Where the TV's view goes full screen. */
  display?: Display;
}

export function planTv({ displays, console, chosen, mode, placeable, seen }: Situation): Plan {
  if (mode !== 'auto') return { tv: mode };
  if (displays.length < 2) return { tv: seen ? 'lost' : 'alone' };
  if (!placeable) return { tv: 'unplaceable' };
  const known = recognise(chosen, displays);
  if (known) return holds(known, console) ? { tv: 'blocked' } : { tv: 'showing', display: known };
  const free = displays.filter((each) => !holds(each, console) && !(chosen && likenessToOthers(chosen, each)));
  const area = ({ bounds, scaleFactor }: Display): number => bounds.width * bounds.height * scaleFactor ** 2;
  const [display] = free.toSorted((a, b) => Number(a.internal) - Number(b.internal) || area(b) - area(a));
  if (display) return { tv: 'showing', display };
  return { tv: chosen ? 'lost' : 'blocked' };
}

/** From left to right, which is how the picker numbers them. */
export function inOrder<D extends Display>(displays: readonly D[]): D[] {
  return displays.toSorted((a, b) => a.bounds.x - b.bounds.x || a.bounds.y - b.bounds.y);
}

export function viewOf({ displays, console, mode }: Situation, plan: Plan): DesktopView {
  const listed = displays.map((display, index) => {
    const [width, height] = [display.bounds.width, display.bounds.height].map((side) =>
      Math.round(side * display.scaleFactor),
    );
    const name = `${display.label || (display.internal ? 'Built-in display' : 'Display')}, ${width} × ${height}`;
    return { number: index + 1, name, console: holds(display, console), tv: display === plan.display };
  });
  return { displays: listed, mode, tv: plan.tv };
}

export function canPlaceWindows(platform: string, ozonePlatform: string, sessionType?: string): boolean {
  const asked = ['x11', 'wayland'].includes(ozonePlatform) ? ozonePlatform : sessionType;
  return platform !== 'linux' || asked !== 'wayland';
}
