import { styleText } from 'node:util';

/** Progress goes into a log no more often than this. */
const LOG_EVERY_MS = 5000;

/** Names and causes come from other people's pages, and must not steer the terminal. */
const plain = (text: string): string => text.replace(/(?!\n)\p{Cc}/gu, ' ');

/** Results go to standard output; progress, warnings and errors to standard error. */
export class Terminal {
  private hasStatusLine = false;
  private loggedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly quiet = false) {}

  say(text: string): void {
    this.clearStatus();
    if (!this.quiet) console.log(plain(text));
  }

  warn(text: string): void {
    this.complain('yellow', 'Warning:', text);
  }

  fail(text: string): void {
    this.complain('red', 'Error:', text);
  }

  /** A line that the next output replaces. */
  status(text: string): void {
    if (this.quiet) return;
    if (process.stderr.isTTY) {
      process.stderr.write(`\r\x1b[K${plain(text).slice(0, (process.stderr.columns || 80) - 1)}`);
      this.hasStatusLine = true;
    } else if (performance.now() - this.loggedAt > LOG_EVERY_MS) {
      console.error(plain(text));
      this.loggedAt = performance.now();
    }
  }

  private complain(colour: 'yellow' | 'red', label: string, text: string): void {
    this.clearStatus();
    const isColoured = process.stderr.isTTY && process.stderr.hasColors();
    console.error(`${isColoured ? styleText(colour, label) : label} ${plain(text)}`);
  }

  private clearStatus(): void {
    if (this.hasStatusLine) process.stderr.write('\r\x1b[K');
    this.hasStatusLine = false;
  }
}
