"""Runs a sequence classifier so that its scores depend on the question alone.

Sums of floating-point numbers depend on their order, which batching, padding and threads all change. So a question is
run by itself, on one thread, in full precision.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForSequenceClassification
from transformers.utils import logging


class Network:
    def __init__(self, folder: Path) -> None:
        with _quiet(), _one_thread():
            self._model, report = AutoModelForSequenceClassification.from_pretrained(
                folder, dtype=torch.float32, trust_remote_code=False, local_files_only=True, output_loading_info=True
            )
            if missing := sorted(report["missing_keys"]):  # They would be drawn at random.
                raise ValueError(f"it has no weights for {missing[0]}")
            if self._model.config.model_type == "deberta-v2":
                _speed_up(self._model.base_model.encoder)

    def logits(self, inputs: dict[str, list[int]]) -> list[float]:
        with _one_thread(), torch.inference_mode():
            return list(self._model(**{name: torch.tensor([row]) for name, row in inputs.items()}).logits[0].tolist())


def _speed_up(encoder: Any) -> None:
    """Every layer of DeBERTa projects one table of positions anew for each question, which is half its work."""
    with torch.no_grad():
        positions = encoder.get_rel_embedding()
    encoder.get_rel_embedding = lambda: positions
    for module in encoder.modules():
        if isinstance(module, torch.nn.Linear) and positions is not None:
            module.forward = _Projection(module, positions)


class _Projection:
    """A linear layer that keeps its result for the table, and multiplies with oneDNN, which suits more processors."""

    def __init__(self, layer: Any, table: Any) -> None:
        self._table, self._projected = table, None
        self._laid_out = torch.Tensor.to_mkldnn if torch.backends.mkldnn.is_available() else torch.Tensor.to_dense
        self._parts = [self._laid_out(part.data) for part in (layer.weight, layer.bias) if part is not None]
        del layer.weight

    def __call__(self, rows: Any) -> Any:
        if rows.data_ptr() != self._table.data_ptr():
            return self._multiply(rows)
        if self._projected is None:
            self._projected = self._multiply(rows)
        return self._projected

    def _multiply(self, rows: Any) -> Any:
        return torch.nn.functional.linear(self._laid_out(rows), *self._parts).to_dense()


@contextmanager
def _one_thread() -> Iterator[None]:
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


@contextmanager
def _quiet() -> Iterator[None]:
    """Without the bar that every worker would draw as it reads the weights."""
    shown = logging.is_progress_bar_enabled()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        if shown:
            logging.enable_progress_bar()
