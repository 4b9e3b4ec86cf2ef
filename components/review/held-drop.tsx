import type { Investor } from '../../lib/model/investor';
import { holdingsOf } from '../../lib/storage/holdings';
import { countOf, formatNumber } from '../../lib/text/counts';
import { Button, ExternalLink } from '../shared/button';
import { command } from '../shared/decide';
import { Notice } from '../shared/notice';
import { attempt, showToast } from '../shared/toasts';
import { useLive } from '../shared/use-live';

/** Asks whether companies that a firm's site dropped in numbers are really gone. */
export function HeldDrop({ investor: { id, name, portfolioUrl, heldDrop } }: { investor: Investor }) {
  const holdings = useLive(() => holdingsOf(id), [id]);
  if (!heldDrop) return null;
  const dropped = new Set(heldDrop.recordIds);
  const companies = countOf(dropped.size, 'company', 'companies');
  const settle = (accept: boolean) =>
    attempt(async () => {
      await command('settleDrop', { investorId: id, accept });
      showToast(accept ? `Marked ${companies} as removed.` : `Kept ${companies}.`, () =>
        command('reopenDrop', { investorId: id, heldDrop }),
      );
    });
  const actions = (
    <>
      <Button compact onClick={() => settle(true)}>
        Mark as removed
      </Button>
      <Button compact onClick={() => settle(false)}>
        Keep them
      </Button>
    </>
  );
  return (
    <div class="held-drop">
      <Notice
        kind="warning"
        title={`${name} no longer lists ${formatNumber(dropped.size)} of its ${formatNumber(heldDrop.listed)} companies.`}
        actions={actions}
      >
        So large a drop may be a fault of the site. Look at <ExternalLink url={portfolioUrl} /> before you decide.
        <details>
          <summary>Which companies</summary>
          {holdings?.flatMap((holding) => (dropped.has(holding.id) ? holding.values.name : [])).join(', ')}
        </details>
      </Notice>
    </div>
  );
}
