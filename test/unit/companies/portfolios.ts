import { groupCompanies } from '../../../lib/companies/company';

export const FIRMS = [
  { id: 'larch.example', name: 'Larch Capital', sites: ['larch.example'] },
  { id: 'tern.example', name: 'Tern Partners', sites: ['tern.example'] },
  { id: 'wren.example', name: 'Wren', sites: ['wren.example'] },
];

/** A firm's record of a company, which is linked by its name. */
export function held(
  firm,
  name,
  {
    sectors = [],
    countries = [],
    regions = [],
    rounds = [],
    badge = 'green',
    confidence = 85,
    removedAt,
    ...values
  } = {},
) {
  return {
    id: `${name} at ${firm}`,
    companyId: name,
    investorId: `${firm}.example`,
    values: { name, ...values },
    domain: `${name.toLowerCase()}.example`,
    comparable: { sectors, sectorBasis: sectors.length > 0 ? 'stated' : undefined, countries, regions, rounds },
    position: 0,
    badge,
    confidence,
    removedAt,
  };
}

export const companiesOf = (...holdings) => groupCompanies(holdings);
