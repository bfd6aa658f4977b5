"""Gives back what only start-up needed, before the workers are forked."""

import ctypes
import gc
import platform
from pathlib import Path

_M_ARENA_MAX = -8
_MADV_PAGEOUT = 21
_HEAPS = 2


def settle() -> None:
    gc.collect()
    gc.freeze()  # The collector would otherwise write to every object, and so copy the pages that workers share.
    if platform.libc_ver()[0] != "glibc":
        return
    libc = ctypes.CDLL(None)
    libc.malloc_trim(0)
    # Each heap keeps its own peak, and threads that take turns gain nothing from a heap each.
    libc.mallopt(_M_ARENA_MAX, _HEAPS)
    # numba's compiler is 70 MB of code that has done its work. A page that is wanted again is read back from its file.
    for mapping in Path("/proc/self/maps").read_bytes().splitlines():
        if b"libllvmlite" in mapping:
            start, end = (int(address, 16) for address in mapping.split()[0].split(b"-"))
            libc.madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), _MADV_PAGEOUT)
