import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Revision } from "../inputs/revision.js";

// Once a project is installed, Python finds today's code wherever it is started, and nothing would ever move in a diff.
// `pip install -e` leads to the work tree, by a folder on `sys.path` or by an import hook. `pip install` copies from it.
const HOOK = String.raw`
import glob, importlib.machinery, importlib.util, json, os, re, sys, urllib.parse

def in_copy(path):
    real = os.path.realpath(path) + os.sep
    is_installed = re.search(r"/lib(64)?/python\d", real[len(WORK_TREE):])
    is_todays = real.startswith(WORK_TREE + os.sep) and not real.startswith(COPY + os.sep) and not is_installed
    return COPY + real[len(WORK_TREE):-1] if is_todays else path

class AtRevision:
    def find_spec(self, name, path=None, target=None):
        if path is None:
            sys.path[:] = map(in_copy, sys.path)
        others = (finder for finder in sys.meta_path if finder is not self and hasattr(finder, "find_spec"))
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        if spec and spec.has_location and in_copy(spec.origin) != spec.origin:
            return importlib.util.spec_from_file_location(name, in_copy(spec.origin))
        return spec

def projects_installed_in(folder):
    for record in glob.glob(os.path.join(glob.escape(folder), "*.dist-info", "direct_url.json")):
        with open(record) as file:
            url = urllib.parse.urlparse(json.load(file)["url"])
        if url.scheme == "file":
            yield in_copy(urllib.parse.unquote(url.path))

# An installer notes where it took a project from. The old sources go just ahead of what it installed.
for folder in list(sys.path):
    for project in projects_installed_in(folder):
        if (project + os.sep).startswith(COPY + os.sep):
            at = sys.path.index(folder)
            sys.path[at:at] = [os.path.join(project, "src"), project]

sys.meta_path.insert(0, AtRevision())

# This file hides any sitecustomize that the user has, so it runs that one too.
sys.path[:] = [entry for entry in sys.path if entry != os.path.dirname(__file__)]
hidden = importlib.machinery.PathFinder.find_spec("sitecustomize")
if hidden:
    hidden.loader.exec_module(importlib.util.module_from_spec(hidden))
`;

/** Makes a folder which, on PYTHONPATH, has Python take from the copy whatever it would import from the work tree. */
export function pythonHookFor({ workTree, root }: Revision): string {
  const folder = `${root}.python`;
  mkdirSync(folder);
  writeFileSync(join(folder, "sitecustomize.py"), `WORK_TREE, COPY = ${JSON.stringify([workTree, root])}\n${HOOK}`);
  return folder;
}
