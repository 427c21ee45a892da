// Runs rehearsal.py, in a folder that has `pyodide` and the `library` of sources.

import { loadPyodide } from "./pyodide/pyodide.mjs";

try {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONPATH: "/work/library" } });
  pyodide.mountNodeFS("/work", ".");
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  pyodide.pyimport("wordwit.site.rehearsal").rehearse("/work/compiled");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
