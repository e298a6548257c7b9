// Emscripten's output, which the bundler puts in the place of this name.

declare module "faceup-glue" {
  export interface Solver extends Record<
    `_faceup_${import("./library.js").Entry}`,
    (...numbers: number[]) => void
  > {
    HEAPU8: Uint8Array;
    _faceup_resize(size: number): void;
    _faceup_size(): number;
    _faceup_bytes(): number;
    addFunction(call: (done: number) => void, signature: string): number;
  }

  export default function createSolver(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): object;
  }): Promise<Solver>;
}
