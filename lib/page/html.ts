const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Text that stays text, in an element or a double-quoted attribute. */
export const escapeHtml = (text: string): string =>
  /[&<>"]/.test(text) ? text.replace(/[&<>"]/g, (sign) => ESCAPES[sign] ?? sign) : text;

/** The one way from markup to a `Document`, so that a receipt's `node` means the same everywhere. Nothing runs or loads. */
export const parseHtml = (html: string): Document => new DOMParser().parseFromString(html, 'text/html');
