import { useMemo, useState } from 'preact/hooks';
import { type ListSource, openList } from '../../lib/exchange/lists/source';
import type { Roles } from '../../lib/exchange/lists/table';
import { LIMITS } from '../../lib/model/limits';
import { messageOf } from '../../lib/text/parse';

export const LIST_FILES = '.xlsx,.csv,.tsv,.txt,.md,text/*';

/** A list that a person gave, or why its file could not be opened. */
export interface GivenList {
  name: string;
  source: ListSource;
  failure?: string;
}

export async function openListFile(file: File): Promise<GivenList> {
  try {
    // One byte past the limit is enough for the reader to refuse the file.
    const bytes = new Uint8Array(await file.slice(0, LIMITS.listBytes + 1).arrayBuffer());
    return { name: file.name, source: await openList(bytes) };
  } catch (cause) {
    return { name: file.name, source: '', failure: messageOf(cause) };
  }
}

/**
 * What `read` makes of a person's list, or why it cannot be read. Blank input gives neither.
 * `setRoles` overrides the choice of columns until the list changes.
 */
export function useReading<Role, Result>(
  source: ListSource,
  read: (source: ListSource, roles?: Roles<Role>) => Result,
) {
  const [chosen, setChosen] = useState<{ source: ListSource; roles: Roles<Role> }>();
  const roles = chosen?.source === source ? chosen.roles : undefined;
  const reading = useMemo((): { result?: Result; error?: string } => {
    try {
      return typeof source === 'string' && !source.trim() ? {} : { result: read(source, roles) };
    } catch (error) {
      return { error: messageOf(error) };
    }
  }, [source, roles]);
  return { ...reading, setRoles: (next: Roles<Role>) => setChosen({ source, roles: next }) };
}
