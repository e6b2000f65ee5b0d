"""Runs the Python file in the first argument, and prints its steps as recorder.h describes."""
import os
import sys

# The student's folder is first on PYTHONPATH, and may hold a json.py.
STUDENTS_PATH = sys.path[:]
del sys.path[:2]
AT_START = set(sys.modules)

import atexit  # noqa: E402
import codecs  # noqa: E402
import contextlib  # noqa: E402
import io  # noqa: E402
import json  # noqa: E402
import marshal  # noqa: E402
import threading  # noqa: E402
import types  # noqa: E402
from collections import deque  # noqa: E402
from typing import Any, Callable, Optional  # noqa: E402

FILES = {os.path.normpath(path): index
         for index, path in enumerate(os.environ["CHALKGRID_FILES"].split("\n"))}
BINARY = getattr(os, "O_BINARY", 0)
MOST_STEPS = int(os.environ["CHALKGRID_STEPS"])
MOST_ITEMS = 1100
MOST_DEPTH = 5
NOT_DATA = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, type)
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
BRACKETS: dict[Any, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "deque[]",
                            bytearray: "bytearray[]"}
IS_FUNCTION = 1  # CO_OPTIMIZED
IS_GENERATOR = 0x20

Tracer = Callable[[types.FrameType, str, Any], Any]


class Encoder:
    """Never calls the student's code, so no __repr__ of theirs."""

    def __init__(self) -> None:
        self.room = MOST_ITEMS

    def items(self, values: Any, depth: int) -> list[Any]:
        encoded = []
        for value in values:
            if self.room <= 0 or depth >= MOST_DEPTH:
                break
            self.room -= 1
            encoded.append(self.encode(value, depth + 1))
        return encoded

    def encode(self, value: Any, depth: int = 0) -> Any:
        kind = type(value)
        if kind is int:
            return value if abs(value) < 1 << 53 else {"o": f"a number of {value.bit_length()} bits"}
        if kind is str:
            return value if len(value) <= MOST_ITEMS else {"s": value[:MOST_ITEMS], "cut": True}
        if kind is bool:
            return {"o": repr(value), "n": int(value)}
        if value is None or kind in (float, complex, range, bytes):
            return {"o": repr(value)[:80]}
        if isinstance(value, dict):
            values = self.items(dict.values(value), depth)
            keys = self.items(dict.keys(value), depth)
            return {"k": keys, "v": values[:len(keys)], "t": "{}", "cut": len(keys) < dict.__len__(value)}
        for base, brackets in BRACKETS.items():
            if issubclass(kind, base):
                values = self.items(base.__iter__(value), depth)
                if hasattr(kind, "_fields"):
                    return {"m": kind._fields[:len(values)], "v": values, "t": kind.__name__ + "()"}
                length = base.__len__(value)
                return {"v": values, "t": brackets, "cut": len(values) < length, "n": length,
                        "i": id(value) if base is list else 0}
        members = members_of(value)
        if "_name_" in members:
            return {"o": f"{kind.__name__}.{members['_name_']}"}
        if not members or kind.__module__ in sys.builtin_module_names or kind.__module__ == "_io":
            return {"o": f"<{kind.__name__}>"}
        values = self.items(members.values(), depth)
        return {"m": list(members)[:len(values)], "v": values, "t": kind.__name__ + "()"}


def members_of(value: Any) -> dict[str, Any]:
    try:
        return dict(object.__getattribute__(value, "__dict__"))
    except (AttributeError, TypeError, ValueError):
        slots = [name for name in getattr(type(value), "__slots__", ()) if hasattr(value, name)]
        return {name: getattr(value, name) for name in slots}


def is_students(frame: Optional[types.FrameType]) -> bool:
    return frame is not None and frame.f_code.co_filename in FILES


def flush(*streams: Any) -> None:
    for stream in streams:
        with contextlib.suppress(ValueError, OSError):  # It may be closed or detached.
            if isinstance(stream, io.IOBase):
                stream.flush()


class Calls(threading.local):
    depth = -1


