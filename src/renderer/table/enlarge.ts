const STEP = 0.05;

function spills(part: Element): boolean {
  const slack = parseFloat(getComputedStyle(part).fontSize) * 0.3;
  const shortened = part.matches('.one-line, .clamp');
  if (shortened) return part.scrollHeight > 0 && part.clientHeight < slack * 3.2;
  return part.scrollHeight > part.clientHeight + slack || part.scrollWidth > part.clientWidth + slack;
}

/**
 * Sets the text size that was asked for or, on a crowded screen, the largest that fits: games lay out for a scale of 1,
 * and a setting must never crop them. Gives back the way to stop.
 */
export function enlarge(glass: HTMLElement, room: HTMLElement, wanted: number): (() => void) | undefined {
  const set = (scale: number): void => glass.style.setProperty('--scale', String(scale));
  if (wanted <= 1) return void set(wanted);
  const observer = new ResizeObserver(() => {
    for (let scale = wanted; scale > 1; scale -= STEP) {
      set(scale);
      if (![room, ...room.querySelectorAll('div, section, .one-line, .clamp')].some(spills)) return;
    }
    set(1);
  });
  // It calls back once before the next paint, and again if the screen's size changes.
  observer.observe(glass);
  return () => observer.disconnect();
}
