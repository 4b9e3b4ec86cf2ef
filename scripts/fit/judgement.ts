import type { Features, Model } from '../../lib/discovery/classify/model';
import type { Page } from '../../lib/page/tree';
import type { Labels } from '../evaluate/labels';
import type { Prior } from './learners';
import type { Mutation } from './mutations';

/** One thing that was judged on a labelled page, with the right answer. */
export interface Example {
  features: Features;
  right: boolean;
  /** How much it counts among its page's examples; 1 by default. */
  weight?: number;
  /** A page's examples with the same `choice` compete, and only the best is taken. */
  choice?: string;
  /** The record that it is a part of. From such examples the fit also sets the chance at which a record is green. */
  row?: { id: string; isRight: boolean; isFlagged: boolean; leastRisk: number };
  /** Names it in the list of errors. */
  note: string;
}

/** How one of the extractor's models is fitted. */
export interface Judgement {
  /** The weights file, from the project's root. */
  file: string;
  /** The very object that the extractor imports from that file. */
  model: Model;

  /** Weights set by judgement, to which the fit is drawn where the pages say little. */
  prior: Prior;
  /** The changes to a page that leave the right answers known. */
  mutations: Mutation[];
  /** Runs in the browser. */
  examples(page: Page, labels: Labels): Promise<Example[]>;
}
