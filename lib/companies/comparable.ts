import type { Comparable } from '../model/comparable';
import type { ByField } from '../model/fields';
import { stemOf } from '../text/names';
import { inferSector } from './infer-sector';
import { locate } from './locate';
import { roundsOf } from './rounds';
import { statedSectors } from './sectors';

function sectorsOf({ industry, description, name }: ByField<string>): Pick<Comparable, 'sectors' | 'sectorBasis'> {
  const stated = industry ? statedSectors(industry, description) : [];
  if (stated.length > 0) return { sectors: stated, sectorBasis: 'stated' };
  const inferred = description && inferSector(description, name);
  return inferred ? { sectors: [inferred], sectorBasis: 'inferred' } : { sectors: [] };
}

/** A record's name, industry, location and stage in terms that are the same for all sites. */
export function comparableOf(values: ByField<string>): Comparable {
  const { name = '', location, stage } = values;
  return {
    stem: stemOf(name),
    ...sectorsOf(values),
    ...(location ? locate(location) : { countries: [], regions: [] }),
    rounds: stage ? roundsOf(stage) : [],
  };
}
