import type { Holding } from '../../lib/model/record';
import { getInvestor } from '../../lib/storage/investors';
import { holdingsOfCompany } from '../../lib/storage/linked-holdings';
import { ConfidenceBadge } from '../shared/scores';
import { useLive } from '../shared/use-live';

async function otherHoldings({ id, investorId }: Holding) {
  const others = (await holdingsOfCompany(id)).filter((each) => each.investorId !== investorId && !each.rejected);
  return Promise.all(others.map(async (holding) => ({ holding, investor: await getInvestor(holding.investorId) })));
}

/** The other collected firms that hold the same company. */
export function OtherInvestors({ record, onOpen }: { record: Holding; onOpen?: (id: string) => void }) {
  const others = useLive(() => otherHoldings(record), [record.id]);
  if (!others?.length) return null;
  return (
    <section class="stack">
      <h3 class="section-title">Also held by</h3>
      <ul class="stack">
        {others.map(({ holding, investor }) => (
          <li key={holding.id} class="row">
            {onOpen ? (
              <button type="button" class="link-button truncate" onClick={() => onOpen(holding.id)}>
                {investor?.name}
              </button>
            ) : (
              <span class="truncate">{investor?.name}</span>
            )}
            <span class="grow muted small truncate">
              {[holding.values.stage, holding.values.investmentYear].filter(Boolean).join(' · ')}
            </span>
            <ConfidenceBadge confidence={holding.confidence} badge={holding.badge} />
          </li>
        ))}
      </ul>
    </section>
  );
}
