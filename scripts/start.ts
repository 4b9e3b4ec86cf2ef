// `npm start`: the command, run from a checkout.
import { main } from './command/main';
import { buildIfChanged } from './package/build-extension';

// npm runs scripts in the project's folder, and says here where the user was.
const folder = process.env.INIT_CWD ?? process.cwd();

process.exitCode = await main(process.argv.slice(2), { folder, prepare: buildIfChanged });
