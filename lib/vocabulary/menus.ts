import { anyOf, phrases } from './words';

/** In the portfolio's menu, these lead to a selection from it, or to companies that are not in it. */
export const NO_PART = anyOf('anti, featured, highlights, case studies, success stories, testimonials, map');
export const OPENS_MENU =
  phrases(`menu, open menu, toggle menu, main menu, open main menu, navigation, open navigation, toggle navigation,
  open navigation menu, meny, menu offnen, ouvrir le menu, abrir menu`);
/** The ways of investing by which a firm splits its portfolio. */
export const STRATEGIES =
  phrases(`buyout, buyouts, growth, growth equity, growth capital, venture, ventures, venture capital, private equity,
  credit, private credit, private debt, mezzanine, secondaries, special situations, small cap, mid cap, large cap,
  mid market, seed, early stage, late stage`);
