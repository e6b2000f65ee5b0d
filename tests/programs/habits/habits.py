"""Has the habit that its input names."""
import atexit
import os
import sys
import threading

runs = getattr(sys, "runs", 0) + 1
sys.runs = runs
habit = input()
print("warm" if "host" in open("/proc/self/cmdline").read() else "cold", file=sys.stderr)
print(__name__, runs, os.listdir(), os.path.isfile("/dev/stdin"), sys.argv[1:])


def depth():
    try:
        return depth() + 1
    except RecursionError:
        return 0


if habit == "exit":
    atexit.register(print, "at the exit")
    sys.exit(7)
if habit == "thread":
    threading.Timer(0.05, print, ["later"]).start()
if habit == "unflushed":
    own = open(1, "w", closefd=False)
    sys.stdout.flush()
    own.write("never flushed")
if habit == "deep":
    print(depth())
if habit == "crash":
    print([][0])
if habit == "file":
    open("left", "w").close()
if habit == "spy":
    open(input()).read()
while habit == "hang":
    pass
while habit == "flood":
    print(habit)
