// The modules that scripts/lib/site.mjs supplies when it bundles the page.

declare module "#program" {
  /** Makes the Emscripten module. */
  export default function createProgram(options: {
    canvas: HTMLCanvasElement;
    /** What src/platform/web/bridge.cpp reaches as Module["bridge"]. */
    bridge: object;
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance, module?: WebAssembly.Module) => void,
    ): unknown;
  }): Promise<object>;
}

declare module "#assets" {
  /** The URLs are relative, or data: URLs in the single file. */
  const assets: {
    version: string;
    wasm: string;
    /** The program that has the desk too. The single file starts with that one, and has no other. */
    whole?: { script: string; wasm: string; languages: Record<string, string> };
    /** The script that calls the relay. Only the site that the relay serves has it. */
    relay?: string;
    debug: boolean;
    font: string;
    illustrations: string;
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

declare module "#floor" {
  /** web/floor.json, and the message for an older browser in each language. */
  const floor: { chrome: number; firefox: number; safari: number; messages: Record<string, string> };
  export default floor;
}

declare module "#site" {
  /** A hash of this build, and the relative URL of everything that it needs offline. */
  const site: { build: string; files: string[] };
  export default site;
}
