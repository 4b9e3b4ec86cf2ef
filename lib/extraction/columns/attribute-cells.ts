import { attributeNamesOf, attributeOf, type PageNode } from '../../page/tree';
import { memoize } from '../../text/memoize';
import { cleanText } from '../../text/normalise';
import { topicOfIdentifier } from '../fields/topics';
import { type Cell, type CellKind, cellAt } from './card';
import type { Place } from './place';

type Use = CellKind | 'style' | 'script' | 'filter' | 'none';

const IMAGE_ADDRESS =
  /^(?:src|(?:data-)?(?:lazy-?|orig-?)?src(?:set)?|data-(?:bg|original|image|lazy|background(?:-image)?))$/;
const TECHNICAL_ATTRIBUTE =
  /^(?:aria-|on|data-(?:w-|wf-|v-|assay|aos|anim|wow|framer|test|sizes|nimg|element|widget|settings|image-|lazy|motion|bs-|toggle|delay|duration|transition|block)|fs-|x-|:|@)|^(?:class|id|role|target|rel|width|height|loading|decoding|sizes|tabindex|type|media|draggable|fetchpriority|viewbox|fill|xmlns.*|stroke.*|dir|lang|itemprop|itemtype|itemscope)$/i;
/** Filters are set on the card or close below it. */
const NEAR_ROOT = 2;
const MAX_ATTRIBUTE = 4000;

const useOf = memoize((name): Use => {
  if (name === 'href' || name === 'xlink:href' || /^data-(?:href|url|link)$/.test(name)) return 'link';
  if (name === 'alt' || name === 'title' || name === 'aria-label') return 'alt';
  if (name === 'style') return 'style';
  if (name === 'onclick') return 'script';
  if (IMAGE_ADDRESS.test(name)) return 'file';
  if (TECHNICAL_ATTRIBUTE.test(name)) return 'none';
  return topicOfIdentifier(name) ? 'attribute' : 'filter';
});

const mayMarkExit = memoize((className) => /exit|acquired|reali[sz]ed/i.test(className));
const tidyClasses = memoize(cleanText);

/** The cells in an element's attributes. `depth` counts from the card. */
export function attributeCells(node: PageNode, place: Place, depth: number, cells: Cell[]): void {
  let hasFile = false;
  const add = (kind: CellKind, attribute: string, text: string, at = attribute): void => {
    if (text && text.length <= MAX_ATTRIBUTE) cells.push(cellAt(kind, place.of(at), text, node, attribute));
  };
  const addFile = (attribute: string, address = ''): void => {
    if (hasFile || address === '' || /^data:|placeholder|blank\.|spacer/.test(address)) return;
    hasFile = true;
    add('file', attribute, address, 'file');
  };

  for (const name of attributeNamesOf(node)) {
    const use = useOf(name);
    if (use === 'none' || (use === 'filter' && depth > NEAR_ROOT)) continue;
    const value = attributeOf(node, name);
    if (use === 'file') addFile(name, name.endsWith('set') ? value.trim().split(' ', 1)[0] : value.trim());
    else if (use === 'style') addFile(name, /url\(["']?([^"')]+)/.exec(value)?.[1]);
    else if (use === 'script')
      add('link', name, /(?:open\(|location(?:\.href)? ?= ?)["']([^"']+)/.exec(value)?.[1] ?? '');
    else if (use === 'link') add(node.tag === 'use' || node.tag === 'image' ? 'file' : 'link', name, value.trim());
    else if (use !== 'filter') add(use, name, cleanText(value));
    else if (value.length <= 300) add('attribute', name, cleanText(value));
  }
  if (node.className && (depth <= NEAR_ROOT || mayMarkExit(node.className)))
    add('classes', 'class', tidyClasses(node.className));
}

/** Only the attributes that are named for a field, such as `data-stage`. */
export function namedAttributeCells(node: PageNode, cells: Cell[]): void {
  for (const name of attributeNamesOf(node)) {
    const text =
      useOf(name) === 'attribute' && topicOfIdentifier(name) !== 'name' && cleanText(attributeOf(node, name));
    if (text) cells.push(cellAt('attribute', `empty@${name}`, text, node, name));
  }
}
