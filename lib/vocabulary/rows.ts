import { anyOf, phrases } from './words';

/** Words that headlines, slogans and captions have, and names seldom do. */
export const PHRASE_WORDS = anyOf(`we, our, your, you, us, for, with, from, how, what, why, who, that, is, are, in, to,
  wir, unser*, für, mit, nous, notre, nos, pour, avec, para, voor, onze`);

/** What a card says that invites the reader or leads elsewhere, in place of a company. */
export const INVITATIONS = anyOf(`your company, your startup, your logo, your name here, you next, are you, be next,
  could be you, view all, see all, show all, view more, see more, show more, load more, and more, many more,
  all companies, full portfolio, contact us, get in touch, pitch us, apply now, apply here, join us, join our,
  work with us, talk to us, send us, subscribe, coming soon, to be announced, why we invested, investing in,
  dein startup, ihr unternehmen, alle anzeigen, votre entreprise, votre startup, voir tout, contactez, tu empresa, ver todo*`);

/** Parts of a page that get a caption or a file name as the logos do. */
export const PAGE_PARTS = phrases(`home, homepage, preloader, loader, loading, placeholder, spacer, arrow, banner,
  background, close, menu, search, next, previous, more, all`);

/** What the rows of an agency's, a designer's or a builder's portfolio are. */
export const PROJECT_WORDS = anyOf(`web design, website design, redesign, rebrand*, branding, brand identity,
  visual identity, logo design, ui, ux, landing page, wordpress, shopify, seo, web development, app development,
  prototype*, case study, view project, live demo, source code, client, campaign, illustration, photography, art direction,
  packaging design, we built, we designed, we created, we developed, i built, i designed, renovation, refurbishment,
  fit out, sq ft, sqft, sqm, webdesign, refonte, diseño web, laravel, flutter, react native, reactjs, node js, php, advised,
  adviser to, advisor to, acted for`);

/** What the rows of a firm's perks offer. */
export const OFFER_WORDS = anyOf(`off, discount*, in credits, free credits, months free, free for, coupon, promo code,
  redeem, claim offer, get deal, rabatt, réduction, descuento`);

/** What a firm's sectors, criteria and offers are called, besides the words for industries. */
export const THEME_WORDS = anyOf(`and, buyout*, buy, out, outs, carve, recap*, succession*, spin, offs, turnaround*,
  growth, financing*, acquisitions, management, corporate, family, capital, talent, network, community, strategy,
  operations, expertise, mentorship, support, business, services, products, deep, frontier, niche, value, added, distribution`);

/** A firm says this of itself. A company's blurb may too, but then it links to the company. */
export const OWN_VOICE = anyOf(`we invest, we look, we back, we partner, we seek, we focus, we believe, we support,
  we work with, our founders, our companies, our portfolio, our network`);

/** What the names of buildings and sites hold. */
export const BUILDINGS =
  anyOf(`plaza, apartments, tower, towers, business park, office park, industrial park, retail park,
  shopping center, shopping centre, mall, residences, villas, street, avenue, boulevard, road, building, straße`);
