import * as z from 'zod/mini';

const SIGN_KINDS = [
  /** A control that could show more was not operated: "Load more", a script's pager, a closed section. */
  'not-operated',
  /** A control was operated and brought nothing, or the request for more rows failed. */
  'no-answer',
  /** A filter or tab is set, by a control or by the address, so the page shows a part of the list. */
  'filter-set',
  /** The pager submits a form, which is never done. */
  'form-pager',
  /** `count` cards could not be named. */
  'unnamed',
  /** The page's markup stops before its end. */
  'cut-short',
  /** A container stands empty for a script to fill. */
  'empty-container',
  /** The list loads as it is scrolled, and the browser did not draw the window: it was covered or in the background. */
  'not-drawn',
  /** The page replaced its list or its paging with other markup while it was revealed, and Assay could not pick it up again. */
  'redrawn',
  /** Revealing reached one of `LIMITS`. */
  'limit',
  /** Revealing was stopped. */
  'stopped',
  /** The tab went to another page. */
  'left',
  /** Some cards' details could not be read. This one hides facts, and no company. */
  'details-lost',
] as const;

/** A reason to think that a page holds more companies than were read. A larger stated count is `statedCount`. */
export const signSchema = z.object({
  kind: z.enum(SIGN_KINDS),
  /** The page's own words for the control or the filter: "Load more", "Active". */
  label: z.optional(z.string()),
  count: z.optional(z.int()),
  /** The unnamed cards, in page order, by what a person could know them by. */
  cards: z.optional(z.array(z.object({ image: z.optional(z.string()), link: z.optional(z.string()) }))),
  /** The sign is void once the run has read all of these pages. They are among the reading's `nextPages`. */
  unless: z.optional(z.array(z.string())),
});

export type Sign = z.infer<typeof signSchema>;
