import { recognise, shareIn, type Choice, type Display, type Rectangle } from './displays.ts';

const USUAL = { width: 1360, height: 820 };

/** Where the console goes: where it was, but wholly on one display, and on the TV only if there is no other. */
export function consoleBounds(was: Rectangle | null, displays: readonly Display[], chosen: Choice | null): Rectangle {
  const tv = recognise(chosen, displays);
  const open = displays.length > 1 ? displays.filter((each) => each !== tv) : displays;
  const share = ({ bounds }: Display): number => (was ? shareIn(bounds, was) : 0);
  const primary = ({ bounds }: Display): number => Number(bounds.x === 0 && bounds.y === 0);
  const display = open.toSorted(
    (a, b) => share(b) - share(a) || Number(b.internal) - Number(a.internal) || primary(b) - primary(a),
  )[0]!;
  const area = display.workArea;
  const width = Math.min((was ?? USUAL).width, area.width);
  const height = Math.min((was ?? USUAL).height, area.height);
  const within = (at: number | undefined, start: number, slack: number): number =>
    Math.round(at === undefined || !share(display) ? start + slack / 2 : Math.max(start, Math.min(at, start + slack)));
  return {
    x: within(was?.x, area.x, area.width - width),
    y: within(was?.y, area.y, area.height - height),
    width,
    height,
  };
}
