"""What this machine's processor can do. Also the one place that imports OpenVINO."""

import ctypes
import os
import platform
import sys
from pathlib import Path

# OpenVINO and NNCF report their use through this package, and do without it if it cannot load.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino  # noqa: E402


def _is_allowed(*extensions: str) -> bool:
    """Whether any cap on oneDNN's instruction set, which OpenVINO does not report, admits them."""
    cap = os.environ.get("ONEDNN_MAX_CPU_ISA") or os.environ.get("DNNL_MAX_CPU_ISA") or "ALL"
    return any(name in cap.upper() for name in ("ALL", "DEFAULT", "AMX", "AVX10", *extensions))


def _lists_vnni() -> bool:
    description = Path("/proc/cpuinfo")
    return description.exists() and "_vnni" in description.read_text()


CORE = openvino.Core()
PROCESSOR: str = CORE.get_property("CPU", "FULL_DEVICE_NAME").strip()
_CAPABILITIES = CORE.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
HAS_BFLOAT16 = "BF16" in _CAPABILITIES and _is_allowed("BF16")
HAS_VNNI = HAS_BFLOAT16 or (_lists_vnni() and _is_allowed("VNNI"))
IS_X86 = platform.machine().lower() in ("x86_64", "amd64")
# Without VNNI, pairs of products are summed in 16 bits, which only 7-bit weights cannot overflow.
_INT8 = ["int8", "int8-mixed"] if HAS_VNNI else []
PORTABLE_PRECISIONS = ["int7", "int7-mixed"] if IS_X86 else []
# What a model that is saved here tries, fastest first.
REDUCED_PRECISIONS = (_INT8 or PORTABLE_PRECISIONS) + (["bfloat16"] if HAS_BFLOAT16 else [])
RUNNABLE_PRECISIONS = {*REDUCED_PRECISIONS, *PORTABLE_PRECISIONS}


def reuse_freed_memory() -> None:
    """Stop glibc from returning each large tensor to the kernel and faulting it in again."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_max, arena_max = -1, -4, -8
        libc = ctypes.CDLL(None)
        libc.mallopt(trim_threshold, 1 << 30)
        libc.mallopt(mmap_max, 0)
        libc.mallopt(arena_max, 1)
