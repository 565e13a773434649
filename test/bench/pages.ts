import { fork } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { playInto, serve } from '../support/command.ts';
import { readyToPlay, toBidding } from '../support/geasa.ts';
import { connect } from '../support/socket.ts';
import { median, must, quantile, timed, times } from './measure.ts';

const LAPTOP = { width: 1280, height: 720 };
const TV = { width: 1920, height: 1080 };
const EIGHT = ['Ana', 'Ben', 'Cy', 'Dee', 'Eli', 'Fay', 'Gus', 'Hal'];
const [UNDO, REDO] = ['Control+z', 'Control+Shift+z'];

async function pageAt(browser, url, viewport) {
  const page = await browser.newPage({ viewport });
  await page.goto(url);
  return page;
}

/** From each key's own time stamp to the change in `watched`, and to the start of the first frame after it. */
async function keyToFrame(console, screen, watched, keys, count) {
  await console.evaluate(() =>
    addEventListener('keydown', ({ timeStamp }) => (window.pressed = performance.timeOrigin + timeStamp), true),
  );
  const all = { changed: [], framed: [] };
  for (let run = 0; run < count; run++) {
    // About a move a second, and out of step with the frames.
    await setTimeout(600);
    await screen.evaluate(watchForChange, watched);
    await setTimeout(50 + Math.random() * 50);
    await console.keyboard.press(keys[run % keys.length]);
    await setTimeout(120);
    const [seen, pressed] = [await screen.evaluate('seen'), await console.evaluate('pressed')];
    if (!seen) throw new Error(`A key changed nothing in ${watched}`);
    for (const moment in all) all[moment].push(seen[moment] - pressed);
  }
  return all;
}

function watchForChange(selector) {
  const now = () => performance.timeOrigin + performance.now();
  let changed;
  const observer = new MutationObserver(() => (observer.disconnect(), (changed = now())));
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  observer.observe(document.querySelector(selector), everything);
  window.seen = new Promise((done) => {
    // An idle page starts a frame at once. Asking for every frame keeps them at a screen's 60 Hz.
    const tick = () => (changed ? done({ changed, framed: now() }) : requestAnimationFrame(tick));
    tick();
    window.setTimeout(done, 3000);
  });
}

async function heapOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  return (await session.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
}

/** The share of one core that the browser's processes and, on Linux, the server use in ten idle seconds. */
async function idle(browser, pid) {
  const session = await browser.newBrowserCDPSession();
  async function used() {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const ticks =
      process.platform === 'linux' ? readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15) : [];
    return [...processInfo.map(({ cpuTime }) => cpuTime), ...ticks.map((each) => each / 100)].reduce((a, b) => a + b);
  }
  await setTimeout(6000);
  const before = await used();
  await setTimeout(10_000);
  return ((await used()) - before) * 10;
}

const ready = (page) => page.waitForFunction(() => document.activeElement.closest('#prompt'));
const visit = (page, name) => page.getByRole('navigation').getByRole('button', { name }).dispatchEvent('click');

async function sheets(page) {
  await visit(page, 'Print');
  await page.waitForFunction(() => document.querySelector('[data-printing]') && document.fonts.ready);
  await page.pdf({ preferCSSPageSize: true });
}

