import { nameKey } from '../../model/text';
import type { Page } from '../../page/tree';
import { embeddedOrganisations } from '../embedded/lists';
import { claimsInRow } from '../grid/finding';
import { labelColumns } from '../grid/labeller';
import { linksOf, type RowLink } from '../grid/row-links';
import type { Claim } from '../grid/values';
import { agreement } from '../naming/witnesses';
import { gridOfData } from '../structure/list';

/** What the page's embedded data says of the company of that name. */
export function readCompanyData(page: Page, key: string): { claims: Claim[]; links: RowLink[] } {
  const grids = embeddedOrganisations(page).map((table) => gridOfData(table.rows));
  const about = grids.filter(({ columns }) =>
    columns.some(({ hint, filled }) => hint === 'name' && agreement(nameKey(filled[0]?.text ?? ''), key) === 1),
  );
  return {
    claims: about.flatMap((grid) =>
      claimsInRow(
        labelColumns(grid, [], {}, () => new Map()),
        0,
      ),
    ),
    links: about.flatMap((grid) => linksOf(grid, page).flat()),
  };
}
