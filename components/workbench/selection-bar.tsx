import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { IconButton } from '../shared/button';
import { formatNumber } from '../shared/wording';
import type { Selection } from './use-selection';

/** What can be done with the selected rows of a table. */
export function SelectionBar<Row>({ selection, children }: { selection: Selection<Row>; children: ComponentChildren }) {
  return (
    <section class="selection-bar row wrap" aria-label="Selected rows">
      <strong class="numeric">{formatNumber(selection.rows.length)} selected</strong>
      {children}
      <span class="grow" />
      <IconButton icon={X} label="Clear the selection" onClick={() => selection.setAll(false)} />
    </section>
  );
}
