"""Runs the Python file in the first argument, and prints its steps as ui/runner/recorder.h describes."""
import codecs
import json
import marshal
import os
import runpy
import sys
import types
from collections import deque
from typing import Any, Callable, Optional

FILES = {os.path.normpath(path): index
         for index, path in enumerate(os.environ["CHALKGRID_FILES"].split("\n"))}
BINARY = getattr(os, "O_BINARY", 0)
MOST_STEPS = int(os.environ["CHALKGRID_STEPS"])
MOST_ITEMS = 1100
MOST_DEPTH = 5
NOT_DATA = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, type)
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
BRACKETS: dict[Any, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "deque[]"}
IS_FUNCTION = 1  # CO_OPTIMIZED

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
                return {"v": values, "t": brackets, "cut": len(values) < base.__len__(value)}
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


class Recorder:
    def __init__(self) -> None:
        self.stream = os.dup(1)
        os.dup2(os.open(".output", os.O_WRONLY | os.O_CREAT | os.O_APPEND | BINARY, 0o600), 1)
        self.output = os.open(".output", os.O_RDONLY | BINARY)
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.stdout = sys.stdout
        self.steps = 0
        self.depth = -1
        self.names: list[str] = []
        self.seen: dict[str, Any] = {}
        self.raised: object = None
        self.loading = False

    def send(self, record: dict[str, Any]) -> None:
        if not self.stdout.closed:
            self.stdout.flush()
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
                  "d": max(self.depth, 0), "v": changed}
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
        self.depth += code.co_name not in COMPREHENSIONS
        return self.on_event

    def on_loading(self, _frame: types.FrameType, event: str, _argument: Any) -> Tracer:
        self.loading = event != "return"
        return self.on_loading

    def on_event(self, frame: types.FrameType, event: str, argument: Any) -> Tracer:
        if event == "line":
            if self.steps == MOST_STEPS:
                self.send({"end": "limit"})
                os._exit(0)
            self.steps += 1
            self.send(self.record(frame))
        elif event == "return":
            self.depth -= frame.f_code.co_name not in COMPREHENSIONS
        elif argument[1] is not self.raised and not issubclass(argument[0], (StopIteration, GeneratorExit)):
            self.raised = argument[1]
            self.send({**self.record(frame), "raised": True})
        return self.on_event


def main() -> None:
    del sys.argv[0]
    sys.argv[:2] = [os.path.normpath(path) for path in sys.argv[:2]]
    sys.path[0] = os.path.dirname(sys.argv[0])
    recorder = Recorder()
    sys.settrace(recorder.on_call)
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except Exception as error:
        sys.settrace(None)
        trace = error.__traceback__
        while trace and trace.tb_next and not is_students(trace.tb_frame):
            trace = trace.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        sys.exit(1)
    finally:
        sys.settrace(None)
        recorder.send({})


main()
