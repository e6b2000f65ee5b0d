"""Calls a function on the cases of standard input. Its file is the argument, or else solution.py."""
from __future__ import annotations

import _ast
import io
import os
import sys

TYPE_CHECKING = False  # Importing typing would double the time of a run.
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

FORM: list[str] = []
LAYOUT, SEPARATOR, CELL, RESULT, FLAGS, OWNER, NAME, *PIECES = FORM
GIVES_BOARD = RESULT in ("board", "in place")
# What a function may use without importing it, as on LeetCode.
USUAL = {
    "bisect": "bisect_left bisect_right insort",
    "collections": "Counter OrderedDict defaultdict deque namedtuple",
    "copy": "deepcopy",
    "functools": "cache cmp_to_key lru_cache partial reduce",
    "heapq": "heapify heappop heappush heappushpop heapreplace nlargest nsmallest",
    "itertools": "accumulate chain combinations cycle groupby islice pairwise permutations product repeat "
                 "starmap zip_longest",
    "math": "ceil comb floor gcd inf isqrt lcm log log2 prod sqrt",
    "operator": "add and_ itemgetter mul or_ sub xor",
    "queue": "PriorityQueue Queue",
    "random": "",
    "re": "",
    "string": "ascii_letters ascii_lowercase ascii_uppercase",
    "sys": "maxsize",
    "typing": "Any Callable Deque Dict Iterable Iterator List NamedTuple Optional Sequence Set Tuple Union",
}


class NoInput(BaseException):
    """Not an Exception, so that a student's loop that tries again does not catch it."""


def refuse_input(_prompt: object = "") -> str:
    raise NoInput


def names_in(code: CodeType) -> set[str]:
    return set(code.co_names).union(*(names_in(part) for part in code.co_consts if hasattr(part, "co_names")))


def called_in(node: Any) -> set[str]:
    """The functions that running it may call, without those that it only defines."""
    if isinstance(node, list):
        return set().union(*map(called_in, node))
    if not isinstance(node, _ast.AST) or isinstance(node, (_ast.FunctionDef, _ast.Lambda)):
        return set()
    callee = node.func if isinstance(node, _ast.Call) else None
    name = getattr(callee, "id", getattr(callee, "attr", "") if OWNER else "")
    return {name} | called_in([getattr(node, field, None) for field in node._fields])


def usual_names(used: set[str]) -> dict[str, Any]:
    names: dict[str, Any] = {module: __import__(module) for module in used.intersection(USUAL)}
    for module, offered in USUAL.items():
        for name in used.intersection(offered.split()):
            names[name] = getattr(__import__(module), name, None)
    return names


def load(path: str) -> dict[str, Any]:
    """Whatever the file does beyond defining things, such as reading or testing, is left out or may fail."""
    module = sys.modules["student"] = type(sys)("student")
    names = vars(module)
    names.update(__file__=path, input=refuse_input)
    sys.path.insert(0, os.path.dirname(path))
    with open(path, "rb") as file:
        statements = compile(file.read(), path, "exec", _ast.PyCF_ONLY_AST).body
    parts = [(statement, compile(_ast.Module([statement], []), path, "exec")) for statement in statements]
    names.update(usual_names(set().union(*(names_in(code) for _, code in parts))))
    callers = {NAME, "main"}
    for statement, code in parts:
        is_definition = isinstance(statement, (_ast.Import, _ast.ImportFrom, _ast.ClassDef, _ast.FunctionDef))
        if isinstance(statement, _ast.FunctionDef) and called_in(statement.body) & callers:
            callers.add(statement.name)
        if not is_definition and (called_in(statement) & callers or isinstance(statement, _ast.While)
                                  and names_in(code) & {"input", "stdin"}):
            continue
        try:
            exec(code, names)
        except (Exception, SystemExit, NoInput):
            if is_definition and (OWNER.split(".")[0] or NAME) not in names:
                raise
    return names


def cells_of(row: str) -> list[str]:
    if not PIECES or CELL == "rows":
        return row.split(SEPARATOR) if SEPARATOR else list(row)
    cells = []
    row += SEPARATOR
    while row:
        cells.append(next(piece for piece in PIECES if row.startswith(piece + SEPARATOR)))
        row = row[len(cells[-1] + SEPARATOR):]
    return cells


