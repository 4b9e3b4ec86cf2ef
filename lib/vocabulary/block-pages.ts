import type { Failure } from '../model/run';
import { anyOf } from './words';

interface BlockPage {
  cause: string;
  /** What the page stands for, where that is not a refusal. */
  kind?: Failure['kind'];
  /** Phrases that say so in a title or main heading, or anywhere on a page that has next to nothing else. */
  says: RegExp;
  /** Words that say so only as the whole title or heading: "Forbidden" does, "Forbidden Foods" does not. */
  alone?: RegExp;
  /** Elements that say so on a page that has next to nothing else. */
  selectors?: string;
  /** Such a page is often served with the site's menus and footer. */
  inTemplate?: boolean;
}

export const BLOCK_PAGES: BlockPage[] = [
  {
    cause: 'The site showed a bot check instead of the page.',
    says: anyOf(`checking your browser, checking if the site connection, checking the site connection, you are human,
      you are a human, you re human, are you a robot, are you human, not a robot, human verification, bot verification,
      robot challenge, security checkpoint, attention required, pardon our interruption, unusual traffic,
      enable javascript and cookies, enable js and disable, request is being verified, ddos guard, press hold,
      sie ein mensch sind, kein roboter, vous etes humain, pas un robot, eres humano, 人机验证, 安全验证, ロボットではありません`),
    alone:
      /^(?:just a moment|one moment please|one more step|security check|captcha|nur einen moment|un instant|un momento|even geduld)$/,
    selectors: `#challenge-form, #challenge-running, #challenge-error-text, #cf-challenge-running, #px-captcha, #sec-if-cpt-container,
      iframe[src*="captcha-delivery"], iframe[src*="_Incapsula_Resource"], meta[content*="sgcaptcha"]`,
  },
  {
    cause: 'The site refused access to this page.',
    says: anyOf(`403 forbidden, error 403, 403 error, 401 unauthorized, access denied, access forbidden, has been denied,
      you have been blocked, request blocked, request rejected, url was rejected, don t have permission, do not have permission,
      not available in your country, not available in your region, zugriff verweigert, acces refuse, acces interdit,
      acceso denegado, accesso negato, acesso negado, toegang geweigerd, доступ запрещен, アクセスが拒否, 访问被拒绝, 禁止访问`),
    alone: /^(?:40[13]|forbidden|unauthori[sz]ed|blocked|not acceptable)$/,
    inTemplate: true,
  },
  {
    cause: 'The site is limiting requests. Try again later.',
    kind: 'busy',
    says: anyOf('too many requests, rate limited, rate limit exceeded'),
  },
  {
    cause: 'The site says that this page does not exist.',
    kind: 'gone',
    says: anyOf(`page not found, 404 not found, error 404, 404 error, 404 page, erreur 404, fehler 404, file not found,
      page can t be found, page cannot be found, page could not be found, page doesn t exist, page does not exist,
      seite nicht gefunden, seite wurde nicht gefunden, page introuvable, page non trouvee, pagina no encontrada,
      pagina non trovata, pagina nao encontrada, pagina niet gevonden, sidan hittades inte, sidan kunde inte hittas,
      siden blev ikke fundet, sivua ei löytynyt, nie znaleziono strony, страница не найдена, ページが見つかりません,
      页面不存在, 页面未找到, 找不到页面, 페이지를 찾을 수 없`),
    alone: /^(?:oops )?(?:404|410 gone|not found)$/,
    inTemplate: true,
  },
  {
    cause: 'The site reported an error or is down for maintenance.',
    kind: 'busy',
    says: anyOf(`internal server error, bad gateway, service unavailable, temporarily unavailable, gateway time*,
      web server is down, connection timed out, error establishing a database, critical error on, application error,
      under maintenance, down for maintenance, scheduled maintenance, maintenance mode, wartungsarbeiten,
      site en maintenance, en mantenimiento, メンテナンス中`),
    alone: /^(?:(?:error )?5[02]\d(?: error)?|(?:server )?error|something went wrong)$/,
  },
  {
    cause: 'This domain is parked or has no site on it.',
    kind: 'gone',
    says: anyOf(`domain is for sale, domain may be for sale, domain for sale, buy this domain, domain is parked, parked domain,
      parked free, domain has expired, website expired, account has been suspended, account suspended, welcome to nginx,
      default web site page, domain steht zum verkauf, domain kaufen, domaine est a vendre, dominio en venta`),
  },
];

export const LOGIN =
  anyOf(`log in, login, sign in, signin, password, protected, restricted, anmelden, anmeldung, passwort, connexion,
  iniciar sesion, accedi, inloggen, logga in, вход, ログイン, 登录, 로그인`);

export const SIGN_OUT =
  anyOf(`log out, logout, log off, logoff, sign out, signout, sign off, signed in as, logged in as,
  switch account, abmelden, ausloggen, deconnexion, deconnecter, cerrar sesion, disconnetti, terminar sessao, uitloggen,
  logga ut, logg ut, log ud, kirjaudu ulos, wyloguj, выйти, ログアウト, 退出登录, 登出, 로그아웃`);

/** What a gate asks before it shows the page: who the visitor is, or their consent as a condition. */
export const GATE = anyOf(`professional investor*, institutional investor*, qualified investor*, accredited investor*,
  professional client*, retail investor*, individual investor*, investor type, type of investor, country of residence,
  before you continue, before continuing, before proceeding, before entering, before accessing, to continue, to proceed,
  to enter this, to access this, to view this, to see this, read and accept, read and agree, read and understood,
  professionelle anleger, professioneller anleger, privatanleger*, anlegertyp, bevor sie fortfahren, um fortzufahren,
  investisseur professionnel, investisseurs professionnels, avant de continuer, pour continuer, inversor profesional,
  para continuar, investitore professionale, per continuare, professionele belegger*, om verder te gaan`);

/** A notice in these words is a gate only where it is the page's own subject, since most are banners on a real page. */
export const CONSENT = anyOf(`cookie*, your privacy, consent, disclaimer, terms of use, terms and conditions,
  important information, legal notice, einwilligung, consentement`);

/** The control that passes a gate. */
export const PASS_GATE = anyOf(`accept*, agree, confirm, continue, proceed, enter, allow all, i am, i m a, i understand,
  professional*, institutional*, akzeptieren, zustimmen, bestatigen, ich bin, weiter, continuer, je suis,
  aceptar, acepto, accetto, accetta, akkoord`);

export const NO_RESULTS = anyOf(`no results, no result, no more, nothing found, no matches, no matching, no companies,
  no items, no investments, no posts, no entries, no portfolio, 0 results, 0 companies, keine ergebnisse, keine treffer,
  nichts gefunden, aucun resultat, sin resultados, no hay resultados, nessun risultato, geen resultaten, inga resultat`);

/** What stands in a list's place when the site failed to load it. */
export const LOAD_ERROR = anyOf(`doing maintenance, for maintenance, under maintenance, be back soon,
  something went wrong, an error occurred, an error has occurred, unexpected error,
  could not be loaded, failed to load, unable to load, could not load, couldn t load, try again later, database error,
  fehler ist aufgetreten, fehler aufgetreten, erreur est survenue, ha ocurrido un error`);
