// Pyodide with wordwit in it, inside a worker.

import { download, filesOf, keep, recall, Trouble } from "./parts.js";

const LIBRARY = "/library/";
// The standard library comes with our own files, so the archive that Pyodide wants is empty.
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...Array(18).fill(0));

export class Python {
  /** `worker` is the module `wordwit.site.worker`. */
  constructor(build, pyodide, worker) {
    Object.assign(this, { build, FS: pyodide.FS, worker });
  }

  /** Its memory is kept as it stands after the imports, which a later start then need not repeat. */
  static async start(build) {
    const [loader, engine, wasm, core, snapshot] = await Promise.all([
      script(build, "loader"),
      script(build, "engine"),
      download(build, "wasm"),
      filesOf(build, "core"),
      recall(build.snapshot).then((kept) => kept?.arrayBuffer().catch(() => null)),
    ]);
    // Pyodide would only log this, and wait for ever.
    if (!snapshot && !globalThis.WebAssembly?.validate(wasm)) throw new Trouble("old-browser");
    const pyodide = await offering(
      { "pyodide.asm.wasm": wasm, "python_stdlib.zip": EMPTY_ZIP },
      () =>
        loader.loadPyodide({
          indexURL: "/",
          env: { PYTHONPATH: LIBRARY },
          createPyodideModule: engine.default,
          lockFileContents: { info: build.pyodide, packages: {} },
          fsInit: async (FS) => write(FS, core),
          ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
        }),
    );
    if (!snapshot) {
      pyodide.runPython("import wordwit.site.worker");
      keep(build, build.snapshot, new Response(pyodide.makeMemorySnapshot()));
    }
    // Every other file is there too, but empty until it is first opened.
    const absent = pyodide.FS.readFile(LIBRARY + "absent.json", { encoding: "utf8" });
    const empty = (path) => [path, new Uint8Array()];
    write(pyodide.FS, Object.keys(JSON.parse(absent)).map(empty));
    const worker = pyodide.pyimport("wordwit.site.worker");
    worker.start(absent);
    return new Python(build, pyodide, worker);
  }

  /** Call a function of `worker`. If its result names a `missing` part, `fetch` it and call again. */
  call(name, ...fields) {
    const result = this.worker[name](...fields);
    try {
      return result.toJs({ dict_converter: Object.fromEntries });
    } finally {
      result.destroy();
    }
  }

  async fetch(part) {
    write(this.FS, await filesOf(this.build, part));
    this.worker.arrived(part);
  }
}

async function script(build, name) {
  const code = new Blob([await download(build, name)], { type: "text/javascript" });
  return import(URL.createObjectURL(code));
}

/** Pyodide can only fetch these files, and insists on a type that not every host knows. */
async function offering(files, load) {
  const { fetch } = globalThis;
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (url) => new Response(files[String(url).split("/").at(-1)], { headers });
  try {
    return await load();
  } finally {
    globalThis.fetch = fetch;
  }
}

function write(FS, files) {
  const folders = new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/") + 1)));
  for (const folder of folders) FS.mkdirTree(LIBRARY + folder);
  for (const [path, content] of files) FS.writeFile(LIBRARY + path, content, { canOwn: true });
}
