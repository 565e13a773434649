import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const SCREENS = [
  { width: 1280, height: 720 },
  { width: 3840, height: 2160 },
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
];

/** Runs in the page. Text may be shortened only by `one-line`, `clamp` or a `Few` list. */
function faultsOnTv() {
  const room = document.querySelector('.room');
  const least = Math.min(innerHeight / 45, innerWidth / 80) - 0.1;
  const faults = new Set();
  const beyond = (inner, outer, slack) =>
    Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom) >
    slack;

  const texts = document.createTreeWalker(room, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: element, data } = texts.currentNode;
    if (!data.trim() || element.closest('.unseen, title') || !element.checkVisibility({ visibilityProperty: true }))
      continue;
    const fault = (what) => faults.add(`${what}: “${data.trim().slice(0, 40)}”`);
    const size = parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
    if (size < least) fault(`text of ${size.toFixed(1)} px`);

    const shortener = element.closest('.one-line, .clamp');
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const box = (shortener ?? range).getBoundingClientRect();
    if (shortener && (box.height < size * 0.95 || box.width < size * 0.2)) fault('squeezed out of sight');
    for (let outer = shortener?.parentElement ?? element; room.contains(outer); outer = outer.parentElement) {
      const bounds = outer === room || outer.matches('.panel') || getComputedStyle(outer).overflow !== 'visible';
      if (bounds && beyond(box, outer.getBoundingClientRect(), size * 0.3))
        fault(`spills out of .${outer.classList[0]}`);
    }
  }
  for (const part of room.querySelectorAll('.die, .panel, .portrait')) {
    const holder = part.parentElement.closest('.panel, .room');
    const spills = beyond(part.getBoundingClientRect(), holder.getBoundingClientRect(), least * 0.3);
    if (spills && part.checkVisibility({ visibilityProperty: true }))
      faults.add(`a .${part.classList[0]} spills out of .${holder.classList[0]}`);
  }
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.add('the page scrolls');
  return [...faults];
}

/** No overflow and no text under the minimum, at 720p, 4K, 4:3 and 1080p, where it leaves the page. */
export async function auditTv(page, where = 'the TV') {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await page.evaluate(async () => {
      await document.fonts.ready;
      for (const animation of document.getAnimations()) animation.cancel();
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    });
    expect(await page.evaluate(faultsOnTv), `${where} at ${screen.width}x${screen.height}`).toEqual([]);
  }
  await page.emulateMedia({ reducedMotion: null });
}

/** Nothing that axe calls serious or critical, in either theme. */
export async function auditAxe(page, where = 'the page') {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations } = await new AxeBuilder({ page })
      .options({ resultTypes: ['violations'] })
      .setLegacyMode()
      .analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    const found = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
    expect(found, `${where}, ${colorScheme}`).toEqual([]);
  }
  await page.emulateMedia({ reducedMotion: null });
}
