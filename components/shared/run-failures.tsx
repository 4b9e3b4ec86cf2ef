import { useState } from 'preact/hooks';
import type { Failure } from '../../lib/model/run';
import { formatNumber } from '../../lib/text/counts';
import { Button, ExternalLink } from './button';

const SHOWN_AT_FIRST = 20;

/** Each page that failed, with its cause. */
export function RunFailures({ failures }: { failures: readonly Failure[] }) {
  const [whole, setWhole] = useState(false);
  const shown = whole ? failures : failures.slice(0, SHOWN_AT_FIRST);
  return (
    <ul class="stack">
      {shown.map(({ url, cause }) => (
        <li key={url}>
          <div class="truncate">
            <ExternalLink url={url} />
          </div>
          <p class="muted small">{cause}</p>
        </li>
      ))}
      {shown.length < failures.length && (
        <li>
          <Button compact onClick={() => setWhole(true)}>
            Show all {formatNumber(failures.length)}
          </Button>
        </li>
      )}
    </ul>
  );
}
