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

const rules = [
  ...layers,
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