class Recorder:
    def __init__(self) -> None:
        self.stream = os.dup(1)
        os.dup2(os.open(".output", os.O_WRONLY | os.O_CREAT | os.O_APPEND | BINARY, 0o600), 1)
        self.output = os.open(".output", os.O_RDONLY | BINARY)
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.stdout = sys.stdout
        self.steps = 0
        self.calls = Calls()
        self.names: list[str] = []
        self.seen: dict[str, Any] = {}
        self.raised: object = None
        self.loading = False
        self.unwinding: Optional[types.FrameType] = None
        self.turn = threading.Lock()

    def send(self, record: dict[str, Any]) -> None:
        flush(self.stdout, sys.stdout if type(sys.stdout) is io.TextIOWrapper else None)
        os.lseek(self.output, 0, os.SEEK_CUR)  # Wine's C library would stay at the end that it has once met.
        while printed := os.read(self.output, 1 << 16):
            record["o"] = record.get("o", "") + self.decoder.decode(printed)
        os.write(self.stream, json.dumps(record).encode() + b"\n")

    def variables_of(self, frame: types.FrameType) -> dict[str, Any]:
        found = dict(frame.f_locals)
        while frame.f_code.co_name in COMPREHENSIONS and frame.f_back and is_students(frame.f_back):
            frame = frame.f_back
            found = {**frame.f_locals, **found}
        if "self" in found:
            own = found.pop("self")
            for name, value in (*vars(type(own)).items(), *members_of(own).items()):
                if name[:2] != "__" and not hasattr(type(value), "__get__"):
                    found["self." + name] = value
        for name, value in frame.f_globals.items():
            if name[:2] != "__" and name not in found:
                found[name] = value
        return found

    def record(self, frame: types.FrameType) -> dict[str, Any]:
        names = []
        changed = {}
        for name, value in self.variables_of(frame).items():
            if isinstance(value, NOT_DATA) or name[0] == "." or name[:2] == "__":
                continue
            try:
                # Far quicker than encoding, and enough to tell that nothing has changed.
                mark: Any = marshal.dumps(value, 2)
                if type(value) is list:
                    mark = (mark, id(value), [*map(id, value)] if value and type(value[0]) is list else None)
                encoded = None
            except ValueError:
                if type(value).__module__ in ("typing", "__future__"):
                    continue
                mark = encoded = Encoder().encode(value)
            names.append(name)
            if self.seen.get(name) != mark:
                self.seen[name] = mark
                changed[name] = encoded or Encoder().encode(value)
        named = frame
        while named.f_code.co_name in COMPREHENSIONS and named.f_back and is_students(named.f_back):
            named = named.f_back
        record = {"f": FILES[frame.f_code.co_filename], "l": frame.f_lineno, "n": named.f_code.co_name,
                  "d": max(self.calls.depth, 0), "v": changed}
        if names != self.names:
            record["u"] = self.names = names
        return record

    def on_call(self, frame: types.FrameType, _event: str, _argument: Any) -> Optional[Tracer]:
        code = frame.f_code
        if self.loading:
            return None
        if code.co_filename not in FILES:
            # What a file does as the driver loads it, such as its own tests, is not about this board.
            self.loading = code.co_name == "load" and code.co_filename.endswith("_driver.py")
            return self.on_loading if self.loading else None
        if not code.co_flags & IS_FUNCTION and code.co_name != "<module>":
            return None
        self.calls.depth += code.co_name not in COMPREHENSIONS
        return self.on_event

    def on_loading(self, _frame: types.FrameType, event: str, _argument: Any) -> Tracer:
        self.loading = event != "return"
        return self.on_loading

    def on_event(self, frame: types.FrameType, event: str, argument: Any) -> Tracer:
        with self.turn:
            self.follow(frame, event, argument)
        return self.on_event

    def follow(self, frame: types.FrameType, event: str, argument: Any) -> None:
        code = frame.f_code
        is_unwound = self.unwinding is frame
        self.unwinding = frame if event == "exception" else None
        if event == "line":
            if self.steps == MOST_STEPS:
                self.send({"end": "limit"})
                os._exit(0)
            self.steps += 1
            self.send(self.record(frame))
        elif event == "return":
            if code.co_name not in COMPREHENSIONS:
                has_value = not is_unwound and code.co_flags & (IS_FUNCTION | IS_GENERATOR) == IS_FUNCTION
                result = {"r": Encoder().encode(argument)} if has_value else {}
                # The top level may end while a thread that it has started goes on.
                if code.co_name != "<module>" or threading.active_count() == 1:
                    self.send({"returns": self.calls.depth, **result})
                self.calls.depth -= 1
        elif argument[1] is not self.raised and not issubclass(argument[0], (StopIteration, GeneratorExit)):
            self.raised = argument[1]
            self.send({**self.record(frame), "raised": True})

    def end(self) -> None:
        sys.settrace(None)
        flush(sys.stdout, *vars(sys.modules["__main__"]).values())
        self.send({})


def main() -> None:
    del sys.argv[0]
    sys.argv[:2] = [os.path.normpath(path) for path in sys.argv[:2]]
    sys.path[:] = [os.path.dirname(sys.argv[0]), *STUDENTS_PATH[1:]]
    for name in set(sys.modules) - AT_START:
        if os.path.join(os.path.dirname(sys.argv[-1]), name + ".py") in FILES:
            del sys.modules[name]
    recorder = Recorder()
    atexit.register(recorder.end)  # It runs after the program's threads, and after its own such functions.
    recorder_module = sys.modules["__main__"]
    program = sys.modules["__main__"] = types.ModuleType("__main__")
    program.__file__ = sys.argv[0]
    sys.modules["chalkgrid_recorder"] = recorder_module
    try:
        with open(sys.argv[0], "rb") as file:
            code = compile(file.read(), sys.argv[0], "exec")
        threading.settrace(recorder.on_call)
        sys.settrace(recorder.on_call)
        exec(code, vars(program))
    except Exception as error:
        sys.settrace(None)
        trace = error.__traceback__
        while trace and trace.tb_next and not is_students(trace.tb_frame):
            trace = trace.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        sys.exit(1)


main()
