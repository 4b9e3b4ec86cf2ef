import { signal } from '@preact/signals';

interface Route {
  screen: string;
  /** The firm that the screen is narrowed to. */
  investor?: string;
  /** The record whose detail is open. */
  record?: string;
}

function readRoute(): Route {
  const [screen = '', query] = location.hash.replace(/^#\/?/, '').split('?');
  const parameters = new URLSearchParams(query);
  return { screen, investor: parameters.get('investor') ?? undefined, record: parameters.get('record') ?? undefined };
}

/** Where the user is. It lives in the address, so that links, reloads and the back button work. */
export const route = signal(readRoute());

addEventListener('hashchange', () => {
  route.value = readRoute();
});

export function linkTo({ screen, ...rest }: Route): string {
  const query = new URLSearchParams(Object.entries(rest).filter(([, value]) => value)).toString();
  return `#/${screen}${query && `?${query}`}`;
}

export function goTo(next: Route): void {
  location.hash = linkTo(next);
}

/** Changes the present screen's parameters without a step in the history. */
export function amendRoute(change: Partial<Route>): void {
  route.value = { ...route.value, ...change };
  history.replaceState(null, '', linkTo(route.value));
}
