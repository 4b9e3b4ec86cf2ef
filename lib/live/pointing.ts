import type { ListSummary } from '../model/lists';
import type { ReadRequest } from '../model/reading';
import type { CompanyOnPage } from '../model/tab';
import { nameKey } from '../model/text';
import { bringIntoView, outline } from '../page/live/overlay';
import { closest, type PageNode, textOf } from '../page/tree';
import { isHidden, keyOf, liveElements, shownFindings } from './cards';
import { type Look, takeLook } from './look';

const MAX_NAME_LENGTH = 80;

/** A look for pointing at things. Nothing of it is stored or sent, so any page may be read. */
export const lookAround = (request: ReadRequest = {}): Promise<Look> =>
  takeLook(location.href, { ...request, force: true });

export const listsOnPage = async (request: ReadRequest): Promise<ListSummary[]> =>
  (await lookAround(request)).structure.lists;

function point(look: Look, nodes: PageNode[]): boolean {
  const elements = liveElements(look, nodes);
  outline(elements);
  if (elements[0]) bringIntoView(elements[0]);
  return elements.length > 0;
}

/** Outlines the cards of a candidate list. */
export async function highlightList(key: string | undefined): Promise<boolean> {
  outline([]);
  if (key === undefined) return false;
  const look = await lookAround({ choice: [{ key, columns: {} }] });
  return (
    !look.structure.choiceMissed &&
    point(
      look,
      look.structure.cards.filter((card) => !isHidden(card)),
    )
  );
}

/** The company's card. Where the chain finds no card for it, any shown element that says just its name. */
function placeOf(look: Look, { name, website }: CompanyOnPage): PageNode | undefined {
  const key = nameKey(name);
  const shown = [...shownFindings(look)];
  const named = shown.filter(([finding]) => keyOf(finding) === key);
  const linked = (named.length > 0 ? named : shown).find(
    ([{ values }]) => website && values.website?.value === website,
  );
  const card = (linked ?? named[0])?.[1];
  if (card) return card;
  const receipt = look.reading.findings.find((finding) => keyOf(finding) === key)?.values.name?.receipt;
  const quoted = receipt?.pointer === undefined ? look.page.nodes[receipt?.node ?? -1] : undefined;
  const isInBody = (node: PageNode): boolean => closest(node, (around) => around === look.page.body) !== undefined;
  if (quoted && isInBody(quoted) && !isHidden(quoted)) return quoted;
  return look.page.nodes.find(
    (node) =>
      node.textLength > 0 && node.textLength <= MAX_NAME_LENGTH && nameKey(textOf(node)) === key && !isHidden(node),
  );
}

/** Scrolls to a company and outlines it. */
export async function showCompany(company: CompanyOnPage): Promise<boolean> {
  const look = await lookAround();
  const place = placeOf(look, company);
  return point(look, place ? [place] : []);
}
