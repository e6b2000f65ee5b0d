"""Runs the SnakeMove class of the file named by the argument on the boards of standard input."""
import ast
import contextlib
import io
import os
import re
import sys
import types


class NoInput(BaseException):
    """Not an Exception, so that a student's loop that tries again does not catch it."""


def refuse_input(_prompt: object = "") -> str:
    raise NoInput


def load(path: str) -> type:
    """Whatever the file does beyond defining things, such as reading or testing, may fail and is ignored."""
    module = sys.modules["student"] = types.ModuleType("student")
    vars(module).update(__file__=path, input=refuse_input)
    sys.path.insert(0, os.path.dirname(path))
    with open(path, "rb") as file:
        statements = ast.parse(file.read(), path).body
    futures: list[ast.stmt] = [
        each for each in statements if isinstance(each, ast.ImportFrom) and each.module == "__future__"
    ]
    for statement in statements:
        if isinstance(statement, ast.While) and re.search("'(input|stdin)'", ast.dump(statement)):
            continue
        try:
            with contextlib.redirect_stdout(io.StringIO()):
                exec(compile(ast.Module([*futures, statement], []), path, "exec"), vars(module))
        except (Exception, SystemExit, NoInput):
            defines = isinstance(statement, (ast.Import, ast.ImportFrom, ast.ClassDef, ast.FunctionDef))
            if defines and not hasattr(module, "SnakeMove"):
                raise
    return module.SnakeMove


def main() -> int:
    boards = [block.split() for block in sys.stdin.read().split("\n\n") if block.strip()]
    solution = load(sys.argv[1])
    all_well = True
    for rows in boards:
        try:
            answer = solution().move(rows)
            text = "\n".join(map(str, answer)) if isinstance(answer, (list, tuple)) else repr(answer)
        except (Exception, NoInput) as error:
            if all_well and error.__traceback__:
                error.with_traceback(error.__traceback__.tb_next)
                sys.excepthook(type(error), error, error.__traceback__)
            all_well = False
            text = "(crashed)"
        print(text + "\n", flush=True)
    return 0 if all_well else 1


if __name__ == "__main__":
    sys.exit(main())
