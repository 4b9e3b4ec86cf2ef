import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { watch } from '../../lib/storage/database';
import { showFailure } from './toasts';

/**
 * A storage query's result, kept up to date with every write. It is undefined until the first result for these
 * `inputs` has come; with `keepLast`, the result for the earlier inputs stands in meanwhile. A failure is shown.
 */
export function useLive<T>(
  query: () => Promise<T>,
  inputs: readonly unknown[],
  { keepLast = false } = {},
): T | undefined {
  const asking = useMemo(() => ({}), inputs);
  const [answer, setAnswer] = useState<{ to: object; result: T }>();
  useLayoutEffect(() => watch(query, (result) => setAnswer({ to: asking, result }), showFailure), [asking]);
  return keepLast || answer?.to === asking ? answer?.result : undefined;
}
