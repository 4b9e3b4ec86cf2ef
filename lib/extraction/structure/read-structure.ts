import type { ReadRequest } from '../../model/reading';
import type { Page } from '../../page/tree';
import type { Structure } from './structure';

export async function readStructure(
  _page: Page,
  _request: ReadRequest,
  _breathe: () => Promise<void>,
): Promise<Structure> {
  return {
    findings: [],
    certainty: 0,
    lists: [],
    cards: [],
    choiceMissed: false,
    notes: [],
    readWith: () => [],
    listAt: () => undefined,
  };
}
