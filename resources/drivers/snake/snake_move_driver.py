"""Runs the SnakeMove class of the file named by the argument on the boards of standard input."""
import contextlib
import io
import os
import sys
import types


def load(path: str) -> type:
    """Whatever the file does beyond defining the class, such as reading or testing, is ignored."""
    module = sys.modules["student"] = types.ModuleType("student")
    module.__file__ = path
    sys.path.insert(0, os.path.dirname(path))
    with open(path, "rb") as file, contextlib.redirect_stdout(io.StringIO()):
        try:
            exec(compile(file.read(), path, "exec"), vars(module))
        except (Exception, SystemExit):
            if not hasattr(module, "SnakeMove"):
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
        except Exception as error:
            if all_well and error.__traceback__:
                error.with_traceback(error.__traceback__.tb_next)
                sys.excepthook(type(error), error, error.__traceback__)
            all_well = False
            text = "(crashed)"
        print(text + "\n", flush=True)
    return 0 if all_well else 1


if __name__ == "__main__":
    sys.exit(main())
