import json
from dataclasses import dataclass, fields

from keras_offmask.config import Config, ModelSettings


def test_a_saved_model_keeps_no_training_setting(trained):
    stored = json.loads((trained / "model/config.json").read_text())
    assert list(stored) == [setting.name for setting in fields(ModelSettings)]
    assert "learning_rate" in json.loads((trained / "config.json").read_text())


def test_a_setting_that_has_since_been_removed_is_ignored():
    assert Config.of({"head": "bigru", "removed": 1}) == Config(head="bigru")


def test_a_new_flag_leaves_a_run_resumable():
    @dataclass(frozen=True)
    class Later(Config):
        added: bool = False

    assert Later(seed=1).changes() == Config(seed=1).changes() == {"seed": 1}
