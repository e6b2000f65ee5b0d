#!/usr/bin/env python3
"""Compares a board line by line, without trailing white space. 42 is right and 43 wrong."""
import sys
from pathlib import Path


def lines_of(text: bytes) -> list[bytes]:
    return [line.rstrip() for line in text.rstrip().split(b"\n")]


sys.exit(42 if lines_of(Path(sys.argv[2]).read_bytes()) == lines_of(sys.stdin.buffer.read()) else 43)
