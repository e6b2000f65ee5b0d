"""Usage: examine_python.py MARK START [OTHER...]

Fails if START does not compile. Makes the file MARK if all the files are sure to run alike under -S, that is,
without the module site. With that module's add-ons, starting Python can take five times as long.
"""
from __future__ import annotations

import ast
import sys
from pathlib import Path

FROM_SITE = {"exit", "quit", "help", "copyright", "credits", "license"}
# With these, a program can import what its text does not show.
ROUNDABOUT = {"__import__", "__builtins__", "eval", "exec", "builtins", "importlib", "runpy", "site"}


def needs_site(file: Path, modules: set[str]) -> bool:
    try:
        nodes = list(ast.walk(ast.parse(file.read_bytes())))
    except (SyntaxError, ValueError):
        return True
    imported = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    imported |= {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom) and node.level == 0}
    roots = {name.split(".")[0] for name in imported}
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    return bool(roots - modules or (roots | names) & ROUNDABOUT or names & FROM_SITE)


def main() -> None:
    mark, *files = map(Path, sys.argv[1:])
    sys.tracebacklimit = 0
    compile(files[0].read_bytes(), sys.argv[2], "exec")
    modules = set(getattr(sys, "stdlib_module_names", ()))
    modules |= {file.stem for file in files if file.parent == files[0].parent}
    if not any(needs_site(file, modules) for file in files):
        mark.write_bytes(b"")


main()
