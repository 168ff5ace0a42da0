"""Run a command in this process's Windows console, and type what arrives on standard input, a line at a time."""

import ctypes
import msvcrt
import os
import struct
import subprocess
import sys
import threading
import time

kernel = ctypes.windll.kernel32


def type_lines(keyboard):
    handle, count = ctypes.c_void_p(msvcrt.get_osfhandle(keyboard)), ctypes.c_ulong()
    for line in sys.stdin.buffer:
        keys = line.removesuffix(b"\n").decode()
        records = b"".join(struct.pack("<H2xi4HI", 1, True, 1, 0, 0, ord(key), 0) for key in keys)
        assert kernel.WriteConsoleInputW(handle, records, len(keys), ctypes.byref(count))
        while kernel.GetNumberOfConsoleInputEvents(handle, ctypes.byref(count)) and count.value:
            time.sleep(0.05)
        time.sleep(1)  # so that Esc is not taken for the start of the next key


keyboard, screen = (os.open(name, os.O_RDWR) for name in ("CONIN$", "CONOUT$"))
threading.Thread(target=type_lines, args=[keyboard], daemon=True).start()
code = subprocess.run(sys.argv[1:], stdin=keyboard, stdout=screen, stderr=screen, timeout=100).returncode
kernel.ExitProcess(code)
