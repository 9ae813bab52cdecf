import json
from dataclasses import asdict

import numpy as np
import pandas as pd

from keras_offmask.corpora.levels import outputs_for
from keras_offmask.outputs.outputs import Output, Outputs
from keras_offmask.outputs.rules import CutoffRule

YES_OR_NO = Output("threat", ("no_threat", "threat"), CutoffRule(1))
OUTPUTS = Outputs([*outputs_for(("NOT", "OFF"), ["OFF"], "all"), YES_OR_NO])


def test_an_output_with_no_parent_takes_its_own_worst_window_and_is_never_ruled_out():
    # NOT, OFF; TIN, UNT; IND, GRP, OTH; and the yes-or-no output.
    windows = np.array([[9.0, 0, 0, 5, 0, 0, 0, 0, 9], [5, 0, 5, 0, 0, 0, 0, 9, 0]])
    pooled = OUTPUTS.pool(windows, np.array([2]), np.array([False]))
    assert OUTPUTS.table(pooled)["prediction_b"].tolist() == ["TIN"]
    (row,) = pd.DataFrame(OUTPUTS.answers(pooled)).to_dict("records")
    assert (row["prediction"], row["prediction_threat"]) == ("NOT", "threat")
    assert pd.isna([row["prediction_b"], row["prediction_c"]]).all()


def test_stored_outputs_decide_as_they_did():
    stored = json.loads(json.dumps(list(map(asdict, OUTPUTS))))
    logits = np.random.default_rng(0).normal(size=(50, 9))
    before, after = (
        pd.DataFrame(x.answers(logits)) for x in (OUTPUTS, Outputs.from_stored(stored))
    )
    assert after.equals(before)
