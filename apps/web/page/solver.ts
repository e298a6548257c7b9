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

const source = document.getElementById("worker")?.textContent ?? "";
const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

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

  wake(): Worker {
    if (this.worker) return this.worker;
    this.worker = new Worker(address);
    this.worker.onmessage = (event: MessageEvent<object>): void => {
      this.finish(event.data);
    };
    this.worker.onerror = (event): void => {
      this.restart({
        error: { source: "", reason: `the solver stopped: ${event.message}`, line: 0, column: 0 },
      });
    };
    return this.worker;
  }

  private start(): void {
    while (this.jobs[0]?.wanted() === false) this.jobs.shift()?.finish(undefined);
    if (!this.jobs[0]) return;
    this.startedAt = performance.now();
    this.wake().postMessage(this.jobs[0].request);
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
quick.wake();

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
  const reply = await new Promise<object | undefined>((finish) => {
    (SLOW_COMMANDS.includes(command) ? slow : quick).add({ request, wanted, finish });
  });
  if (!reply || !wanted()) return undefined;
  const { error, ...rest } = reply as { error?: Fault };
  if (error && Object.keys(rest).length === 0) return { fault: error };
  return { answer: reply as Answers[C], ...(error && { fault: error }) };
}
