// Runs beside Emscripten's output in a Worker. The first message is the compiled library. After it,
// each is a request's JSON, and is answered with the library's.

interface Solver {
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _faceup_answer(request: number, report: number): number;
  _free(address: number): void;
}

type Instantiate = (
  imports: WebAssembly.Imports,
  done: (instance: WebAssembly.Instance) => void,
) => object;

declare function createSolver(options: { instantiateWasm: Instantiate }): Promise<Solver>;

let loading: Promise<Solver> | undefined;

async function receive(message: WebAssembly.Module | string): Promise<void> {
  if (typeof message !== "string") {
    loading = createSolver({
      instantiateWasm: (imports, done) => {
        WebAssembly.instantiate(message, imports).then(done, reportError);
        return {};
      },
    });
    return;
  }
  const solver = await loading;
  if (!solver) throw new Error("asked before the library arrived");
  const address = solver.stringToNewUTF8(message);
  const reply = solver.UTF8ToString(solver._faceup_answer(address, 0));
  solver._free(address);
  self.postMessage(JSON.parse(reply));
}

self.onmessage = (event: MessageEvent<WebAssembly.Module | string>): void => {
  receive(event.data).catch(reportError);
};

export {};
