import { blocking } from './blocking';
import { chain } from './chain';
import { click } from './click';
import { clickCpu } from './click-cpu';
import { commandLine } from './command-line';
import { companies } from './companies';
import { contentScript } from './content-script';
import { crawlFirm, crawlList } from './crawl';
import { match } from './match';
import { memory } from './memory';
import { records } from './records';
import { reread } from './reread';
import type { Scenario } from './scenario';

export const SCENARIOS: Scenario[] = [
  chain,
  click,
  clickCpu,
  memory,
  blocking,
  commandLine,
  contentScript,
  crawlFirm,
  crawlList,
  records,
  reread,
  companies,
  match,
];
