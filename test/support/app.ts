import { test as base, expect } from '@playwright/test';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { faelight, playInto, scratch, serve } from './command.ts';
import { lendChineseFont, pagesOf } from './pdf.ts';

export { expect };

/** A real `faelight serve`, with the console in one page and the TV in another. */
export class App {
  folder = scratch();
  file = join(this.folder, 'The Test.faelight');
  /** Keys sent by `press`. A test may set it back to 0. */
  presses = 0;
  errors = [];
  #browser;
  #info;
  #contexts = [];

  constructor(page, browser, info) {
    this.console = this.#watched(page);
    this.prompt = page.locator('#prompt');
    this.#browser = browser;
    this.#info = info;
  }

  /** Opens `{ game, actions }`, `{ game, sample: true }` or, with nothing, the start screen. */
  async open({ game, actions = [], sample = false } = {}) {
    if (sample) expect(faelight(this.folder, ['demo', this.file, '--game', game]).stderr).toBe('');
    if (game) playInto(this.folder, this.file, game, actions);
    this.server = await serve(this.folder, { file: game && this.file });
    this.tv = await this.device(this.server.urls.table, { width: 1920, height: 1080 });
    await this.console.goto(this.server.urls.console);
    await (game ? this.prompt : this.console.getByText('Begin a tale')).waitFor();
    await this.tv.locator('.tv').waitFor();
  }

  /** Presses each key by Playwright's name for it, and counts it. */
  async press(...keys) {
    for (const key of keys) {
      await this.console.keyboard.press(key);
      this.presses++;
      await this.settled();
    }
  }

  /** Types words or digits, which no budget counts. */
  async type(text) {
    await this.console.keyboard.type(text);
    await this.settled();
  }

  /** Runs the first command that the palette finds for these words. */
  async command(words) {
    await this.press('Control+k');
    await this.type(words);
    await this.press('Enter');
  }

  async settled() {
    await this.console.waitForFunction(() => !document.querySelector('#prompt[aria-busy=true]'));
  }

  /** The table's view, as it is on the disk. */
  view() {
    return JSON.parse(faelight(this.folder, ['show', this.file]).stdout);
  }

  async kill() {
    await this.server.stop('SIGKILL');
    await this.console.getByText('Faelight has stopped').waitFor();
  }

  /** The open pages come back by themselves. */
  async restart() {
    this.server = await serve(this.folder, { file: this.file, port: new URL(this.server.urls.console).port });
    await this.console.getByText('Faelight has stopped').waitFor({ state: 'hidden' });
    await this.tv.getByText('Waiting for the laptop').waitFor({ state: 'hidden' });
  }

  async goTo(page) {
    await this.console.getByRole('navigation', { name: 'Pages' }).getByRole('button', { name: page }).click();
  }

  /** Prints a game's printable by its id, or 'summary'. `only` is a player's name. Ends back in play. */
  async print(what, { paper = 'A4', only } = {}) {
    const page = this.console;
    await this.goTo('Print');
    await page.locator(`input[name=what][value="${what}"]`).check();
    await page.locator(`[data-printing="${what}"]`).waitFor({ state: 'attached' });
    if (only) await page.getByLabel('For whom').selectOption({ label: only });
    const papers = page.getByRole('combobox', { name: 'Paper' });
    if (await papers.count()) await papers.selectOption(paper);
    const printed = await this.pdf(`${what}-${paper}`);
    await this.goTo('Play');
    return printed;
  }

  /** What the browser's print dialog would make of the page that is open. */
  async pdf(name) {
    await lendChineseFont(this.console);
    await this.console.evaluate(() => document.fonts.ready);
    const path = this.#info.outputPath(`${name}.pdf`);
    return { path, pages: await pagesOf(await this.console.pdf({ path, preferCSSPageSize: true })) };
  }

  /** The whole campaign's recap, as the console shows it. Ends back in play. */
  async recap() {
    await this.goTo('Recap');
    await this.console.getByLabel('Recap of').selectOption('all');
    await this.console.locator('[data-recap="all"] .recap').waitFor();
    const text = await this.console.locator('.recap').textContent();
    await this.goTo('Play');
    return text.replace(/\s+/g, ' ');
  }

  /** Turns sharing on, and gives the address in the QR code. */
  async share() {
    await this.console.getByRole('button', { name: 'Share', exact: true }).click();
    await this.console.getByRole('button', { name: 'Turn sharing on' }).click();
    this.invitation = await this.console.getByRole('img', { name: 'QR code' }).getAttribute('data-url');
    await this.console.keyboard.press('Escape');
    return this.invitation;
  }

  /** A phone that has scanned the code, picked this player's seat and been let in. */
  async phone(player) {
    const phone = await this.device(this.invitation ?? (await this.share()), { width: 390, height: 844 });
    await phone.getByRole('button', { name: player, exact: true }).click();
    await this.console.getByRole('button', { name: 'Let it in' }).click();
    await phone.getByRole('button', { name: 'Pause the game' }).waitFor();
    return phone;
  }

  /** A page in a browser of its own. */
  async device(url, viewport) {
    const context = await this.#browser.newContext({ viewport, locale: 'en-GB' });
    this.#contexts.push(context);
    const page = this.#watched(await context.newPage());
    await page.goto(url);
    return page;
  }

  /** With SHOTS set to a folder, saves the console and the TV there, or any other page. */
  async shot(name, page) {
    if (!process.env.SHOTS) return;
    await this.console.waitForTimeout(700);
    for (const [suffix, each] of page
      ? [['', page]]
      : [
          ['-console', this.console],
          ['-tv', this.tv],
        ]) {
      await each.screenshot({ path: join(process.env.SHOTS, `${name}${suffix}.png`) });
    }
  }

  async close() {
    for (const context of this.#contexts) await context.close();
    await this.server?.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  #watched(page) {
    return page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
  }
}

export const test = base.extend({
  app: async ({ page, browser }, use, info) => {
    const app = new App(page, browser, info);
    await use(app);
    await app.close();
    expect(app.errors).toEqual([]);
  },
});
