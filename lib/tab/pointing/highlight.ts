import type { ListSummary } from '../../model/lists';
import type { CompanyOnPage } from '../../model/messages';
import type { ReadRequest } from '../../model/reading';
import { closest, liesHidden, type PageNode, textOf } from '../../page/tree';
import { nameKey, nameKeyOf } from '../../text/names';
import { liveElements, MAX_NAME_LENGTH, shownCards, shownFindings } from '../cards';
import { type Scan, scanPage } from '../scan';
import { bringIntoView, outline } from './overlay';

/** A scan for pointing at things. Nothing of it is stored or sent, so any page may be read. */
export const scanAnyPage = (request: ReadRequest = {}): Promise<Scan> =>
  scanPage(location.href, { ...request, force: true });

export const listsOnPage = async (request: ReadRequest): Promise<ListSummary[]> =>
  (await scanAnyPage(request)).structure.lists;

function point(scan: Scan, nodes: PageNode[]): boolean {
  const elements = liveElements(scan, nodes);
  outline(elements);
  if (elements[0]) bringIntoView(elements[0]);
  return elements.length > 0;
}

/** Outlines the cards of a candidate list. */
export async function highlightList(key: string | undefined): Promise<boolean> {
  outline([]);
  if (key === undefined) return false;
  const scan = await scanAnyPage({ choice: [{ key, columns: {} }] });
  return !scan.structure.choiceMissed && point(scan, shownCards(scan));
}

/** The company's card. Where the chain finds no card for it, any shown element that says just its name. */
function nodeOfCompany(scan: Scan, { name, website }: CompanyOnPage): PageNode | undefined {
  const key = nameKey(name);
  const shown = [...shownFindings(scan)];
  const named = shown.filter(([finding]) => nameKeyOf(finding) === key);
  const linked = (named.length > 0 ? named : shown).find(
    ([{ values }]) => website && values.website?.value === website,
  );
  const card = (linked ?? named[0])?.[1];
  if (card) return card;
  const receipt = scan.reading.findings.find((finding) => nameKeyOf(finding) === key)?.values.name?.receipt;
  const quoted = receipt?.pointer === undefined ? scan.page.nodes[receipt?.node ?? -1] : undefined;
  const isInBody = (node: PageNode): boolean => closest(node, (around) => around === scan.page.body) !== undefined;
  if (quoted && isInBody(quoted) && !liesHidden(quoted)) return quoted;
  return scan.page.nodes.find(
    (node) =>
      node.textLength > 0 && node.textLength <= MAX_NAME_LENGTH && nameKey(textOf(node)) === key && !liesHidden(node),
  );
}

/** Scrolls to a company and outlines it. */
export async function showCompany(company: CompanyOnPage): Promise<boolean> {
  const scan = await scanAnyPage();
  const place = nodeOfCompany(scan, company);
  return point(scan, place ? [place] : []);
}
