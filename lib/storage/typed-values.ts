import { parseAddress } from '../discovery/links';
import { statusOf } from '../extraction/fields/status';
import { FIELDS, type Field, LIST_SEPARATOR } from '../model/fields';
import { cleanText } from '../model/text';

/** A value as a person typed or pasted it, in the form in which it is stored. Validation flags what is left odd. */
export function typedValue(field: Field, typed: string): string {
  const text = cleanText(typed);
  if (!text) return '';
  switch (FIELDS[field].type) {
    case 'url':
      return parseAddress(text)?.href ?? text;
    case 'list':
      return text.split(';').map(cleanText).filter(Boolean).join(LIST_SEPARATOR);
    case 'status': {
      const status = statusOf(text);
      if (!status) throw new Error(`The status must be “active” or “exited”, not “${text}”.`);
      return status;
    }
    default:
      return text;
  }
}
