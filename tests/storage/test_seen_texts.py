import numpy as np
import pytest

from keras_offmask.storage import seen_texts
from keras_offmask.storage.seen_texts import keys_of, remember, share_seen

KEYS = keys_of([f"text {number}" for number in range(40_000)])


@pytest.mark.parametrize("most", [250_000, 3000])
@pytest.mark.parametrize("seen", [0, 1000, 4000])
def test_the_share_of_seen_texts_is_estimated(monkeypatch, most, seen):
    monkeypatch.setattr(seen_texts, "MOST_TEXTS", most)
    memory = remember(KEYS[:20_000])
    assert len(memory) <= most * 1.1
    asked = KEYS[20_000 - seen :][:4000]
    assert share_seen(memory, asked) == pytest.approx(seen / 4000, abs=0.06 * bool(seen))


def test_no_single_text_can_be_shown_to_have_been_seen():
    memory = remember(KEYS)
    assert not any(share_seen(memory, np.array([key])) for key in KEYS[:50])
