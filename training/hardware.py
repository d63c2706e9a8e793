"""The device that training runs on, and how to get the most out of it."""

import gc
from collections.abc import Callable
from typing import NamedTuple, Self

import torch
from torch import Tensor

_CALLS_BEFORE_CAPTURE = 3  # in which cuDNN and the optimiser allocate what they keep


class Hardware(NamedTuple):
    """A device, and the precision of its matrix work."""

    device: torch.device
    precision: torch.dtype

    @classmethod
    def best(cls) -> Self:
        """Take a GPU, and bfloat16, where there is one. Emulated, bfloat16 is slow."""
        if torch.cuda.is_available():
            torch.backends.cudnn.deterministic = True
            name, has_bfloat16 = "cuda", torch.cuda.is_bf16_supported(including_emulation=False)
        else:
            name, has_bfloat16 = "cpu", bool(torch.cpu.get_capabilities().get("avx512_bf16"))
        return cls(torch.device(name), torch.bfloat16 if has_bfloat16 else torch.float32)

    @property
    def is_gpu(self) -> bool:
        """Whether the device is a CUDA GPU."""
        return self.device.type == "cuda"

    def mixed_precision(self) -> torch.autocast:
        """Return the context for a forward pass. A CUDA graph can't use its cache."""
        is_mixed = self.precision is torch.bfloat16
        return torch.autocast(self.device.type, torch.bfloat16, is_mixed, cache_enabled=False)

    def __str__(self) -> str:
        return f"{self.device} in {str(self.precision).removeprefix('torch.')}"


class Replayed:
    """Runs a function as one CUDA graph, since launching its small kernels is most of its time.

    The function must read all that changes from the same tensors, and never wait for the GPU.
    Each call overwrites the last one's result.
    """

    def __init__(self, function: Callable[[], Tensor]) -> None:
        self._function = function
        self._stream = torch.cuda.Stream()  # type: ignore[no-untyped-call]
        self._graph = torch.cuda.CUDAGraph()
        self._calls = 0
        self._result: Tensor | None = None

    def __call__(self) -> Tensor:
        """Run the function once."""
        self._calls += 1
        if self._calls <= _CALLS_BEFORE_CAPTURE:
            torch.cuda.synchronize()
            with torch.cuda.stream(self._stream):
                result = self._function()
            torch.cuda.synchronize()
            return result
        if self._result is None:
            gc.collect()  # An earlier graph must not be freed in the middle of a capture.
            with torch.cuda.graph(self._graph, stream=self._stream):
                self._result = self._function()
        self._graph.replay()
        return self._result
