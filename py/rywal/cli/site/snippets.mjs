// Imports the browser's packages as a start does, and writes the code that this compiles. See sitecustomize.py.
// Usage: node snippets.mjs PYODIDE_FOLDER RUNTIME_FOLDER
// Writes base64 of the marshalled snippets.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, runtime] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
const env = { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" };
const pyodide = await loadPyodide({ indexURL, stdLibURL: join(runtime, "pyodide/python_stdlib.zip"), env });
pyodide.mountNodeFS("/runtime", runtime);
const snippets = pyodide.runPython(`
import base64, marshal, os, shutil
from sitecustomize import archives, snippets

os.makedirs("/native/pydantic_core")
shutil.copy("/runtime/pydantic_core.wasm", "/native/pydantic_core/_pydantic_core.so")
for name in ("site", "native"):
    archives.mount(f"/runtime/{name}.zip", f"/{name}")

import jinja2
from pydantic import BaseModel, Field, PlainSerializer

base64.b64encode(marshal.dumps(dict(snippets))).decode()
`);
process.stdout.write(snippets);
