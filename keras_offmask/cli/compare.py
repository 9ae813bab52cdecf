"""Says whether one run is better than another."""

from keras_offmask.evaluation import comparison
from keras_offmask.evaluation.summary import change_in_words


def compare(first: str, second: str) -> None:
    found = comparison.compare(first, second)
    for run, macro_f1 in zip((first, second), found["macro_f1"], strict=True):
        print(f"{macro_f1:.3f}  {run}")
    print(f"\nOn {found['rows']:,} rows, the second {change_in_words(found, 'the first')}.")
    print(f"Brackets hold a 95% interval over rows, not over seeds. p = {found['p_value']:.4f}.")
    for notice in found["notices"]:
        print(f"Note: {notice}")
