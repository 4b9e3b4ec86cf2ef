#!/usr/bin/env node
// The installed command, which comes with the extension ready built.
import { main } from './command/main';

process.exitCode = await main(process.argv.slice(2), { folder: process.cwd() });
