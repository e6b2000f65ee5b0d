#!/usr/bin/env python3
"""Exits with 42 if standard input is a valid test, as the package format asks."""
import re
import sys

test = re.fullmatch(r"([1-9][0-9]*)\n((?:[XO_]{3}\n)+)", sys.stdin.read())
sys.exit(42 if test and int(test[1]) <= 2000 and test[2].count("\n") == 3 * int(test[1]) else 43)
