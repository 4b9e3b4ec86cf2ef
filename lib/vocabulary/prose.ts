import { anyOf, finderOf } from './words';

/** What a sentence calls the company, and the investor, without naming them. */
export const THE_COMPANY =
  finderOf(`the company, the business, the group, the startup, the *-based company, the *-based business, the *-based startup, das unternehmen, die firma, die gruppe, la société, l’entreprise,
  l'entreprise, le groupe, la empresa, la compañía, la società, l’azienda, l'azienda, het bedrijf, bolaget, selskabet, selskapet`);
export const THE_INVESTOR = finderOf('we, our, the fund, wir, unser*, nous, notre, nuestr*, wij, onze, abbiamo');

/** What an investor calls itself. */
export const KINDS_OF_FIRM =
  finderOf(`firm, fund, investor, incubator, accelerator, studio, family office, private equity, venture capital, beteiligungsgesellschaft,
  société de gestion, gestora, gestore, investeringsmaatschappij`);

/** What an investor does when it enters a company. */
export const ENTERS =
  finderOf(`invested, investment, backed, partnered, partnership, acquired, acquisition, purchased, bought, funded, recapitali*,
  joined, stake, shareholder, owner, owned, led, co-led, investor, investiert*, beteiligt*, beteiligung, erwarb, erworben, übernahm,
  übernommen, mehrheit*, minderheit*, investi, entré*, acquis, accompagne, actionnaire, invirti*, invertido, adquiri*, entró, entrada,
  investito, acquisit*, entrat*, investeerde, geïnvesteerd, participeert, meerderheid*, minderheid*, aandeelhouder, investerade,
  investerede, investerte, förvärvade*, investiu`);
/** What it does when it leaves. */
export const LEAVES =
  finderOf(`exited, sold, divested, realised, realized, sale of, verkauft*, veräußert*, cédé*, cession, vendió, vendido, desinvirti*,
  ceduto, venduto, verkocht*, avyttrade*, sålde*, solgte`);
export const FOUNDS = finderOf(
  'founded, co-founded, cofounded, started, gründete*, established, created, gegründet, fondée, créée, fundada, fondata, opgericht, grundades',
);

/** A sentence with these is about a later round, a part of the stake, a plan, or what someone did elsewhere. */
export const LATER_DEAL = finderOf(
  'follow-on, followed on, add-on, bolt-on, again, further, additional, partial*, partly, will, would',
);
export const EARLIER_CAREER =
  /^(?:before|prior to|previously|earlier|zuvor|auparavant)\b|\b(?:(?:his|her|their) (?:first|last|previous)|previous (?:company|startup)|previously (?:co-?)?founded)\b/i;

/** Headings over what a company page says of the investor's staff and of other companies. */
export const FOREIGN_SECTIONS =
  anyOf(`deal team, investment team, deal lead*, responsible, contact*, get in touch, know more, have an idea, add on*, bolt on*,
  more stories, go deeper, keep reading, explore more, discover more, ansprechpartner*, kontakt*, decouvrez aussi, voir aussi,
  meer weten, ook interessant, ver tambien, otras empresas, altre`);
/** Headings over prose that does not say what the company does. */
export const BACKGROUND = anyOf(
  'problem, challenge*, situation, opportunity, why we, thesis, rationale, ausgangslage, contexte',
);
export const ABOUT =
  /^(?:about|over|über|à propos d[e’']|acerca de|sobre|om)\s?(?!(?:the|our|this|us|die|das|den|uns|het|la|le)\b)/iu;
