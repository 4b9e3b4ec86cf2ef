import { useMemo, useState } from 'preact/hooks';
import type { ListSource } from '../../lib/exchange/lists/source';
import type { Roles } from '../../lib/exchange/lists/table';
import { messageOf } from '../../lib/text/parse';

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
