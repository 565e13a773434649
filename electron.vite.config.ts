import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

const pages = ['console', 'table', 'guest'];

export default defineConfig({
  main: {
    build: {
      rolldownOptions: {
        input: { index: 'src/main/index.ts', cli: 'src/cli/index.ts', worker: 'src/campaign/worker.ts' },
        // Flat, so that every chunk finds the worker beside it and the package two folders up.
        output: { chunkFileNames: '[name]-[hash].js' },
        // ws looks for these two, and does without them.
        external: ['bufferutil', 'utf-8-validate'],
      },
    },
  },
  preload: {
    // A sandboxed preload is one plain script.
    build: { rolldownOptions: { output: { format: 'cjs', entryFileNames: 'index.cjs' } } },
  },
  renderer: {
    plugins: [svelte({ configFile: false })],
    build: {
      // Smart TVs and phones get the same build.
      target: 'es2022',
      cssTarget: 'chrome111',
      minify: true,
      // The content security policy allows no inlined font.
      assetsInlineLimit: 0,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input: Object.fromEntries(pages.map((page) => [page, `src/renderer/${page}.html`])),
      },
    },
  },
});
