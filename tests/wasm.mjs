// Run a script on a WebAssembly Python: node tests/wasm.mjs pyodide|micropython SCRIPT
import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";

const [flavour, script] = process.argv.slice(2);
const root = new URL("../", import.meta.url);
const load = (path) => import(new URL(".interpreters/node_modules/" + path, root));
const python =
  flavour === "pyodide"
    ? await (await load("pyodide/pyodide.mjs")).loadPyodide()
    : await (await load("@micropython/micropython-webassembly-pyscript/micropython.mjs")).loadMicroPython();

for (const file of readdirSync(new URL("logreg_pure", root), { recursive: true })) {
  if (!file.endsWith(".py")) continue;
  python.FS.mkdirTree(dirname("/app/logreg_pure/" + file));
  python.FS.writeFile("/app/logreg_pure/" + file, readFileSync(new URL("logreg_pure/" + file, root)));
}
python.runPython("import sys; sys.path.append('/app')");
python.runPython(readFileSync(script, "utf8"));
