#!/usr/bin/env python3
"""Exits with 42 if standard input has the form of a test, as the package format asks."""
import re
import sys

SIDE, ID, PLACE = "(?:[1-9][0-9]?|100)", "[1-9][0-9]?", "-?[0-9]+ -?[0-9]+"
SCRIPT = (f"ocean {SIDE} {SIDE} {ID}\n"
          f"(?:(?:place {ID} {PLACE} [hv]|stats|board)\n)*"
          f"(?:shot {PLACE}\n(?:(?:stats|board)\n)*)*")
sys.exit(42 if re.fullmatch(SCRIPT, sys.stdin.read()) else 43)
