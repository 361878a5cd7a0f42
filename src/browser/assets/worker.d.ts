// What wasm-bindgen's script gives the worker.
declare const wasm_bindgen: {
  (source: { module_or_path: Response }): Promise<unknown>;
  Program: new (start: string) => { handle(request: string): string };
};
