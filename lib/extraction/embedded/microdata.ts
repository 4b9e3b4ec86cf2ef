import { LIST_SEPARATOR } from '../../model/fields';
import { attributeOf, type Page, type PageNode, receiptAt, textOf } from '../../page/tree';
import { cleanText } from '../../text/normalise';
import { wordsOf } from '../../vocabulary/words';
import type { DataRow, DataTable } from './shapes';

const VALUE_ATTRIBUTES: Record<string, string> = { a: 'href', link: 'href', img: 'src', time: 'datetime' };

function addProperty(row: DataRow, column: string, node: PageNode): void {
  const usual = node.element.hasAttribute('content') ? 'content' : VALUE_ATTRIBUTES[node.tag];
  const attribute = node.tag === 'a' && column.endsWith('name') ? undefined : usual;
  const text = attribute ? cleanText(attributeOf(node, attribute)) : textOf(node);
  const earlier = row.get(column);
  if (text && earlier) earlier.text += LIST_SEPARATOR + text;
  else if (text) row.set(column, { text, receipt: receiptAt(node, text, attribute) });
}

/** The page's `itemscope` elements of the wanted types, a table for each type. An item within one adds columns. */
export function microdataTables(page: Page, isWanted: (type: string) => boolean): DataTable[] {
  if (!page.document.querySelector('[itemscope] [itemprop~=name]')) return [];
  const tables = new Map<string, DataTable>();

  function visit(node: PageNode, outer: DataRow | undefined, outerPrefix: string): void {
    let [row, prefix] = [outer, outerPrefix];
    const property = attributeOf(node, 'itemprop');
    if (!node.element.hasAttribute('itemscope')) {
      if (row && property) addProperty(row, prefix + property, node);
    } else if (row && property && !/item|member|subOrg|owns/i.test(property)) prefix += `${property}.`;
    else {
      const type = attributeOf(node, 'itemtype').split('/').pop() ?? '';
      [row, prefix] = [isWanted(type) ? new Map() : undefined, ''];
      const table = tables.get(type) ?? { key: `microdata:${type}`, words: wordsOf(type, true), rows: [] };
      if (row) {
        table.rows.push(row);
        tables.set(type, table);
      }
    }
    for (const child of node.children) visit(child, row, prefix);
  }

  visit(page.body, undefined, '');
  return [...tables.values()].map((table) => ({ ...table, rows: table.rows.filter((row) => row.has('name')) }));
}
