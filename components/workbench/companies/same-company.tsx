import { useMemo } from 'preact/hooks';
import type { Company } from '../../../lib/companies/company';
import { type Offer, offerOf } from '../../../lib/companies/link';
import { Button } from '../../shared/button';
import { answerSameCompany } from '../../shared/record-actions';
import { companies, firmNames } from '../library';
import { amendRoute } from '../route';

const OFFERS_SHOWN = 3;

function Namesake({ company, offer }: { company: Company; offer: Offer }) {
  const { company: other, agreeing, differing } = offer;
  const { name, description, location } = other.values;
  const reasons = [
    agreeing.length > 0 && `Agrees in ${agreeing.join(', ')}.`,
    differing.length > 0 && `Differs in ${differing.join(', ')}.`,
  ];
  const answer = (same: boolean) => {
    // Linked, the company may take the other's id. The id of one of its records leads to it either way.
    amendRoute({ company: company.holdings[0].id });
    return answerSameCompany(company.holdings, other.holdings, same);
  };
  return (
    <li class="stack">
      <div>
        <p>
          <strong>{name}</strong> at {other.investorIds.map((id) => firmNames.value.get(id)).join(', ')}
        </p>
        <p class="two-lines">{[other.domain, location, description].filter(Boolean).join(' · ')}</p>
        <p class="muted small">{reasons.filter(Boolean).join(' ') || 'Only the name is known to agree.'}</p>
      </div>
      <div class="row">
        <Button compact onClick={() => answer(true)}>
          Same company
        </Button>
        <Button compact onClick={() => answer(false)}>
          Different
        </Button>
      </div>
    </li>
  );
}

/** Asks about the namesakes at other firms that the facts neither link nor tell apart. */
export function SameCompany({ company }: { company: Company }) {
  const offers = useMemo(() => {
    const { domain, comparable } = company;
    const isNamesake = (other: Company) =>
      (comparable.stem && other.comparable.stem === comparable.stem) || (domain && other.domain === domain);
    return companies.value.filter(isNamesake).flatMap((other) => offerOf(company, other));
  }, [company.id, companies.value]);
  if (offers.length === 0) return null;
  return (
    <section class="same-company stack">
      <h3>Same company?</h3>
      <ul class="stack">
        {offers.slice(0, OFFERS_SHOWN).map((offer) => (
          <Namesake key={offer.company.id} company={company} offer={offer} />
        ))}
      </ul>
    </section>
  );
}