export async function benchPages(browser, file, evening, folder) {
  const copy = join(folder, 'pages.faelight');
  copyFileSync(file, copy);
  const console = await browser.newPage({ viewport: LAPTOP });
  let server;
  const launch = await timed(async () => {
    server = await serve(folder, { file: copy });
    await console.goto(server.urls.console, { waitUntil: 'commit' });
    await ready(console);
  });
  const tv = await pageAt(browser, server.urls.table, TV);
  const figures = { 'Launch to a console that takes keys (ms)': launch };
  const driver = await connect(server.urls.console);

  // The evening is played and taken back, so that both pages draw each of its screens twice.
  async function heapAfter(rounds) {
    for (let round = 0; round < rounds; round++) {
      for (const action of [...evening, ...evening.map(() => ({ type: 'undo' }))]) {
        must(await driver.act(action));
        await Promise.all([console, tv].map((page) => page.evaluate('0')));
      }
    }
    driver.heard.length = 0;
    return (await heapOf(console)) + (await heapOf(tv));
  }
  figures['Both pages’ heap (MB)'] = await heapAfter(2);
  figures['… after 1,200 more actions'] = await heapAfter(3);

  // Some moves change nothing that the TV shows.
  for (const action of evening) {
    const before = await tv.locator('.room').innerText();
    must(await driver.act(action));
    await setTimeout(200);
    if (before !== (await tv.locator('.room').innerText())) break;
  }
  driver.socket.close();
  figures['Undo or redo to the TV’s next frame (ms)'] = median(
    (await keyToFrame(console, tv, '.room', [UNDO, REDO], 30)).framed,
  );
  figures['Idle, both pages showing (% of a core)'] = await idle(browser, server.pid);
  figures['Open the recap (ms)'] = await timed(async () => {
    await visit(console, 'Recap');
    await console.waitForFunction(() => document.querySelector('.recap'));
  });
  await visit(console, 'Log');
  await console.locator('[role=option]').first().waitFor();
  figures['A key in the search to its frame (ms)'] = median(
    (await keyToFrame(console, console, '[role=listbox]', ['w', 'Backspace'], 20)).framed,
  );
  figures['Sheets as PDF (ms)'] = await timed(() => sheets(console));
  await Promise.all([console.close(), tv.close(), server.stop()]);
  return figures;
}

/** The time from a console's message to its reply. */
async function roundTrip(console) {
  const all = [];
  for (let run = 0; run < 400; run++) {
    all.push(
      await timed(async () =>
        must(await console.act(run % 2 ? { type: 'undo' } : { type: 'bid', player: 'p1', die: 3 })),
      ),
    );
    // Long enough for the guests to be told of every move.
    await setTimeout(10 + Math.random() * 30);
  }
  return median(all);
}

export async function benchTableOfEight(browser, folder) {
  const bare = fork(join(import.meta.dirname, 'bare.ts'), [join(folder, 'bare.sqlite')]);
  const url = `http://127.0.0.1:${(await once(bare, 'message'))[0]}`;
  const barePages = [await pageAt(browser, url, LAPTOP), await pageAt(browser, url, TV)];
  const floor = await keyToFrame(...barePages, '.room', ['3'], 240);
  await Promise.all(barePages.map((page) => page.close()));
  bare.kill();

  const file = join(folder, 'eight.faelight');
  rmSync(file, { force: true });
  playInto(folder, file, 'geasa', [...readyToPlay(EIGHT), ...toBidding]);
  const server = await serve(folder, { file });
  const [console, tv] = [
    await pageAt(browser, server.urls.console, LAPTOP),
    await pageAt(browser, server.urls.table, TV),
  ];
  await ready(console);
  const ours = await keyToFrame(console, tv, '.room', ['3', '4', '5', UNDO, UNDO, UNDO], 240);
  const pdf = median(await times(3, () => visit(console, 'Play').then(() => sheets(console))));
  await Promise.all([console.close(), tv.close()]);

  const driver = await connect(server.urls.console);
  await roundTrip(driver);
  const alone = await roundTrip(driver);
  must(await driver.call('share', { on: true }));
  const { addresses, invite } = driver.frame.sharing;
  for (const seat of [...EIGHT.map((_, index) => `p${index + 1}`), null, null]) {
    const guest = await connect(`http://${addresses[0]}/socket?invite=${invite}`);
    must(await guest.call('knock', { seat }));
    guest.socket.removeAllListeners('message');
    await driver.call('dismiss');
    must(await driver.call('admit', { guest: driver.frame.sharing.guests.at(-1).id, approved: true }));
  }
  const shared = await roundTrip(driver);
  await server.stop();
  return {
    'A bare page: key to the next frame': median(floor.framed),
    '… without the wait for the frame': median(floor.changed),
    'Faelight: key to the TV’s next frame': median(ours.framed),
    '… p99': quantile(ours.framed, 0.99),
    '… without the wait for the TV’s frame': median(ours.changed),
    'Sheets for 8 as PDF': pdf,
    'The console’s round trip, alone': alone,
    '… with 8 phones and 2 TVs': shared,
  };
}
