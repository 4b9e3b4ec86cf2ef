const END_OF_PAGE = /<\/(?:body|html)\s*>/i;
const NOT_MARKUP = /<(script|style|textarea)\b.*?<\/\1|<!--.*?-->/gis;
/** Elements whose end tag no minifier may leave out. */
const CONTAINER = /<(\/?)(?:div|main|section|article|ul|ol|table|script)[\s>]/gi;

/** Whether a page's markup stops before its end. The parser closes what is open, so only the bytes can show it. */
export function isCutShort(bytes: Uint8Array, contentType: string): boolean {
  if (!/html/i.test(contentType)) return false;
  // Only tags matter here, and they are ASCII.
  const markup = new TextDecoder('latin1').decode(bytes);
  if (END_OF_PAGE.test(markup) || markup.startsWith('%PDF-')) return false;
  let open = 0;
  for (const [, closes] of markup.replace(NOT_MARKUP, '').matchAll(CONTAINER)) open += closes ? -1 : 1;
  return open > 0 || (/<html[\s>]/i.test(markup) && /<[a-z/][^>]*$/i.test(markup.slice(-2000)));
}
