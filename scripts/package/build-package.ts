// Builds all that the npm package holds.

import { buildCommand } from './build-command';
import { buildIfChanged } from './build-extension';

buildIfChanged();
await buildCommand();
