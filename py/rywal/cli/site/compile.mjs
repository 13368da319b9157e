// Compiles Python with the browser's own interpreter, since bytecode differs between Python versions.
// Usage: node compile.mjs PYODIDE_FOLDER STDLIB_ZIP
// Reads {path: [source, optimisation level]} and writes {path: base64 of the .pyc}, both as JSON.
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [indexURL, stdLibURL] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
// Column numbers serve only to underline source text, which is not shipped.
const env = { PYTHONNODEBUGRANGES: "1" };
const compileAll = (await loadPyodide({ indexURL, stdLibURL, env })).runPython(`
import base64, importlib.util, json, marshal

def pyc(path, source, level):
    code = compile(source, path, "exec", dont_inherit=True, optimize=level)
    # Flags 1 and no source hash: valid for ever, and the same bytes from every build.
    header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return base64.b64encode(header + marshal.dumps(code)).decode()

def compile_all(request):
    try:
        return json.dumps({path: pyc(path, *job) for path, job in json.loads(request).items()})
    except SyntaxError as error:
        return f"error in {error.filename}, line {error.lineno}: {error.msg}"

compile_all
`);

const answer = compileAll(await text(process.stdin));
if (answer.startsWith("{")) process.stdout.write(answer);
else {
  console.error(answer);
  process.exitCode = 1;
}
