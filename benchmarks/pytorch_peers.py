"""What one would use instead: Detoxify's way, and PyTorch tuned as far as we know how."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

DETOXIFY_MODEL = "unitary/toxic-bert"


def _libraries() -> tuple[Any, Any]:
    os.environ.update(USE_TF="0", TRANSFORMERS_VERBOSITY="error", HF_HUB_DISABLE_TELEMETRY="1")
    import torch
    import transformers

    return torch, transformers


def detoxify(folder: Path) -> Callable[[Sequence[str]], None]:
    """float32, in file order, each batch of 32 padded to its longest text and cut at 512 tokens."""
    torch, transformers = _libraries()
    tokenizer = transformers.BertTokenizerFast.from_pretrained(folder)
    model = transformers.BertForSequenceClassification.from_pretrained(folder).eval()

    @torch.no_grad()
    def score(texts: Sequence[str]) -> None:
        for start in range(0, len(texts), 32):
            batch = list(texts[start : start + 32])
            model(
                **tokenizer(batch, return_tensors="pt", truncation=True, padding=True)
            ).logits.sigmoid()

    return score


def _tuned_libraries() -> tuple[Any, Any]:
    from keras_offmask.support.hardware import reuse_freed_memory

    libraries = _libraries()
    reuse_freed_memory()  # It helps PyTorch as it helps TensorFlow.
    return libraries


def _fastest_float(torch: Any) -> Any:
    """bfloat16 where the processor has it. Emulated, it is several times slower than float32."""
    from keras_offmask.support.hardware import HAS_BFLOAT16

    return torch.bfloat16 if HAS_BFLOAT16 else torch.float32


def _tensors(torch: Any, rows: Sequence[Any]) -> dict[str, Any]:
    from keras_offmask.preprocessing.batches import as_inputs

    ids = torch.from_numpy(as_inputs(rows, pad_id=0)["input_ids"]).long()
    return {"input_ids": ids, "attention_mask": ids != 0}


def tuned_scorer(folder: Path) -> Callable[[Sequence[Any]], None]:
    """Fused attention and sorted batches. It is handed our tokens, ready-made."""
    from keras_offmask.preprocessing.batches import scoring_batches

    torch, transformers = _tuned_libraries()
    model = transformers.BertModel.from_pretrained(folder, dtype=_fastest_float(torch)).eval()

    @torch.inference_mode()
    def score(rows: Sequence[Any]) -> None:
        for batch in scoring_batches(rows, 1024):
            model(**_tensors(torch, [rows[i] for i in batch]))

    return score


def tuned_trainer(folder: Path, learning_rate: float) -> Callable[[tuple], Any]:
    """All weights, with fused Adam, and bfloat16 autocast where that helps.

    A job is ("learn", [(rows, classes, share of the learning rate), ...]) or ("predict", rows).
    """
    from keras_offmask.preprocessing.batches import scoring_batches

    torch, transformers = _tuned_libraries()
    torch.manual_seed(0)
    model = transformers.BertForSequenceClassification.from_pretrained(folder)
    optimizer = torch.optim.AdamW(model.parameters(), learning_rate, fused=True)
    autocast = torch.autocast("cpu", enabled=_fastest_float(torch) == torch.bfloat16)

    def learn(batches: Sequence[tuple]) -> None:
        model.train()
        for rows, classes, share in batches:
            optimizer.param_groups[0]["lr"] = learning_rate * share
            with autocast:
                loss = model(**_tensors(torch, rows), labels=torch.tensor(classes)).loss
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()

    @torch.inference_mode()
    def predict(rows: Sequence[Any]) -> Any:
        model.eval()
        logits = torch.empty(len(rows), 2)
        with autocast:
            for batch in scoring_batches(rows, 1024):
                logits[batch] = model(**_tensors(torch, [rows[i] for i in batch])).logits.float()
        return logits.numpy()

    return lambda job: {"learn": learn, "predict": predict}[job[0]](job[1])


def matrix_product() -> Callable[[int], None]:
    """One of BERT-base's largest products, a given number of times."""
    torch, _ = _tuned_libraries()
    left, right = (
        torch.randn(shape).to(_fastest_float(torch)) for shape in [(2048, 768), (768, 3072)]
    )

    def multiply(times: int) -> None:
        for _ in range(times):
            left @ right

    return multiply
