import { extractFile, listPackage, statFile } from '@electron/asar';
import { execSync } from 'node:child_process';
import { globSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, normalize } from 'node:path';
import { expect, test } from 'vitest';
import config from '../../build/electron-builder.json';
import manifest from '../../package.json';
import { folderForTest } from '../support/campaign.ts';
import { envFor, ROOT, serve } from '../support/command.ts';

const sh = (command, cwd, input) =>
  execSync(command, { cwd, input, encoding: 'utf8', env: envFor(cwd), stdio: 'pipe' });
const pack = (folder) => join(folder, sh(`npm pack --ignore-scripts --silent "${ROOT}"`, folder).trim());

async function playsAndServes(folder, cli) {
  sh(`node "${cli}" demo a.faelight --game geasa`, folder);
  expect(sh(`node "${cli}" play a.faelight`, folder, '{"type":"note","text":"Installed"}')).toMatch(/^\{"ok":true/);
  const server = await serve(folder, { file: 'a.faelight', cli });
  const page = await (await fetch(server.urls.console)).text();
  const script = await fetch(new URL(/type="module"[^>]*src="([^"]+)"/.exec(page)[1], server.urls.console));
  await server.stop();
  expect(script.status).toBe(200);
}

test.skipIf(process.platform !== 'linux')('the asar holds the app, and nothing of the workshop', () => {
  const folder = folderForTest();
  // An empty stand-in for the binary, which has no fuses to set.
  mkdirSync(join(folder, 'electron/resources'), { recursive: true });
  writeFileSync(join(folder, 'electron/electron'), '');
  const dry = {
    ...config,
    electronFuses: null,
    electronDist: join(folder, 'electron'),
    directories: { output: folder },
  };
  writeFileSync(join(folder, 'config.json'), JSON.stringify(dry));
  sh(`npx electron-builder --linux --dir -c "${join(folder, 'config.json')}"`, ROOT);

  const asar = join(folder, globSync('*/resources/app.asar', { cwd: folder })[0]);
  const files = listPackage(asar);
  const pages = ['console', 'table', 'guest'].map((page) => `out/renderer/${page}.html`);
  const needed = [
    manifest.main,
    'out/main/worker.js',
    'out/preload/index.cjs',
    'resources/samples/geasa.jsonl',
    ...pages,
  ];
  expect(files).toEqual(expect.arrayContaining(needed.map((file) => `/${file}`)));
  expect(
    files.filter((file) => /^\/(src|test|docs|build|node_modules\/(electron|svelte|vite))(\/|$)/.test(file)),
  ).toEqual([]);
  const addon = files.find((file) => file.endsWith('.node') && file.includes(`linux-${process.arch}`));
  expect(statFile(asar, addon.slice(1)).unpacked).toBe(true);
  expect(extractFile(asar, normalize(manifest.main))).toEqual(readFileSync(manifest.main));
});

test('the configuration sets the fuses, and has an installer for each system', () => {
  const { runAsNode, enableNodeOptionsEnvironmentVariable, enableNodeCliInspectArguments, onlyLoadAppFromAsar } =
    config.electronFuses;
  expect([runAsNode, enableNodeOptionsEnvironmentVariable, enableNodeCliInspectArguments, onlyLoadAppFromAsar]).toEqual(
    [false, false, false, true],
  );
  expect([config.mac, config.win, config.linux].map(({ target }) => target)).toEqual(['dmg', 'nsis', 'AppImage']);
});

test('the tarball plays and serves with only its declared dependencies', async () => {
  const folder = folderForTest();
  sh(`tar -xzf "${pack(folder)}"`, folder);
  mkdirSync(join(folder, 'node_modules'));
  for (const name of Object.keys(manifest.dependencies)) {
    symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
  }
  await playsAndServes(folder, join(folder, 'package', manifest.bin.faelight));
});

// These fetch from the registry, and the second builds the last commit from nothing.
test.runIf(process.env.INSTALLS).each([
  ['its tarball', pack],
  ['a git URL', () => `git+file://${ROOT}`],
])('npm installs it from %s', { timeout: 600_000 }, async (_, source) => {
  const folder = folderForTest();
  sh(`npm install --prefix . "${source(folder)}"`, folder);
  await playsAndServes(folder, join(folder, 'node_modules/.bin/faelight'));
});
