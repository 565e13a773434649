const RUNTIME = { dependencyTypesNot: ['type-only'] };

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const only = (layer, ...allowed) =>
  forbid(
    `${layer}-imports`,
    { path: `^src/${layer}/` },
    { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/`, ...RUNTIME },
  );

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: RUNTIME }),
    only('engine'),
    only('protocol', 'engine'),
    only('campaign', 'engine', 'games'),
    only('core', 'engine', 'games', 'campaign', 'protocol'),
    only('server', 'campaign', 'protocol', 'core'),
    only('preload', 'protocol'),
    only('renderer', 'engine', 'protocol'),
    forbid(
      'rules-have-no-screens',
      { path: '^src/games/', pathNot: '/screens/' },
      { path: '^src/(?!engine|games)|/screens/|/svelte/' },
    ),
    forbid(
      'no-io-in-rules-or-pages',
      { path: '^src/(engine|games|renderer|protocol)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'screens-have-no-rules',
      { path: '^src/games/[^/]+/(screens|content)/' },
      { path: '^src/', pathNot: '^src/(engine|renderer/(ui|flow)|games/[^/]+/(screens|content))/', ...RUNTIME },
    ),
    forbid('games-stand-alone', { path: '^src/games/([^/]+)/' }, { path: '^src/games/', pathNot: '^src/games/$1/' }),
    forbid('games-by-the-list', { pathNot: '^src/games/' }, { path: '^src/games/[^/]+/' }),
    forbid('electron-stays-thin', { pathNot: '^src/(main|preload)/' }, { path: '(^|node_modules/)electron(/|$)' }),
    forbid(
      'decisions-are-pure',
      { path: '^src/main/decisions/' },
      { path: '(^|node_modules/)electron(/|$)', ...RUNTIME },
    ),
  ],
  options: {
    doNotFollow: 'node_modules',
    exclude: '/test/|\\.test\\.ts$',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'svelte', 'node', 'default'] },
  },
};
