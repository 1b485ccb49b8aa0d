"""A Windows job object, which holds a process and all that it starts."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from ctypes import c_int64, c_size_t, c_uint64
from ctypes.wintypes import DWORD, HANDLE

assert sys.platform == "win32"

JOB_OBJECT_EXTENDED_LIMIT_INFORMATION = 9
JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE = 0x2000
PROCESS_TERMINATE, PROCESS_SET_QUOTA = 0x1, 0x100

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = HANDLE


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("user_time_limits", c_int64 * 2),
        ("flags", DWORD),
        ("working_set_sizes", c_size_t * 2),
        ("active_process_limit", DWORD),
        ("affinity", c_size_t),
        ("priority_and_scheduling_classes", DWORD * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (("basic", _BasicLimits), ("io_counters", c_uint64 * 6), ("memory", c_size_t * 4))


@contextmanager
def kill_on_close(pid: int) -> Iterator[None]:
    """Windows also closes the job if we are killed, when no code of ours could run."""
    limits = _ExtendedLimits(_BasicLimits(flags=JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE))
    with ExitStack() as handles:
        job = HANDLE(_checked(_kernel.CreateJobObjectW(None, None)))
        handles.callback(_kernel.CloseHandle, job)
        process = HANDLE(_checked(_kernel.OpenProcess(PROCESS_TERMINATE | PROCESS_SET_QUOTA, False, pid)))
        handles.callback(_kernel.CloseHandle, process)
        _checked(
            _kernel.SetInformationJobObject(
                job, JOB_OBJECT_EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
            )
        )
        # This fails for a program that has ended already, which is no fault.
        _kernel.AssignProcessToJobObject(job, process)
        yield


def _checked(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
