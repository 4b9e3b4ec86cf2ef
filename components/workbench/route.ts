import { signal } from '@preact/signals';

export interface Route {
  screen: string;
  /** The firm that the screen is about, or narrowed to. */
  investor?: string;
  /** The record or the company whose panel is open. */
  record?: string;
  company?: string;
  /** A screen's own parameters, such as its filters. */
  [parameter: string]: string | undefined;
}

export function readRoute(address: string): Route {
  const [, screen = '', query] = /^#?\/?([^?]*)(.*)$/s.exec(address) ?? [];
  return { ...Object.fromEntries(new URLSearchParams(query)), screen };
}

/** Where the user is. It lives in the address, so that links, reloads and the back button work. */
export const route = signal(readRoute(location.hash));

addEventListener('hashchange', () => {
  route.value = readRoute(location.hash);
});

export function linkTo({ screen, ...rest }: Route): string {
  const query = new URLSearchParams(Object.entries(rest).flatMap(([name, value]) => (value ? [[name, value]] : [])));
  query.sort();
  return `#/${screen}${query.size > 0 ? `?${query}` : ''}`;
}

export const firmLink = (investor: string) => linkTo({ screen: 'firm', investor });

export function goTo(next: Route): void {
  location.hash = linkTo(next);
}

/** Changes the present screen's parameters without a step in the history. */
export function amendRoute(change: Partial<Route>): void {
  route.value = { ...route.value, ...change };
  history.replaceState(null, '', linkTo(route.value));
}
