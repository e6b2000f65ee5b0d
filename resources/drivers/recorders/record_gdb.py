"""Inside gdb, runs a C or C++ program and prints its steps as ui/runner/program/recorder.h describes.

Each of the student's lines has a breakpoint that records and goes on. Values are read from memory, by a
reader made once for each type, since asking gdb for each would take most of the time.
"""
import codecs
import itertools
import json
import os
import re
import signal
import struct
from typing import Any, Callable, Iterator, NoReturn, Optional

import gdb  # type: ignore

FILES = {os.path.normpath(path): index
         for index, path in enumerate(os.environ["CHALKGRID_FILES"].split("\n"))}
ON_WINDOWS = os.name == "nt"
# The codes with which Windows would have ended the program.
WINDOWS_CODES = {"SIGSEGV": 0xC0000005, "SIGFPE": 0xC0000094, "SIGILL": 0xC000001D}
MOST_STEPS = int(os.environ["CHALKGRID_STEPS"])
WIDTH, HEIGHT = int(os.environ["CHALKGRID_WIDTH"]), int(os.environ["CHALKGRID_HEIGHT"])
MOST_ITEMS = min(max(64, WIDTH * HEIGHT), 1024)
MOST_ROWS = min(max(16, WIDTH + 2, HEIGHT + 2), 34)
ROOMY = 20  # An array with more rows and columns than this is read only as far as the board and its border.
MOST_DEPTH = 4
REGISTERS = 1 << 62
INTEGER_FORMATS = {1: "b", 2: "h", 4: "i", 8: "q"}
REFERENCES = (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
POINTERS = (gdb.TYPE_CODE_PTR, *REFERENCES)
STRING = r"std::(__cxx11::)?basic_string<char,"
LETTERS = bytes(range(32, 127)) + b"\0\n\t"

Reader = Callable[[int], Any]


class Memory:
    def __init__(self) -> None:
        self.file = -1
        self.frame: Any = None  # Whose variables are being read. At a crash it need not be the newest.
        self.registers = b""  # A function's result, which is read as if it lay at REGISTERS.

    def read(self, address: int, size: int) -> bytes:
        """Raises OSError for what is not there."""
        if REGISTERS <= address < REGISTERS + len(self.registers):
            return self.registers[address - REGISTERS:][:size]
        if ON_WINDOWS:
            return bytes(gdb.selected_inferior().read_memory(address, size))
        if self.file < 0:
            self.file = os.open(f"/proc/{gdb.selected_inferior().pid}/mem", os.O_RDONLY)
        data = os.pread(self.file, size, address) if 0 <= address < 1 << 62 else b""
        if len(data) < size:
            raise OSError
        return data

    def word(self, address: int) -> int:
        return struct.unpack("P", self.read(address, struct.calcsize("P")))[0]

    def block_size(self, address: int) -> int:
        """The room in the block that glibc gave out at this address; 0 if it looks like no such block."""
        try:
            size = self.word(address - 8) & ~7
            is_block = address % 16 == 0 and address < 1 << 40 and size % 16 == 0 and 32 <= size < 1 << 24
            return size - 8 if is_block and self.word(address - 8 + size) & 1 else 0
        except (OSError, gdb.error):
            return 0


memory = Memory()


def plain(kind: Any) -> Any:
    return kind.strip_typedefs().unqualified()


def is_letter(kind: Any) -> bool:
    return kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR) and kind.name == "char"


def integer_format(kind: Any) -> Optional[str]:
    if kind.code != gdb.TYPE_CODE_INT or is_letter(kind) or kind.sizeof not in INTEGER_FORMATS:
        return None
    letter = INTEGER_FORMATS[kind.sizeof]
    return letter.upper() if "unsigned" in (kind.name or "") else letter


def short_name(name: str) -> str:
    while (shorter := re.sub(r"<[^<>]*>|\([^()]*\)|\[[^][]*\]", "", name)) != name:
        name = shorter
    return name.split("::")[-1].replace(" const", "").strip()


