"""This machine's processor, as OpenVINO sees it. The one place that imports OpenVINO."""

import sys

# OpenVINO and NNCF report their use through this package, and do without it if it cannot load.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino

CORE = openvino.Core()
PROCESSOR: str = CORE.get_property("CPU", "FULL_DEVICE_NAME").strip()
HAS_BFLOAT16 = "BF16" in CORE.get_property("CPU", "OPTIMIZATION_CAPABILITIES")

__all__ = ["CORE", "HAS_BFLOAT16", "PROCESSOR", "openvino"]
