// Runs beside Emscripten's output in a Worker: a request's JSON in, the library's JSON out.

interface Solver {
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _faceup_answer(request: number): number;
  _free(address: number): void;
}

declare function createSolver(): Promise<Solver>;

const loading = createSolver();

async function answer(request: string): Promise<void> {
  const solver = await loading;
  const address = solver.stringToNewUTF8(request);
  const reply = solver.UTF8ToString(solver._faceup_answer(address));
  solver._free(address);
  self.postMessage(JSON.parse(reply));
}

self.onmessage = (event: MessageEvent<string>): void => {
  answer(event.data).catch(reportError);
};

export {};
