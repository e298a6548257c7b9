import type { Answers, Fault } from "./answers";

export type Command = keyof Answers;
export type Fields = Record<string, string>;
export type Reply<C extends Command> =
  { answer: Answers[C]; fault?: Fault } | { answer?: undefined; fault: Fault };

interface Job {
  request: string;
  wanted: () => boolean;
  finish: (reply: object | undefined) => void;
}

const embedded = (id: string): string => document.getElementById(id)?.textContent ?? "";
const address = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));

async function compile(): Promise<WebAssembly.Module> {
  // The first Worker starts up meanwhile.
  await Promise.resolve();
  const text = atob(embedded("library"));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return WebAssembly.compile(bytes);
}

const library = compile();

/** A Worker and its queue. A job that nobody wants any more is dropped, or stopped if it is slow. */
class Lane {
  private static readonly PATIENCE_MS = 400;
  private worker: Worker | undefined;
  private readonly jobs: Job[] = [];
  private startedAt = 0;

  add(job: Job): void {
    this.jobs.push(job);
    const [running] = this.jobs;
    if (running === job) {
      this.start();
    } else if (
      running?.wanted() === false &&
      performance.now() - this.startedAt > Lane.PATIENCE_MS
    ) {
      this.restart(undefined);
    }
  }

  private wake(): Worker {
    const worker = new Worker(address);
    worker.onmessage = (event: MessageEvent<object>): void => {
      this.finish(event.data);
    };
    worker.onerror = (event): void => {
      this.fail(event.message);
    };
    this.send(worker, (module) => module);
    return worker;
  }

  /** Messages wait for the library in the order sent. */
  private send(worker: Worker, message: (module: WebAssembly.Module) => unknown): void {
    library.then(
      (module) => {
        worker.postMessage(message(module));
      },
      (error: unknown) => {
        if (worker === this.worker) this.fail(String(error));
      },
    );
  }

  private start(): void {
    while (this.jobs[0]?.wanted() === false) this.jobs.shift()?.finish(undefined);
    const [job] = this.jobs;
    if (!job) return;
    this.startedAt = performance.now();
    this.send((this.worker ??= this.wake()), () => job.request);
  }

  private finish(reply: object | undefined): void {
    this.jobs.shift()?.finish(reply);
    this.start();
  }

  private restart(reply: object | undefined): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish(reply);
  }

  private fail(cause: string): void {
    this.restart({
      error: { source: "", reason: `the solver stopped: ${cause}`, line: 0, column: 0 },
    });
  }
}

// What answers a tap never queues behind a long count.
const quick = new Lane();
const slow = new Lane();
const SLOW_COMMANDS: Command[] = [
  "odds",
  "bury",
  "plan",
  "edge",
  "chart",
  "blackjack judge",
  "pinochle judge",
];
// Slow questions wait this long, so that the answer to the same tap is drawn first.
const HEAD_START_MS = 30;

/** Asks the library. The reply is undefined if `wanted` turns false first. */
export async function ask<C extends Command>(
  command: C,
  fields: Fields = {},
  wanted: () => boolean = () => true,
): Promise<Reply<C> | undefined> {
  // A lone half of a surrogate pair has no UTF-8 form.
  const request = JSON.stringify({ ...fields, command }, (_, value: unknown) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value,
  );
  const isSlow = SLOW_COMMANDS.includes(command);
  if (isSlow) await new Promise((done) => setTimeout(done, HEAD_START_MS));
  const reply = await new Promise<object | undefined>((finish) => {
    (isSlow ? slow : quick).add({ request, wanted, finish });
  });
  if (!reply || !wanted()) return undefined;
  const { error, ...rest } = reply as { error?: Fault };
  if (error && !("cases" in rest)) return { fault: error };
  return { answer: reply as Answers[C], ...(error && { fault: error }) };
}
