"""Shows which words drove a prediction."""

import json
from typing import Any

from keras_offmask.errors import check_choice
from keras_offmask.inference.ready import load


def explain(model: str, text: str, format: str = "text", **options: Any) -> None:
    check_choice("--format", format, ["text", "json", "html"])
    explanation = load(model, **options).explain(text)
    if format == "json":
        print(json.dumps(explanation.to_dict(), ensure_ascii=False, indent=2))
    elif format == "html":
        print(f'<!doctype html><meta charset="utf-8">{explanation._repr_html_()}')
    else:
        print(explanation)
