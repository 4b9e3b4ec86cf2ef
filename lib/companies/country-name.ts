import { memoize } from '../text/memoize';

let names: Intl.DisplayNames | undefined;

/** "Germany" for "DE". Anything but a country's code stays as it is. */
export const countryName = memoize((code): string => {
  names ??= new Intl.DisplayNames('en', { type: 'region' });
  return (/^[A-Z]{2}$/.test(code) && names.of(code)) || code;
});
