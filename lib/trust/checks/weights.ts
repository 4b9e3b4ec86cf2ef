/** How far the checks that no labelled page can fit move confidence: those of rules, of other pages and of time. */
export const CHECK_WEIGHTS = {
  'link-shared': -10,
  'link-dead': -15,
  'page-differs': -25,
  'sources-differ': -20,
  'rule-flagged': -15,
  'site-differs': -15,
  contradicted: -30,
  'source-changed': -20,
  'no-longer-listed': -30,
  'not-seen-lately': -20,
};

/** The share of a part's risk that goes when a second source says the same. Two pages can share a mistake. */
export const SECOND_SOURCE = 0.75;
