import type { PageResult } from '../extraction/chain';
import { fileStem } from '../extraction/names/sources';
import { nameFromFile } from '../extraction/names/tidy';
import type { Finding } from '../model/finding';
import { attributeOf, closest, liesHidden, type PageNode, textOf } from '../page/tree';
import { mapDefined } from '../text/grouping';
import { nameKey, nameKeyOf } from '../text/names';
import { isInPage, successorsIn } from './elements';
import type { Scan } from './scan';
import { hasChangedRoute } from './snapshot/omissions';

export const MAX_NAME_LENGTH = 80;

export const shownCards = ({ structure }: PageResult): PageNode[] =>
  structure.cards.filter((card) => !liesHidden(card));

/**
 * Finds the elements of a scan's nodes in the page as it is now, which may have drawn them anew since. One that has no
 * successor comes as it was, outside the page.
 */
export function elementFinder({ snapshot, reading }: Scan): (node: PageNode) => Element | undefined {
  const isSamePage = !hasChangedRoute(reading.url);
  const successors = new Map<PageNode, (child: Element) => Element | undefined>();
  return function find(node): Element | undefined {
    const [element, { parent }] = [snapshot.liveOf(node), node];
    if (!element || isInPage(element) || !parent || !isSamePage) return element;
    if (!successors.has(parent)) {
      const around = find(parent);
      if (around) successors.set(parent, successorsIn(around, mapDefined(parent.children, snapshot.liveOf)));
    }
    return successors.get(parent)?.(element) ?? element;
  };
}

export const liveElements = (scan: Scan, nodes: PageNode[]): Element[] => mapDefined(nodes, elementFinder(scan));

const nameOfPicture = (image: PageNode): string | undefined =>
  attributeOf(image, 'alt') ||
  nameFromFile(fileStem(attributeOf(image, 'data-src') || attributeOf(image, 'src')), new Set());

/** The cards by each name that one of their elements spells in full. A part of a text is no name: Box is not Lockbox. */
function cardsByName({ page }: PageResult, cards: PageNode[]): Map<string, PageNode> {
  const byName = new Map<string, PageNode>();
  for (const card of cards) {
    for (const node of page.nodes.slice(card.id, card.end + 1)) {
      const words = node.tag === 'img' ? nameOfPicture(node) : node.textLength <= MAX_NAME_LENGTH && textOf(node);
      if (words) byName.set(nameKey(words), card);
    }
  }
  return byName;
}

/** The findings that the page is showing, each with its card. One from embedded data finds its card by name. */
export function shownFindings(result: PageResult): Map<Finding, PageNode> {
  const shown = new Set(shownCards(result));
  const cards = new Set(result.structure.cards);
  const found = new Map<Finding, PageNode>();
  let byName: Map<string, PageNode> | undefined;
  for (const finding of result.reading.findings) {
    const own = Object.values(finding.values).flatMap(
      ({ receipt }) => closest(result.page.nodes[receipt.node], (node) => cards.has(node)) ?? [],
    );
    let card = own.find((node) => shown.has(node));
    if (!card) {
      byName ??= cardsByName(result, [...shown]);
      card = byName.get(nameKeyOf(finding));
    }
    if (card) found.set(finding, card);
  }
  return found;
}
