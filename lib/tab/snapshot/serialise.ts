import { escapeHtml } from '../../page/html';
import { checkPageShape } from '../../page/limits';
import { HIDDEN_MARK } from '../../page/tree';
import { childrenOf, frameBodyOf, isElement, isShown } from '../elements';
import { MAX_YIELDING_TRIES, shouldYield, yieldToPage } from '../wait';
import { hasChangedRoute, omitsAttribute, omitsContent, omitsElement } from './omissions';

/** Markup in pieces. Each start tag stays a piece of its own, tied to the live element that it stands for. */
export type Markup = (string | StartTag)[];

export interface StartTag {
  tag: string;
  attributes: string;
  element: Element;
}

/** Gives the markup that stands in for an element's children, if any does. */
export type Substitute = (element: Element) => Markup | undefined;

interface Context {
  depth: number;
  /** False below an element that is hidden or has no layout to ask about. */
  checksVisibility: boolean;
  inAnchor: boolean;
  /** Within a shadow root or a frame. */
  inlined: boolean;
}

const words = (list: string): Set<string> => new Set(list.split(' '));
const HTML = 'http://www.w3.org/1999/xhtml';
const VOID = words('area base br col embed hr img input link meta param source track wbr');
const WITHOUT_BOX = words('head script style link meta template source track br wbr option optgroup area map');
const ADDRESSES = words('href src data-src data-href data-url data');
const CLOSES_PARAGRAPH = 'div,p,ul,ol,dl,h1,h2,h3,h4,h5,h6,table,section,article,header,footer,figure,blockquote,hr';
const WRITABLE_NAME = /^[^\s"'<>/=]+$/;

/** Scripts can build trees that no parser would. These tags are renamed so that parsing keeps the tree's shape. */
function tagOf(element: Element, context: Context): string {
  const tag = element.localName;
  if (tag === 'p') return element.firstElementChild && element.querySelector(CLOSES_PARAGRAPH) ? 'div' : tag;
  if (tag === 'frameset') return context.inlined ? 'div' : 'body';
  return tag === 'frame' ? 'iframe' : tag === 'body' && context.inlined ? 'div' : tag;
}

function attributesOf(element: Element, stale: boolean): string {
  const frameBase = element.ownerDocument === document ? undefined : element.baseURI;
  let written = '';
  for (const name of element.getAttributeNames()) {
    if (name === HIDDEN_MARK || !WRITABLE_NAME.test(name) || omitsAttribute(element, name, stale)) continue;
    let value = element.getAttribute(name) ?? '';
    if (frameBase && ADDRESSES.has(name) && resolvesOtherwise(value, frameBase)) value = new URL(value, frameBase).href;
    written += ` ${name}="${escapeHtml(value)}"`;
  }
  const isPdfFrame = (element as Partial<HTMLIFrameElement>).contentDocument?.contentType === 'application/pdf';
  return isPdfFrame ? `${written} type="application/pdf"` : written;
}

/** Whether a frame's relative address would lead elsewhere once it stands in the outer page. */
const resolvesOtherwise = (address: string, base: string): boolean =>
  /^(?!#|www\.|$)/.test(address) && !URL.canParse(address) && URL.canParse(address, base);

/** The text of a script or style sheet, which takes no entities, written so that it cannot end its element. */
const rawText = (element: Element): string =>
  (element.textContent ?? '').replace(/<(?=\/?(?:script|style)[\s/>])/gi, '\\u003C');

/**
 * Writes a live element as markup: open shadow roots and same-origin frames inlined, form values left out, and the
 * outermost hidden elements marked. It changes nothing, requests nothing, and lets the page run as it goes. If the page
 * takes out what is yet to be written, which would then pass for hidden, it starts again.
 */
export async function serialise(root: Element, substitute?: Substitute, tries = 0): Promise<Markup> {
  const markup: Markup = [];
  const stale = hasChangedRoute();
  const top: Context = { depth: 0, checksVisibility: true, inAnchor: false, inlined: root.getRootNode() !== document };
  const waiting: (string | [Node, Context])[] = [[root, top]];
  let elements = 0;
  let steps = 0;
  let isTorn = false;

  function open(element: Element, context: Context): void {
    checkPageShape(++elements, context.depth);
    const tag = tagOf(element, context);
    const isHtml = element.namespaceURI === HTML;
    const asks = context.checksVisibility && !WITHOUT_BOX.has(tag);
    const hidden = asks && !isShown(element);
    isTorn ||= hidden && !element.isConnected && root.isConnected;
    const frameBody = tag === 'iframe' && !hidden ? frameBodyOf(element) : undefined;
    if (frameBody) {
      waiting.push([frameBody, { ...context, inlined: true }]);
      return;
    }
    // A parser ends a link where the next one starts, unless an `object` stands between them.
    if (tag === 'a' && context.inAnchor) {
      markup.push({ tag: 'object', attributes: '', element });
      waiting.push('</object>');
    }
    markup.push({ tag, attributes: attributesOf(element, stale) + (hidden ? ` ${HIDDEN_MARK}=""` : ''), element });
    if (isHtml && VOID.has(tag)) return;
    waiting.push(`</${tag}>`);
    const substituted = substitute?.(element);
    if (substituted) for (const piece of substituted) markup.push(piece);
    else if (isHtml && (tag === 'script' || tag === 'style')) markup.push(rawText(element));
    else if (!omitsContent(element)) {
      const below: Context = {
        depth: context.depth + 1,
        checksVisibility: asks && !hidden && isHtml,
        inAnchor: context.inAnchor || tag === 'a',
        inlined: context.inlined || element.shadowRoot !== null,
      };
      for (const child of childrenOf(element).reverse()) waiting.push([child, below]);
    }
  }

  function visit(node: Node, context: Context): void {
    if (node.nodeType === Node.TEXT_NODE) markup.push(escapeHtml((node as Text).data));
    else if (isElement(node) && !omitsElement(node, context.inlined, stale)) open(node, context);
  }

  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    if (typeof next === 'string') markup.push(next);
    else visit(...next);
    if (isTorn) return serialise(root, substitute, tries + 1);
    if (++steps % 64 === 0 && tries < MAX_YIELDING_TRIES && shouldYield()) await yieldToPage();
  }
  return markup;
}

/** The markup with further content at the end of some elements. An `object` around it keeps the parser from moving it. */
export function appendTo(markup: Markup, additions: Map<Element | undefined, Markup>): Markup {
  const open: StartTag[] = [];
  return markup.flatMap((piece): Markup => {
    if (typeof piece !== 'string') {
      if (!VOID.has(piece.tag)) open.push(piece);
      return [piece];
    }
    const ended = piece === `</${open.at(-1)?.tag}>` ? open.pop() : undefined;
    const [root, ...content] = additions.get(ended?.element) ?? [];
    if (!ended || typeof root !== 'object') return [piece];
    const wrappers =
      ended.tag === 'tr' ? ['td', 'div'] : /^(?:a|button|p)$/.test(ended.tag) ? ['object', 'div'] : ['div'];
    const starts = wrappers.map((tag) => ({ tag, attributes: '', element: root.element }));
    return [...starts, ...content.slice(0, -1), ...wrappers.toReversed().map((tag) => `</${tag}>`), piece];
  });
}
