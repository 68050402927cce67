// The modules that scripts/lib/site.mjs supplies when it bundles the page.

declare module "#program" {
  /** The compiled C++. Each function marked EMSCRIPTEN_KEEPALIVE appears with an underscore before its name. */
  export interface Program {
    /** Replaced when memory grows, so read it afresh after any call. */
    HEAPU8: Uint8Array<ArrayBuffer>;
    _malloc(size: number): number;
    _free(address: number): void;
    [name: `_${string}`]: (...values: number[]) => unknown;
  }

  export default function createProgram<Exports = unknown>(options: {
    canvas: HTMLCanvasElement;
    /** What EM_JS code reaches as Module["host"]. */
    host: object;
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance, module?: WebAssembly.Module) => void,
    ): unknown;
  }): Promise<Exports & Program>;
}

declare module "#assets" {
  /** The URLs are relative, or data: URLs in the single file. */
  const assets: {
    version: string;
    wasm: string;
    font: string;
    licences: string;
    languages: Record<string, string>;
    single_file: boolean;
  };
  export default assets;
}

declare module "#notices" {
  /** For each language but English: the page's notices by id, and the catalogue's URL unless it is in the page. */
  const languages: Record<string, { notices: Record<string, string>; url?: string }>;
  export default languages;
}

declare module "#site" {
  /** A hash of this build, and the relative URL of everything that it needs offline. */
  const site: { build: string; files: string[] };
  export default site;
}
