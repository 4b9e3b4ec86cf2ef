import type { Holding } from '../../lib/model/record';
import { CompletenessMeter, ConfidenceBadge } from '../shared/scores';
import { RecordTag, Tag } from '../shared/tag';

/** So few leave room on the line for the description. */
const FEW_FACTS = 2;

function keyFacts({ values }: Holding): string {
  const { industry, stage, investmentYear, location, ceo, description } = values;
  const facts = [industry?.replaceAll(';', ','), stage, investmentYear, location, ceo && `CEO ${ceo}`].filter(Boolean);
  return (description && facts.length <= FEW_FACTS ? [...facts, description] : facts).join(' · ');
}

/** A record in two lines: who it is and what we know, beside how sure and how full it is. */
export function HoldingRow({ holding }: { holding: Holding }) {
  const facts = keyFacts(holding);
  return (
    <>
      <div class={holding.rejected ? 'holding-row rejected grow' : 'holding-row grow'}>
        <div class="row">
          <strong class="truncate">{holding.values.name}</strong>
          <span class="holding-domain muted small truncate">{holding.domain}</span>
          {holding.values.status === 'exited' && <Tag>Exited</Tag>}
          <RecordTag holding={holding} />
        </div>
        {facts && <div class="muted small truncate">{facts}</div>}
      </div>
      <div class="holding-scores">
        <ConfidenceBadge confidence={holding.confidence} badge={holding.badge} />
        <CompletenessMeter value={holding.completeness} />
      </div>
    </>
  );
}
