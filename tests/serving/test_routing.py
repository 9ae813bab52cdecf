import asyncio
from types import SimpleNamespace

import numpy as np
import pytest

from keras_offmask.outputs.outputs import Output
from keras_offmask.outputs.rules import CutoffRule
from keras_offmask.serving import batcher
from keras_offmask.serving.monitoring import Monitor
from keras_offmask.serving.routing import Models
from keras_offmask.serving.work import Lane

MIXED, GERMAN = "تو خیلی خوبی my friend", "Das ist doch wirklich eine Frechheit"


@pytest.fixture(autouse=True)
def unpaced(monkeypatch):
    monkeypatch.setattr(batcher, "PacedClassifier", lambda classifier, _: classifier)


def model(language, offence=0.1, cutoff=0.5, **attributes):
    """Gives every text the same scores."""
    columns = {"NOT": 1 - offence, "OFF": offence, **attributes}
    return SimpleNamespace(
        config=SimpleNamespace(language=language),
        outputs=[Output("", ("NOT", "OFF"), CutoffRule(1, cutoff))],
        cutoff=cutoff,
        attributes=tuple(attributes),
        answers=lambda texts, _: {f"p_{k}": np.full(len(texts), x) for k, x in columns.items()},
    )


def judged(text, *models, named=()):
    return asyncio.run(Models(models, Monitor()).judge([text], Lane.QUICK, named))[0]


def test_a_mixed_text_gets_the_worse_verdict_by_each_models_own_cutoff():
    english = model("english", 0.4, cutoff=0.3, insult=0.2, threat=0.7)
    verdict = judged(MIXED, english, model("persian", 0.6, cutoff=0.8, insult=0.5))
    assert verdict.route.parts == {"persian": "تو خیلی خوبی", "english": "my friend"}
    assert (verdict.language, verdict.offence, verdict.is_offensive) == ("english", 0.4, True)
    assert verdict.attributes == {"insult": 0.5, "threat": 0.7}


def test_a_named_language_reads_the_whole_text():
    verdict = judged(MIXED, model("english"), model("persian"), named=["english"])
    assert (verdict.route.parts, verdict.is_unknown) == ({"english": MIXED}, False)


@pytest.mark.parametrize("text", [GERMAN, "تو خیلی خوبی"])
def test_a_model_can_flag_a_language_that_it_does_not_know_but_not_clear_it(text):
    assert judged(text, model("english", 0.1)).is_unknown
    assert not judged(text, model("english", 0.9)).is_unknown


def test_the_model_of_other_languages_takes_what_the_rest_cannot():
    assert judged(MIXED, model("other")).route.parts == {"other": MIXED}
    verdict = judged("Привет, как твои дела", model("english"), model("other"))
    assert (verdict.language, verdict.is_unknown) == ("other", False)