def board_of(text: str) -> list[Any]:
    rows = [cells_of(row) for row in text.split("\n")]
    if CELL in ("char", "rows"):
        return ["".join(row) for row in rows] if "strings" in FLAGS else rows
    numbers = [[PIECES.index(cell) if "indexed" in FLAGS else int(cell) for cell in row] for row in rows]
    return [list(map(bool, row)) for row in numbers] if CELL == "bool" else numbers


def arguments_of(text: str) -> tuple[list[Any], list[Any]]:
    """And the board among them. Fields before it are found from the start, and the rest from the end."""
    head, *fields = LAYOUT.split("\1")
    middle = [field[1] for field in fields].index("#")
    found = {}
    text = text[len(head):len(text) - len(fields[-1][2:]) if text.endswith(fields[-1][2:]) else None]
    for field in fields[:middle]:
        found[field[:2]], _, text = text.partition(field[2:])
    for last in range(len(fields) - 1, middle, -1):
        text, _, found[fields[last][:2]] = text.rpartition(fields[last - 1][2:])
    board = board_of(text)
    found[fields[middle][:2]] = ""
    return [board if kind == "#" else value if kind == "t" else value == "true" if kind == "b"
            else int(value) - (kind == "p")
            for (place, kind), value in sorted((tuple(key), value) for key, value in found.items())
            if place != "-"], board


def items_of(value: Any) -> list[Any] | None:
    if isinstance(value, (str, dict)) or not hasattr(value, "__iter__"):
        return None
    return sorted(value) if isinstance(value, (set, frozenset)) else list(value)


def flattened(value: Any) -> list[str]:
    items = items_of(value)
    return [repr(value)] if items is None else [word for item in items for word in flattened(item)]


def cell_as_text(cell: Any) -> str:
    is_piece = isinstance(cell, bool) or isinstance(cell, int) and (CELL == "int" or RESULT == "in place")
    if is_piece and "indexed" in FLAGS and 0 <= cell < len(PIECES):
        return PIECES[cell]
    return str(int(cell) if isinstance(cell, bool) else cell)


def row_as_text(row: Any) -> str:
    cells = list(row) if isinstance(row, str) and CELL == "char" else items_of(row)
    return str(row) if cells is None else SEPARATOR.join(map(cell_as_text, cells))


def as_text(result: Any) -> str:
    result = result.tolist() if hasattr(result, "tolist") else result
    items = items_of(result)
    if items is not None and GIVES_BOARD:
        return "".join(row_as_text(row) + "\n" for row in items)
    if items is not None and RESULT in ("ints", "cells"):
        words = flattened(items)
        width = 2 if RESULT == "cells" else len(words) + 1
        return "".join(" ".join(words[i:i + width]) + "\n" for i in range(0, len(words), width))
    if isinstance(result, bool) or RESULT == "bool" and result in (0, 1):
        return "true\n" if result else "false\n"
    if result is None and RESULT == "text":
        return "(None)\n"  # The word itself may be an answer.
    return (result if RESULT == "text" and isinstance(result, str) else repr(result)) + "\n"


def answer(names: dict[str, Any], case: str) -> str:
    arguments, board = arguments_of(case)
    # Enough for a search that goes through every cell.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000 + 4 * len(board) * len(board[0])))
    outer, *inner = OWNER.split(".")
    owner = names.get(outer)
    for name in inner:
        owner = getattr(owner, name)
    function = names[NAME] if owner is None else getattr(owner if "static" in FLAGS else owner(), NAME)
    result = function(*arguments)
    if RESULT == "in place" and result is not None and result is not board:
        print(f"{NAME} must change the board that it is given. What it returns is not used.")
    return as_text(board if RESULT == "in place" else result)


def main() -> int:
    text = sys.stdin.read()
    answers, sys.stdout = sys.stdout, io.StringIO()
    names = load(sys.argv[1] if sys.argv[1:] else os.path.join(os.path.dirname(__file__), "solution.py"))
    sys.stdout = sys.stderr
    status = 0
    for case in filter(str.strip, text.split("\n\n")) if "many" in FLAGS else [text]:
        try:
            answers.write(answer(names, case))
        except (Exception, NoInput) as error:
            trace = error.__traceback__
            while trace and trace.tb_next and trace.tb_frame.f_globals is globals():
                trace = trace.tb_next
            if status == 0:
                sys.excepthook(type(error), error.with_traceback(trace), trace)
            status = 1
            answers.write("(crashed)\n")
        answers.write("\n" if "many" in FLAGS else "")
        answers.flush()
    return status


if __name__ == "__main__":
    sys.exit(main())
