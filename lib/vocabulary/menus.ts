import { anyOf } from './words';

/** In the portfolio's menu, these lead to a selection from it, or to companies that are not in it. */
export const NO_PART = anyOf('anti, featured, highlights, case studies, success stories, testimonials, map');
