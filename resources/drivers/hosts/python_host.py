"""Usage: python_host.py SCRIPT [ARGUMENT...]

Runs the script once for each request, in the form that ui/runner/program/host.h describes. A plain run is a
fork of this process. Trials run in it, on a copy of the sources that takes their edits.
"""
from __future__ import annotations

import atexit
import gc
import os
import sys

TYPE_CHECKING = False  # Importing typing would double the time of a start.
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

LINES_A_FILE = 4096
OUT_OF_STEPS = 1000
OWN_FRAMES = 5
BINARY = getattr(os, "O_BINARY", 0)


class OutOfSteps(BaseException):
    """Not an Exception, which a student's loop may catch."""


def flush() -> None:
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def execute(code: CodeType) -> int:
    """As the interpreter runs a script and then ends. Gives the exit status."""
    module = sys.modules["__main__"] = type(sys)("__main__")
    vars(module).update(__file__=code.co_filename, __builtins__=sys.modules["builtins"])
    sys.stdin = open(0, encoding="utf-8", errors="surrogateescape", newline="\n", closefd=False)
    status = 0
    try:
        exec(code, vars(module))
    except SystemExit as leaving:
        status = leaving.code & 255 if isinstance(leaving.code, int) else int(leaving.code is not None)
        if not isinstance(leaving.code, int) and status != 0:
            print(leaving.code, file=sys.stderr)
    except OutOfSteps:
        status = OUT_OF_STEPS
    except BaseException as error:
        trace = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        status = 1
    threading = sys.modules.get("threading")
    while threading and (busy := [one for one in threading.enumerate()[1:] if not one.daemon]):
        busy[0].join()
    atexit._run_exitfuncs()
    flush()
    vars(module).clear()  # Files that it has left open are written now.
    flush()
    return status


def compiled(path: str) -> CodeType:
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


class Forker:
    def __init__(self, requests: int) -> None:
        self.requests = requests
        self.code = compiled(sys.argv[0])
        # Not from the program's own folder, where a file may have a module's name.
        own, sys.path = sys.path[1], sys.path[2:]
        for name in os.environ.pop("CHALKGRID_MODULES").split():
            __import__(name)
        sys.path[:0] = [os.path.dirname(sys.argv[0]), own]
        sys.setrecursionlimit(sys.getrecursionlimit() + OWN_FRAMES)
        gc.freeze()

    def run(self, given: bytes) -> bytes:
        file = os.memfd_create("input")
        os.pwrite(file, given, 0)
        os.dup2(file, 0)
        os.close(file)
        if os.fork() == 0:
            try:
                os.close(self.requests)
                status = execute(self.code)
                gc.collect()
                os._exit(status)
            finally:
                os._exit(1)
        return b"%d 0 0" % os.waitstatus_to_exitcode(os.wait()[1])


class Trier:
    def __init__(self) -> None:
        import shutil
        import threading
        sources, self.copy = os.environ["CHALKGRID_SOURCES"], os.path.abspath("sources")
        shutil.copytree(sources, self.copy, copy_function=shutil.copyfile)
        self.arguments = [os.path.normpath(word.replace(sources, self.copy)) for word in sys.argv]
        self.files = [os.path.normpath(path.replace(sources, self.copy))
                      for path in os.environ["CHALKGRID_FILES"].split("\n")]
        self.bases = {path: LINES_A_FILE * number for number, path in enumerate(self.files)}
        self.texts = {}
        for path in self.files:
            with open(path, "rb") as file:
                self.texts[path] = file.read()
        self.written = dict(self.texts)
        self.code: CodeType | None = None
        sys.path[:1] = [os.path.dirname(self.arguments[0]), self.copy]
        self.input = os.open("chalkgrid-input", os.O_RDWR | os.O_CREAT | BINARY)
        self.output = os.dup(1)
        self.known = set(sys.modules)
        self.trace_threads = threading.settrace
        sys.excepthook = lambda *_: None

    def edit(self, edited: str, text: bytes) -> None:
        for path, own in self.texts.items():
            wanted = text if path == edited and text else own
            if self.written[path] != wanted:
                self.written[path] = wanted
                self.code = None if path == self.arguments[0] else self.code
                with open(path, "r+b") as file:
                    file.write(wanted)
                    file.truncate()

    def run(self, given: bytes, most_steps: int, is_counted: bool) -> bytes:
        steps = last = 0
        counts: dict[int, int] = {}
        bases = self.bases

        def on_line(frame: FrameType, event: str, _: Any) -> Any:
            nonlocal steps, last
            steps += 1
            if steps > most_steps:
                raise OutOfSteps
            if is_counted and event == "line":
                last = bases[frame.f_code.co_filename] + frame.f_lineno
                counts[last] = counts.get(last, 0) + 1
            return on_line

        def on_call(frame: FrameType, _event: str, _: Any) -> Any:
            return on_line if frame.f_code.co_filename in bases else None

        try:
            self.code = self.code or compiled(self.arguments[0])
        except (SyntaxError, ValueError):
            return b"1 0 0"
        os.lseek(self.input, 0, os.SEEK_SET)
        os.ftruncate(self.input, os.write(self.input, given))
        os.lseek(self.input, 0, os.SEEK_SET)
        os.dup2(self.input, 0)
        sys.argv = list(self.arguments)
        sys.stdout = open(1, "w", encoding="utf-8", closefd=False)
        sys.stderr = open(os.devnull, "w", encoding="utf-8")
        sys.setrecursionlimit(1000 + OWN_FRAMES)
        self.trace_threads(on_call)
        sys.settrace(on_call)
        status = execute(self.code)
        sys.settrace(None)
        for name in set(sys.modules) - self.known:
            if str(getattr(sys.modules[name], "__file__", "")).startswith(self.copy):
                del sys.modules[name]
        self.known = set(sys.modules)
        os.dup2(self.output, 1)
        return b"%d %d %d" % (OUT_OF_STEPS if steps > most_steps else status, steps, last) + b"".join(
            b" %d %d" % count for count in counts.items())


def main() -> None:
    del sys.argv[0]
    requests = open(os.dup(0), "rb")
    host: Trier | Forker = Trier() if "CHALKGRID_FILES" in os.environ else Forker(requests.fileno())
    while heading := requests.readline():
        edit, most_steps, file, text_size, input_size = map(int, heading.split())
        text, given = requests.read(text_size), requests.read(input_size)
        if isinstance(host, Trier):
            host.edit(host.files[file], text)
            ending = host.run(given, most_steps, edit == 0)
        else:
            ending = host.run(given)
        os.write(1, b"\0chalkgrid " + ending + b"\n")


main()
