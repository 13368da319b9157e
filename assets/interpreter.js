// PyScript asks for its interpreter only after a chain of downloads of its own. This one is under way by then.
import { loadPyodide as load } from "./pyodide/pyodide.mjs";

export { version } from "./pyodide/pyodide.mjs";
const loading = load();
export const loadPyodide = () => loading;
