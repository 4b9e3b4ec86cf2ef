import { contentScript } from './content-script';
import type { Scenario } from './scenario';

export const SCENARIOS: Scenario[] = [contentScript];
