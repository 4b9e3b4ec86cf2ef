import { useMemo } from 'preact/hooks';
import { messageOf } from '../../lib/text/parse';

/** What `read` makes of a person's input, or why it cannot be read. Blank input gives neither. */
export function useReading<Input extends string | Uint8Array, Result>(
  input: Input,
  read: (input: Input) => Result,
): { result?: Result; error?: string } {
  return useMemo(() => {
    try {
      return typeof input === 'string' && !input.trim() ? {} : { result: read(input) };
    } catch (error) {
      return { error: messageOf(error) };
    }
  }, [input]);
}
