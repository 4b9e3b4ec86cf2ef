import { pageKey } from '../../text/addresses';
import { sectionAt } from '../classify/address-kind';

/** A query or a route chooses another page, unless it only tracks the visit. */
export const isFrontPage = (url: string): boolean =>
  sectionAt(new URL(url)) === 'home' && !/[?#]/.test(pageKey(url).replace(/#!?\/$/, ''));
