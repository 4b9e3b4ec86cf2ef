import path from 'node:path/posix';

/** For each source file, by its path in the project: the files (by path) and packages (by name) that it imports. */
export type ImportGraph = Map<string, string[]>;

/** Each layer may import those after it. */
const LAYERS = ['scripts', 'entrypoints', 'components', 'lib'];

/** Packages that one folder of lib keeps to itself. */
const KEEPERS: Record<string, string> = {
  dexie: 'lib/storage',
  'wxt/browser': 'lib/platform',
  '@webext-core/messaging': 'lib/platform',
};

const IMPORT = /^(?:import|export)\s(?:[^;']*\sfrom\s)?'([^']+)'|\bimport\('([^']+)'\)/gm;

/** Reads the imports, types included, out of sources in the formatter's style. */
export function importGraph(sources: Map<string, string>): ImportGraph {
  function resolve(file: string, specifier: string): string {
    if (!specifier.startsWith('.')) return specifier;
    const base = path.join(path.dirname(file), specifier);
    return ['.ts', '.tsx', '/index.ts'].map((ending) => base + ending).find((name) => sources.has(name)) ?? base;
  }
  const importsOf = (file: string, source: string) =>
    [...source.matchAll(IMPORT)].map((match) => resolve(file, match[1] ?? match[2] ?? ''));
  return new Map([...sources].map(([file, source]) => [file, importsOf(file, source)]));
}

function circles(graph: ImportGraph): string[] {
  const found: string[] = [];
  const done = new Set<string>();
  function walk(node: string, trail: string[]): void {
    if (trail.includes(node)) found.push(`Circle: ${[...trail.slice(trail.indexOf(node)), node].join(' → ')}`);
    else if (!done.has(node)) {
      for (const next of new Set(graph.get(node))) walk(next, [...trail, node]);
      done.add(node);
    }
  }
  for (const node of graph.keys()) walk(node, []);
  return found;
}

const libFolder = (file: string): string | undefined => /^lib\/[^/]+/.exec(file)?.[0];

function libFolderGraph(graph: ImportGraph): ImportGraph {
  const folders: ImportGraph = new Map();
  for (const [file, imports] of graph) {
    const folder = libFolder(file);
    const others = imports.flatMap((target) => libFolder(target) ?? []).filter((other) => other !== folder);
    if (folder) folders.set(folder, [...(folders.get(folder) ?? []), ...others]);
  }
  return folders;
}

function objection(file: string, target: string): string | undefined {
  const layer = (name: string) => LAYERS.indexOf(name.split('/')[0] ?? '');
  const keeper = KEEPERS[target];
  const folder = libFolder(file);
  if (layer(target) >= 0 && layer(target) < layer(file)) return `imports run ${LAYERS.join(' → ')}`;
  if (keeper && folder && folder !== keeper) return `within lib, only ${keeper} may`;
  if (folder === 'lib/model' && (libFolder(target) ?? folder) !== folder) return 'the model stands alone';
  return undefined;
}

/** One line for each circle of files, each circle of lib's folders, and each import that runs the wrong way. */
export function importFaults(graph: ImportGraph): string[] {
  const wrongWay = [...graph].flatMap(([file, imports]) =>
    imports.flatMap((target) => {
      const reason = objection(file, target);
      return reason ? `${file} imports ${target}, but ${reason}` : [];
    }),
  );
  return [...circles(graph), ...circles(libFolderGraph(graph)), ...wrongWay];
}