def fields_of(kind: Any, offset: int = 0) -> Iterator[tuple[str, int, Any]]:
    for field in kind.fields():
        if getattr(field, "bitpos", None) is None or field.artificial or field.bitsize:
            continue
        if field.is_base_class:
            yield from fields_of(plain(field.type), offset + field.bitpos // 8)
        elif field.name:
            yield field.name, offset + field.bitpos // 8, field.type


def guarded(reader: Reader) -> Reader:
    def read(address: int) -> Any:
        try:
            return reader(address)
        except (OSError, gdb.error, OverflowError, ValueError):
            return {"o": "?"}
    return read


def run_reader(item: Any, depth: int, most: int = 0) -> Callable[[int, int], Any]:
    """Reads so many items that lie side by side."""
    item = plain(item)
    size, letter, read_item = item.sizeof, integer_format(item), reader_for(item, depth + 1)
    has_rows = item.code == gdb.TYPE_CODE_ARRAY  # Such an array begins where its first row does.
    is_small = item.code != gdb.TYPE_CODE_PTR and size <= 12
    most = most or (MOST_ITEMS if is_small and depth <= 1 else MOST_ROWS)

    def read(address: int, count: int) -> Any:
        if not 0 <= count < 1 << 28:
            raise ValueError
        shown = min(count, most)
        if letter and size < 8:
            items = list(struct.unpack(f"{shown}{letter}", memory.read(address, shown * size)))
        else:
            items = [read_item(address + i * size) for i in range(shown)]
        return {"v": items, "cut": shown < count, "n": count, "i": address + has_rows if count else 0}
    return read


def text_at(address: int, size: int) -> Any:
    if not 0 <= size < 1 << 28:
        raise ValueError
    text = memory.read(address, min(size, 1024)).decode(errors="replace")
    return text if size <= 1024 else {"s": text, "cut": True}


def is_flat(kind: Any) -> bool:
    """Whether all of its value lies in its own bytes."""
    kind = plain(kind)
    if kind.code == gdb.TYPE_CODE_STRUCT:
        return all(is_flat(part) for _, _, part in fields_of(kind))
    return is_flat(kind.target()) if kind.code == gdb.TYPE_CODE_ARRAY else kind.code not in POINTERS


def remembering(read: Reader, size: int) -> Reader:
    """Most arrays are at most steps as they were, which their bytes show at once."""
    last: dict[int, tuple[bytes, Any]] = {}

    def read_if_new(address: int) -> Any:
        data = memory.read(address, size)
        if address not in last or last[address][0] != data:
            last[address] = data, read(address)
        return last[address][1]
    return read_if_new


def row_reader(kind: Any, depth: int, most: int = 0) -> Reader:
    item = plain(kind.target())
    count, read_run = kind.sizeof // max(item.sizeof, 1), run_reader(item, depth, most)
    if not is_letter(item):
        return lambda address: read_run(address, count)

    def read(address: int) -> Any:
        data = memory.read(address, min(count, most or 1024))
        start = data.split(b"\0")[0]
        # A row may be counted from 1, or have gaps.
        for text in (data.rstrip(b"\0") if depth > 0 or not start else start, start or data):
            if not text.translate(None, LETTERS):
                return {"s": text.decode(), "n": count, "cut": len(text) == len(data) < count}
        return read_run(address, count)
    return read


def array_reader(kind: Any, depth: int) -> Reader:
    row = plain(kind.target())
    count = kind.sizeof // max(row.sizeof, 1)
    if not is_flat(kind) or not row.sizeof:
        return row_reader(kind, depth)
    cell_size = max(1, plain(row.target()).sizeof) if row.code == gdb.TYPE_CODE_ARRAY else row.sizeof
    if min(count, row.sizeof // cell_size) <= ROOMY:
        return remembering(row_reader(kind, depth), min(count, 1024) * row.sizeof)
    rows, columns = min(count, HEIGHT + 2, 34), min(row.sizeof // cell_size, WIDTH + 2)
    read_rows = [remembering(row_reader(row, depth + 1, columns), columns * cell_size) for _ in range(rows)]

    def read(address: int) -> Any:
        items = [read_row(address + i * row.sizeof) for i, read_row in enumerate(read_rows)]
        return {"v": items, "cut": rows < count, "n": count, "i": address + 1}
    return remembering(read, rows * row.sizeof) if rows * row.sizeof < 1 << 16 else read


def pointer_reader(kind: Any, depth: int) -> Reader:
    """A pointer does not say how much it points at, but the board's size and the heap give a clue."""
    item = plain(kind.target())
    if item.code in (gdb.TYPE_CODE_VOID, gdb.TYPE_CODE_FUNC) or not item.sizeof or depth >= MOST_DEPTH:
        return lambda address: {"o": "pointer" if memory.word(address) else "null"}
    read_run, read_item = run_reader(item, depth), reader_for(item, depth + 1)

    def is_row(address: int) -> bool:
        text = guarded(read_item)(address)
        return isinstance(text, str) and len(text) == WIDTH

    def read(address: int) -> Any:
        target = memory.word(address)
        if target == 0:
            return {"o": "null"}
        if is_letter(item):
            text = memory.read(target, min(200, 4096 - target % 4096))
            text += b"" if b"\0" in text else memory.read(target + len(text), 200)
            return text.split(b"\0")[0].decode(errors="replace")
        room = memory.block_size(target) // item.sizeof
        if item.code == gdb.TYPE_CODE_ARRAY and item.sizeof > (WIDTH + 1) * plain(item.target()).sizeof:
            return {**read_run(target, HEIGHT + 2), "cut": True, "n": max(HEIGHT + 2, ROOMY)}
        if item.code == gdb.TYPE_CODE_ARRAY or (item.code == gdb.TYPE_CODE_PTR and room >= HEIGHT):
            return read_run(target, HEIGHT)
        if item.code == gdb.TYPE_CODE_PTR and room == 0 and plain(item.target()).code == gdb.TYPE_CODE_INT:
            rows = itertools.takewhile(lambda row: memory.word(target + row * item.sizeof), range(HEIGHT))
            return read_run(target, len(list(rows)))
        starts = range(target, target + HEIGHT * item.sizeof, item.sizeof)
        if HEIGHT > 1 and re.match(STRING, item.tag or "") and all(map(is_row, starts)):
            return read_run(target, HEIGHT)
        if item.code == gdb.TYPE_CODE_STRUCT:
            return read_run(target, room) if room > 1 and item.sizeof > 8 else read_item(target)
        if room > 1:
            return read_run(target, next((n for n in (WIDTH * HEIGHT, WIDTH) if 0 <= room - n <= 5), room))
        return {"v": [read_item(target)], "cut": True}
    return read


def printed_reader(kind: Any, depth: int) -> Reader:
    """For the library's other containers, by way of its own printers."""
    def encode(value: Any) -> Any:
        if not isinstance(value, gdb.Value):
            return {"o": str(value)}
        if value.address is None:
            return {"o": str(value)}
        return reader_for(value.type, depth + 1)(int(value.address))

    def read(address: int) -> Any:
        printer = gdb.default_visualizer(gdb.Value(address).cast(kind.pointer()).dereference())
        if not hasattr(printer, "children"):
            return {"o": short_name(kind.tag)}
        items = [encode(value) for _, value in itertools.islice(printer.children(), MOST_ITEMS)]
        if hasattr(printer, "display_hint") and printer.display_hint() == "map":
            return {"k": items[::2], "v": items[1::2], "t": "{}", "cut": len(items) == MOST_ITEMS}
        return {"v": items, "cut": len(items) == MOST_ITEMS}
    return read


def struct_reader(kind: Any, depth: int) -> Reader:
    tag = kind.tag or ""
    if re.match(STRING, tag):
        return lambda address: text_at(memory.word(address), memory.word(address + struct.calcsize("P")))
    if tag.startswith("std::vector<") and not tag.startswith("std::vector<bool"):
        item = kind.template_argument(0)
        read_run = run_reader(item, depth)

        def read_vector(address: int) -> Any:
            start, end = struct.unpack("PP", memory.read(address, struct.calcsize("PP")))
            return read_run(start, (end - start) // item.sizeof)
        return read_vector
    if tag.startswith("std::array<"):
        return reader_for(kind.fields()[0].type, depth)
    if tag.startswith("std::") and not tag.startswith("std::pair<"):
        return printed_reader(kind, depth)
    members = [(name, offset, reader_for(part, depth + 1)) for name, offset, part in fields_of(kind)]
    names = [name for name, _, _ in members]
    return lambda address: {"m": names, "v": [read(address + at) for _, at, read in members], "t": "{}"}


def scalar_reader(kind: Any) -> Reader:
    size = kind.sizeof
    if kind.code == gdb.TYPE_CODE_FLT and size in (4, 8):
        layout = "f" if size == 4 else "d"
        return lambda address: {"o": "%g" % struct.unpack(layout, memory.read(address, size))[0]}
    if size not in INTEGER_FORMATS or kind.code == gdb.TYPE_CODE_UNION:
        return lambda _: {"o": short_name(str(kind))}
    unpack = struct.Struct(integer_format(kind) or INTEGER_FORMATS[size]).unpack
    words = {0: "false", 1: "true"} if kind.code == gdb.TYPE_CODE_BOOL else {}
    if kind.code == gdb.TYPE_CODE_ENUM:
        words = {field.enumval: short_name(field.name) for field in kind.fields()}
    letter = is_letter(kind)

    def read(address: int) -> Any:
        number = unpack(memory.read(address, size))[0]
        if letter or number in words:
            return {"c": number} if letter else {"o": words[number], "n": number}
        return number if abs(number) < 1 << 53 else {"o": str(number)}
    return read


readers: dict[tuple[str, int, int], Reader] = {}


def reader_for(kind: Any, depth: int = 0) -> Reader:
    kind = plain(kind)
    fields = kind.fields() if kind.code == gdb.TYPE_CODE_STRUCT else []
    members = ",".join(field.name or "" for field in fields)
    key = (str(kind) + members, kind.sizeof, depth)
    if key not in readers:
        readers[key] = guarded(new_reader(kind, depth))
    return readers[key]


def new_reader(kind: Any, depth: int) -> Reader:
    if kind.code in REFERENCES:
        read_target = reader_for(kind.target(), depth)
        return lambda address: read_target(memory.word(address))
    if kind.code == gdb.TYPE_CODE_PTR:
        return pointer_reader(kind, depth)
    if kind.code not in (gdb.TYPE_CODE_ARRAY, gdb.TYPE_CODE_STRUCT):
        return scalar_reader(kind)
    if depth > MOST_DEPTH:
        return lambda _: {"o": "…"}
    return array_reader(kind, depth) if kind.code == gdb.TYPE_CODE_ARRAY else struct_reader(kind, depth)


def is_passed_by_address(symbol: Any) -> bool:
    """An object that is passed or returned by value may lie in the caller's frame."""
    return symbol.needs_frame and plain(symbol.type).code == gdb.TYPE_CODE_STRUCT


def file_of(symtab: Any) -> Optional[int]:
    return FILES.get(os.path.normpath(symtab.fullname())) if symtab else None


def function_block(pc: int) -> Any:
    block = gdb.block_for_pc(pc)
    while block and not block.function:
        block = block.superblock
    return block


class Place:
    """A point in the student's code, and how to read the variables that are there."""

    def __init__(self, pc: int, file: int, line: int, first_of_line: bool) -> None:
        self.pc, self.file, self.line, self.first_of_line = pc, file, line, first_of_line
        block = function_block(pc)
        self.start = block.start
        self.function = re.sub(r"^operator$", "lambda", short_name(block.function.name))
        self.plan: Optional[list[tuple[str, Reader]]] = None

    def symbols(self) -> Iterator[Any]:
        """The function's, outermost first, once their declarations have run; then the student's globals."""
        blocks = [gdb.block_for_pc(self.pc)]
        while not blocks[-1].function:
            blocks.append(blocks[-1].superblock)
        seen: set[str] = set()
        own = []
        for symbol in (symbol for block in blocks for symbol in block):
            has_run = symbol.line < self.line or (symbol.line == self.line and not self.first_of_line)
            if (symbol.is_argument or (symbol.is_variable and has_run)) and symbol.name not in seen:
                seen.add(symbol.name)
                own.append(symbol)
        yield from sorted(own, key=lambda symbol: (not symbol.is_argument, symbol.line))
        shared = [*blocks[0].static_block, *blocks[0].global_block]
        for symbol in sorted(shared, key=lambda symbol: symbol.line):
            is_new = symbol.is_variable and short_name(symbol.name) not in seen
            if is_new and file_of(symbol.symtab) is not None:
                yield symbol

    def make_plan(self, frame: Any, base: int) -> list[tuple[str, Reader]]:
        """Each reader takes the frame's base, from which its variable is always as far."""
        def at(read: Reader, address: int, on_stack: bool) -> Reader:
            return (lambda now: read(now + address - base)) if on_stack else lambda _: read(address)

        def member(read: Reader, pointer: int, offset: int) -> Reader:
            return guarded(lambda now: read(memory.word(now + pointer - base) + offset))

        def asked_each_time(symbol: Any) -> Reader:
            """For what may lie elsewhere, or have another size, in each call."""
            def read(_: int) -> Any:
                value = symbol.value(memory.frame)
                value = value.referenced_value() if plain(value.type).code in REFERENCES else value
                return reader_for(value.type)(int(value.address))
            return guarded(read)

        plan: list[tuple[str, Reader]] = []
        members: list[tuple[str, Reader]] = []
        for symbol in self.symbols():
            name = short_name(symbol.name)
            try:
                value = symbol.value(frame)
                if name.startswith("__") or value.is_optimized_out:
                    continue
                if value.address is None:
                    plan.append((name, lambda _, number=int(value): number))  # type: ignore[misc]
                elif name == "this":
                    members = [(field, member(reader_for(kind), int(value.address), offset))
                               for field, offset, kind in fields_of(plain(plain(value.type).target()))]
                elif (symbol.type.dynamic or plain(symbol.type).code in REFERENCES
                      or is_passed_by_address(symbol)):
                    plan.append((name, asked_each_time(symbol)))
                else:
                    plan.append((name, at(reader_for(symbol.type), int(value.address), symbol.needs_frame)))
            except (gdb.error, TypeError):
                continue
        names = {name for name, _ in plan}
        return plan + [("this." + name if name in names else name, read) for name, read in members]


class Recorder:
    def __init__(self) -> None:
        self.stream, self.errors = os.dup(1), os.dup(2)
        for own in (1, 2):
            os.dup2(os.open(".gdb", os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600), own)
        self.output = os.open(".output", os.O_RDONLY | os.O_CREAT, 0o600)
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.steps = 0
        self.calls: list[tuple[int, Place]] = []  # Each one's base, and where it last stopped.
        self.names: list[str] = []
        self.seen: dict[str, Any] = {}
        self.signal = ""

    def send(self, record: dict[str, Any]) -> None:
        while printed := os.read(self.output, 1 << 16):
            record["o"] = record.get("o", "") + self.decoder.decode(printed)
        os.write(self.stream, json.dumps(record).encode() + b"\n")

    def end(self, record: dict[str, Any], status: int = 0, by_signal: int = 0) -> NoReturn:
        """As the program did. Whatever is left of it is ended with us."""
        self.send(record)
        if os.path.exists(".errors"):
            with open(".errors", "rb") as errors:
                os.write(self.errors, errors.read(1 << 16))
        if by_signal:
            if by_signal != signal.SIGKILL:
                signal.signal(by_signal, signal.SIG_DFL)
            os.kill(os.getpid(), by_signal)
        os._exit(status)

    def enter(self, frame: Any, place: Place) -> tuple[int, bool]:
        """The frame's base, and whether it has only gone further along the same line."""
        caller = frame.older()
        base = int((caller or frame).read_register("sp"))
        while self.calls and self.calls[-1][0] < base:
            self.calls.pop()
        last = self.calls.pop()[1] if self.calls and self.calls[-1][0] == base else None
        self.calls.append((base, place))
        if last is None:
            return base, False
        return base, (last.start, last.line) == (place.start, place.line) and last.pc < place.pc

    def record(self, frame: Any, place: Place, base: int) -> dict[str, Any]:
        memory.frame = frame
        if place.plan is None:
            place.plan = place.make_plan(frame, base)
        changed = {}
        for name, read in place.plan:
            value = read(base)
            if (old := self.seen.get(name)) is not value and old != value:
                self.seen[name] = changed[name] = value
        depth = len(self.calls) - 1
        record = {"f": place.file, "l": place.line, "n": place.function, "d": depth, "v": changed}
        names = [name for name, _ in place.plan]
        if names != self.names:
            record["u"] = self.names = names
        return record

    def step(self, place: Place) -> None:
        frame = gdb.newest_frame()
        base, same_line = self.enter(frame, place)
        if not same_line:
            if self.steps == MOST_STEPS:
                self.end({"end": "limit"})
            self.steps += 1
            self.send(self.record(frame, place, base))

    def returns(self, result: Optional[Reader]) -> None:
        """At a function's last instruction, where the top of the stack is its caller's."""
        frame = gdb.newest_frame()
        top = int(frame.read_register("sp"))
        while len(self.calls) > 1 and self.calls[-2][0] <= top + 8:
            self.calls.pop()
        if self.calls and self.calls[-1][0] <= top + 8:
            self.calls.pop()
            record: dict[str, Any] = {"returns": len(self.calls)}
            if result:
                words = (int(frame.read_register(name)) % (1 << 64) for name in ("rax", "rdx"))
                memory.registers = struct.pack("QQ", *words)
                record["r"] = result(REGISTERS)
            self.send(record)

    def raised(self) -> None:
        frame = gdb.newest_frame()
        while frame and file_of(frame.find_sal().symtab) is None:
            frame = frame.older()
        if frame:
            where = frame.find_sal()
            place = Place(where.pc, file_of(where.symtab) or 0, where.line, True)
            self.send({**self.record(frame, place, self.enter(frame, place)[0]), "raised": True})


recorder = Recorder()


class Watch(gdb.Breakpoint):  # type: ignore[misc]
    def __init__(self, where: str, act: Callable[[], None]) -> None:
        super().__init__(where, internal=True)
        self.act = act

    def stop(self) -> bool:
        self.act()
        return False


def line_entries() -> Iterator[tuple[int, int, int]]:
    """The file, line and address of each piece of the student's code."""
    gdb.execute("maint expand-symtabs", to_string=True)
    file = None
    for row in gdb.execute("maint info line-table src/", to_string=True).splitlines():
        if named := re.match(r"symtab: (.*) \(\(struct", row):
            file = FILES.get(os.path.normpath(named[1]))
        elif file is not None and (entry := re.match(r"\d+\s+(\d+)\s+(0x[0-9a-f]+)", row)):
            yield file, int(entry[1]), int(entry[2], 16)


def result_reader(function: Any) -> Optional[Reader]:
    """For x86-64, where a small result comes back in registers, and any other by its address."""
    kind = plain(function.type.target())

    def is_whole(part: Any) -> bool:
        part = plain(part)
        if part.code == gdb.TYPE_CODE_STRUCT:
            return all(is_whole(member) for _, _, member in fields_of(part))
        return part.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_ENUM)

    read = reader_for(kind)

    def read_small(at: int) -> Any:
        """A class with a constructor for copies comes back by its address, however small it is."""
        above = memory.word(at) - int(gdb.newest_frame().read_register("sp"))
        return read(memory.word(at) if kind.code == gdb.TYPE_CODE_STRUCT and 0 < above < 1 << 24 else at)

    if kind.code in POINTERS or (is_whole(kind) and kind.sizeof <= (8 if ON_WINDOWS else 16)):
        return guarded(read_small)
    is_large = kind.code == gdb.TYPE_CODE_STRUCT and kind.sizeof > 16
    return (lambda at: read(memory.word(at))) if is_large else None


def watch_returns(block: Any) -> None:
    machine = gdb.selected_inferior().architecture()
    result = result_reader(block.function) if "x86-64" in machine.name() else None
    # Without optimisation a function has one, and it is nearly always its last byte.
    ends = machine.disassemble(block.end - 1) if "x86" in machine.name() else []
    is_last = ends and ends[0]["asm"].startswith("ret")
    for instruction in ends if is_last else machine.disassemble(block.start, block.end - 1):
        if instruction["asm"].startswith("ret"):
            Watch(f"*{instruction['addr']}", lambda: recorder.returns(result))


def watch_lines() -> None:
    texts = [open(path, errors="replace").read().split("\n") for path in FILES]
    met: set[tuple[int, int]] = set()
    last = None
    lines = {pc: (file, line) for file, line, pc in line_entries() if pc > 4096}
    for pc, (file, line) in sorted(lines.items()):
        block = function_block(pc)
        text = texts[file][line - 1] if line <= len(texts[file]) else ""
        # Before a function's first line its arguments are not in place. The others are the compiler's.
        if (not block or pc == block.start or re.match(r"__static_init|_GLOBAL_", block.function.name)
                or re.fullmatch(r"[\s{};]*(//.*)?|\s*(class|struct) [^(]*", text)):
            continue
        key = (block.start, line)
        if last is None or last[0] != block.start:
            watch_returns(block)
        # A loop on one line comes round without leaving it.
        if key != last or re.search(r"\b(for|while)\b", text):
            place = Place(pc, file, line, key not in met)
            Watch(f"*{pc}", lambda place=place: recorder.step(place))  # type: ignore[misc]
        met.add(key)
        last = key


def on_stop(event: Any) -> None:
    recorder.signal = getattr(event, "stop_signal", "")


def main() -> None:
    for setting in ("pagination off", "confirm off", "breakpoint pending on", "breakpoint always-inserted on",
                    "backtrace past-main on", "debug-file-directory /nowhere", "print thread-events off"):
        gdb.execute("set " + setting, to_string=True)
    # For the program alone, since filling its own memory would slow gdb down.
    for name in ("MALLOC_PERTURB_", "GLIBC_TUNABLES"):
        gdb.execute(f"set environment {name}={os.environ['CHALKGRID_' + name]}")
    watch_lines()
    Watch("__cxa_throw", recorder.raised)
    gdb.events.stop.connect(on_stop)
    gdb.execute("run >>.output 2>.errors", to_string=True)
    if recorder.signal:
        recorder.raised()
        if ON_WINDOWS:
            recorder.end({}, WINDOWS_CODES.get(recorder.signal, 0xC0000409) - (1 << 32))
        recorder.end({}, by_signal=getattr(signal, recorder.signal, signal.SIGKILL))
    status = gdb.convenience_variable("_exitcode")
    recorder.end({}, 1 if status is None else int(status))


try:
    main()
except (gdb.error, OSError) as failure:
    recorder.end({"fault": str(failure)})
