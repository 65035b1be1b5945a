/** The borders between folders, which `npm run lint` holds. docs/architecture.md gives the reasons. */
const MAY_IMPORT = {
  shared: [],
  acr: ['shared'],
  nar: ['shared'],
  store: ['shared'],
  serving: ['shared', 'acr', 'nar', 'store'],
};

const layers = Object.entries(MAY_IMPORT).map(([name, allowed]) => ({
  name: `${name}-imports`,
  from: { path: `^packages/${name}/` },
  to: { path: '^(packages|pipelines)/', pathNot: `^packages/(${[name, ...allowed].join('|')})/` },
}));

// `no-folder-cycle` sees a cycle only where each import ends in the folder itself, not in one of its subfolders.
const subfolders = [0, 1, 2].map((depth) => ({
  name: 'no-import-from-subfolder-of-sibling',
  from: { path: `^((?:packages/[^/]+|pipelines)/src${'/[^/]+'.repeat(depth)})/([^/]+)/` },
  to: { path: '^$1/[^/]+/[^/]+/', pathNot: '^$1/$2/' },
}));

const rules = [
  ...layers,
  ...subfolders,
  { name: 'no-folder-cycle', scope: 'folder', from: {}, to: { circular: true } },
  { name: 'no-unresolved', from: {}, to: { couldNotResolve: true } },
  {
    name: 'packages-by-name',
    from: { path: '^(packages/[^/]+|pipelines)/' },
    to: {
      path: '^(packages|pipelines)/',
      pathNot: '^$1/',
      dependencyTypes: ['local'],
      dependencyTypesNot: ['aliased-workspace'],
    },
  },
  {
    name: 'web-imports-only-types',
    from: { path: '^packages/web/' },
    to: { path: '^(packages|pipelines)/', pathNot: '^packages/web/', dependencyTypesNot: ['type-only'] },
  },
  { name: 'web-runs-in-a-browser', from: { path: '^packages/web/' }, to: { dependencyTypes: ['core'] } },
  { name: 'web-imports', from: { path: '^packages/web/' }, to: { path: '^pipelines/' } },
  {
    name: 'models-touch-no-file-or-network',
    from: { path: '^packages/(acr|nar)/' },
    to: { path: '^(fs|net|http|child_process)|@duckdb' },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: 'node_modules',
    parser: 'tsc',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
