// Runs rehearsal.py, in a folder that has `pyodide` and the `library` of sources.

import { loadPyodide } from "./pyodide/pyodide.mjs";

try {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONPATH: "/stage/library" } });
  pyodide.mountNodeFS("/stage", ".");
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  pyodide.pyimport("wordwit.site.rehearsal").rehearse("/stage/compiled");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
