import type { JSHandle } from 'puppeteer-core';
import type { Bridge } from '../../entrypoints/launcher/main';
import { type Companion, type Format, isTableFormat } from '../../lib/exchange/formats';
import type { FirmsMessage, RunMessage } from '../../lib/model/messages';
import type { Holding } from '../../lib/model/record';
import type { Run } from '../../lib/model/run';
import type { Assay } from '../driver/assay';
import type { Download } from '../driver/download';
import type { Screen } from '../driver/screen';

export type Firm = Awaited<ReturnType<Bridge['allInvestors']>>[number];

/** What to write: records, one row a company, or the file `list` with each company's investors. */
export interface Wanted {
  format: Format;
  companies: boolean;
  list?: Buffer;
}

export interface Export {
  file: Download;
  companions: Map<Companion, Download>;
  count: number;
  notes: string[];
  /** Call it once all the files are written. */
  noteDelivery(): Promise<void>;
}

/** The running extension, as the command line talks to it. All the work is done on the other side. */
export class Extension {
  private constructor(
    private readonly screen: Screen,
    private readonly bridge: JSHandle<Bridge>,
  ) {}

  static async reach(assay: Assay): Promise<Extension> {
    const screen = await assay.open('launcher.html');
    return new Extension(screen, (await screen.page.evaluateHandle('bridge')) as JSHandle<Bridge>);
  }

  useEndpoint(endpoint: Parameters<Bridge['useEndpoint']>[0]): Promise<void> {
    return this.bridge.evaluate((bridge, given) => bridge.useEndpoint(given), endpoint);
  }

  /** The ids of the runs, in the order of the firms. */
  collect(message: FirmsMessage): Promise<string[]> {
    return this.bridge.evaluate((bridge, given) => bridge.askWorker('collectFirms', given), message);
  }

  control(message: RunMessage): Promise<void> {
    return this.bridge.evaluate((bridge, given) => bridge.askWorker('controlRun', given), message);
  }

  /** Resolves once the firm's records are as this build reads and derives them. */
  catchUp(investorId: string): Promise<void> {
    return this.bridge.evaluate((bridge, id) => bridge.askWorker('catchUp', { investorId: id }), investorId);
  }

  async settleDrop(investorId: string, accept: boolean): Promise<void> {
    await this.bridge.evaluate((bridge, input) => bridge.askWorker('command', { name: 'settleDrop', input }), {
      investorId,
      accept,
    });
  }

  /** Without their traces, which are large and of no use here. */
  runs(runIds: string[]): Promise<Run[]> {
    return this.bridge.evaluate(async (bridge, ids) => {
      const runs = await Promise.all(ids.map((id) => bridge.getRun(id)));
      return runs.flatMap((run) => (run ? { ...run, traces: [] } : []));
    }, runIds);
  }

  firms(): Promise<Firm[]> {
    return this.bridge.evaluate((bridge) => bridge.allInvestors());
  }

  holdings(investorId: string): Promise<readonly Holding[]> {
    return this.bridge.evaluate((bridge, id) => bridge.holdingsOf(id), investorId);
  }

  private write({ format, companies, list }: Wanted, investorIds?: string[]) {
    if (list && isTableFormat(format))
      return this.bridge.evaluateHandle(
        (bridge, ...given) => bridge.exportMatches(...given),
        list.toString('base64'),
        format,
      );
    if (companies && isTableFormat(format))
      return this.bridge.evaluateHandle((bridge, request) => bridge.exportCompanies(request), { format, investorIds });
    return this.bridge.evaluateHandle((bridge, request) => bridge.exportRecords(request), { format, investorIds });
  }

  async export(wanted: Wanted, investorIds?: string[]): Promise<Export> {
    const result = await this.write(wanted, investorIds);
    const { kinds, ...facts } = await result.evaluate(({ companions, count, notes }) => ({
      kinds: Object.keys(companions) as Companion[],
      count,
      notes,
    }));
    const download = (kind?: Companion) =>
      this.screen.download(() =>
        this.bridge.evaluate(
          (bridge, made, which) => bridge.saveFile((which && made.companions[which]) || made.file),
          result,
          kind,
        ),
      );
    const file = await download();
    const companions = new Map<Companion, Download>();
    for (const kind of kinds) companions.set(kind, await download(kind));
    const noteDelivery = () => result.evaluate((made) => made.noteDelivery({ setApart: true }));
    return { file, companions, noteDelivery, ...facts };
  }

  leave(): Promise<void> {
    return this.screen.page.close();
  }
}
