import 'fake-indexeddb/auto';
import Dexie from 'dexie';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';

// Unit test files share processes, so that packages and the DOM are loaded once. This runs before each file and
// leaves it nothing of the last one: no module of the project, mock, clock, stub or database.

// Vitest has no public call that forgets every `vi.mock`.
const mocker = globalThis.__vitest_mocker__;
mocker.reset();
for (const [id, module] of mocker.evaluatedModules.idToModuleMap) {
  mocker.invalidateModuleById(id);
  if (module.meta?.mockedModule) mocker.evaluatedModules.invalidateModule(module);
}

vi.resetModules();
vi.useRealTimers();
vi.unstubAllGlobals();
vi.unstubAllEnvs();
globalThis.indexedDB = Dexie.dependencies.indexedDB = new IDBFactory();
