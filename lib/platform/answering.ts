import type { GetDataType, GetReturnType } from '@webext-core/messaging';
import { browser } from 'wxt/browser';
import * as z from 'zod/mini';
import { whileAwake } from './alarms';
import { onMessage, type WorkerProtocol } from './messages';

type Name = keyof WorkerProtocol;
type Data<N extends Name> = GetDataType<WorkerProtocol[N]>;
type Handler<N extends Name> = (data: Data<N>) => Promise<GetReturnType<WorkerProtocol[N]>>;

function answer<N extends Name>(name: N, schema: z.ZodMiniType<Data<N>>, handle: Handler<N>, from: string): void {
  onMessage(name, ({ data, sender }) => {
    if (!sender.url?.startsWith(from)) throw new Error(`A web page may not send "${name}".`);
    const parsed = z.safeParse(schema, data);
    if (!parsed.success) throw new Error(`"${name}" is malformed. ${z.prettifyError(parsed.error)}`);
    return whileAwake(handle(parsed.data));
  });
}

/** Answers a message from the extension's own pages. A content script shares its process with a web page. */
export function answerOwnPages<N extends Name>(name: N, schema: z.ZodMiniType<Data<N>>, handle: Handler<N>): void {
  answer(name, schema, handle, browser.runtime.getURL('/'));
}

export function answerAnyone<N extends Name>(name: N, schema: z.ZodMiniType<Data<N>>, handle: Handler<N>): void {
  answer(name, schema, handle, '');
}
