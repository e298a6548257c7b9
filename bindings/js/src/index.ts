export * from "./commands.js";
export { InputError, type Options, type Refusal, type Wasm } from "./library.js";
export { locate, refusalIn, serve } from "./library.js";
export { type Turn, type TurnOptions, takeTurn } from "./team.js";
