"""The fastest open rival's stand-in: a six-layer MiniLM in ONNX Runtime, with 8-bit weights.

It has the shape of the small toxicity models, and was not trained for toxicity. That does not
change its speed. It is spared a head, and the reading and writing of files.
"""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np

MODEL, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
# Its English vocabulary would spell Persian out letter by letter, and so slow it down unfairly.
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MOST_TOKENS = 512


class Settings(NamedTuple):
    batch_tokens: int
    parallel_batches: bool  # A batch on each core, or else all cores on each batch.


SETTINGS = [Settings(tokens, x) for tokens in (256, 512, 2048) for x in (True, False)]


def scorer(language: str) -> Callable[[tuple[Sequence[str], Settings]], Any]:
    """Sorts texts by length, so that batches need little padding. Tokenizing is included."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    onnxruntime.disable_telemetry_events()
    source = (MODEL, REVISION) if language == "english" else (MULTILINGUAL, None)
    tokenizer = Tokenizer.from_file(
        hf_hub_download(source[0], "tokenizer.json", revision=source[1])
    )
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    path, sessions = hf_hub_download(MODEL, "onnx/model_quantized.onnx", revision=REVISION), {}
    for parallel_batches in True, False:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1 if parallel_batches else os.cpu_count()
        sessions[parallel_batches] = onnxruntime.InferenceSession(path, options)
    pool = ThreadPoolExecutor(os.cpu_count())

    def run(session: Any, rows: list[list[int]]) -> np.ndarray:
        ids, mask = np.zeros((2, len(rows), len(rows[0])), np.int64)
        for place, row in enumerate(rows):
            ids[place, : len(row)], mask[place, : len(row)] = row, 1
        inputs = {"input_ids": ids % 30_000, "attention_mask": mask, "token_type_ids": 0 * ids}
        return session.run(None, inputs)[0][:, 0]

    def score(job: tuple[Sequence[str], Settings]) -> Any:
        texts, settings = job
        rows = sorted((x.ids for x in tokenizer.encode_batch_fast(texts)), key=len, reverse=True)
        batches, start = [], 0
        while start < len(rows):
            batches.append(rows[start : start + max(1, settings.batch_tokens // len(rows[start]))])
            start += len(batches[-1])
        each = pool.map if settings.parallel_batches and len(batches) > 1 else map
        return list(each(lambda batch: run(sessions[settings.parallel_batches], batch), batches))

    return score
