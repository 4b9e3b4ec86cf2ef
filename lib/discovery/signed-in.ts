import { anyOf } from '../model/vocabulary';
import type { Page } from '../page/tree';
import { mastheadOf } from './masthead';

const SIGN_OUT = anyOf(`log out, logout, log off, logoff, sign out, signout, sign off, signed in as, logged in as,
  switch account, abmelden, ausloggen, deconnexion, deconnecter, cerrar sesion, disconnetti, terminar sessao, uitloggen,
  logga ut, logg ut, log ud, kirjaudu ulos, wyloguj, выйти, ログアウト, 退出登录, 登出, 로그아웃`);
const SIGN_OUT_ADDRESS = /\b(?:log|sign)[-_]?(?:out|off)\b/i;
const SESSION_MARKS = `body.logged-in, body.user-logged-in, #wpadminbar, form[action*="logout" i], form[action*="signout" i],
  form[action*="sign_out" i], button[aria-label*="account menu" i], button[aria-label*="user menu" i],
  button[aria-label*="profile menu" i], a[aria-label*="account:" i]`;

/** Whether the page offers to sign out, or otherwise shows a session, so that it may hold what is not public. */
export function looksSignedIn(page: Page): boolean {
  const { labels, meta } = mastheadOf(page);
  return (
    Boolean(meta.get('user-login')) ||
    SIGN_OUT.test([...labels].filter((label) => label.length <= 40).join(' | ')) ||
    page.anchors.some(({ element }) => SIGN_OUT_ADDRESS.test(element.getAttribute('href') ?? '')) ||
    page.document.querySelector(SESSION_MARKS) !== null
  );
}
