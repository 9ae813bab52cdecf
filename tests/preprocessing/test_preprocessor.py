import numpy as np
import pandas as pd
import pytest
import tokenizers
from hypothesis import given
from hypothesis import strategies as st

from keras_offmask import Config, OffmaskError, Preprocessor, TokenScores
from keras_offmask.preprocessing.preprocessor import LONGEST_TEXT
from keras_offmask.preprocessing.tokenizer import SCORE_UNITS, Tokenizer
from keras_offmask.preprocessing.word_cache import TOKEN
from tests.helpers.tiny_bert import VOCABULARY

SCORES = TokenScores({"idiot": 0.9, "you": 0.5, "idiots": 0.75})


def tokens_of(ids):
    return [VOCABULARY[index] for index in ids]


def test_raw_text_becomes_ids_and_a_mask(tokenizer):
    inputs = Preprocessor(Config(mask="eq5"), tokenizer, SCORES)(["You good IDIOT", ""])
    assert tokens_of(inputs["input_ids"][0]) == ["[CLS]", "you", "good", "idiot", "[SEP]"]
    np.testing.assert_allclose(inputs["attention_mask"], [[1, 1.5, 1, 1.9, 1], [1, 1, 0, 0, 0]])


def test_a_words_pieces_share_its_score(tokenizer):
    inputs = Preprocessor(Config(mask="eq5", score_unit="word"), tokenizer, SCORES)(["you idiots"])
    assert tokens_of(inputs["input_ids"][0][1:-1]) == ["you", "idiot", "##s"]
    np.testing.assert_allclose(inputs["attention_mask"], [[1, 1.5, 1.75, 1.75, 1]])


def test_whole_words_keep_sentencepieces_mark_as_saved_scores_have_it(tmp_path):
    pieces = [(piece, -1.0) for piece in ("<s>", "<pad>", "</s>", "<unk>", "▁you", "▁idiot", "s")]
    backend = tokenizers.Tokenizer(tokenizers.models.Unigram(pieces, unk_id=3))
    backend.pre_tokenizer = tokenizers.pre_tokenizers.Metaspace()
    backend.post_processor = tokenizers.processors.BertProcessing(("</s>", 2), ("<s>", 0))
    backend.save(str(tmp_path / "tokenizer.json"))
    assert Tokenizer(tmp_path)(["you idiots"], "word") == [([4, 5, 6], ["▁you", "▁idiots"], [1, 2])]
    assert Tokenizer(tmp_path)(["you idiots"], "ngram")[0].terms == ["you", "idiots"]


def test_typed_special_tokens_are_only_text(tokenizer, tmp_path):
    Preprocessor(Config(), tokenizer, SCORES).save(tmp_path)
    ids = Preprocessor.load(tmp_path)(["[PAD] you [SEP] [CLS] [MASK]"])["input_ids"][0]
    assert not {"[PAD]", "[SEP]", "[CLS]", "[MASK]"} & set(tokens_of(ids[1:-1]))


@pytest.mark.parametrize(
    ("language", "typed", "plain"),
    [
        ("english", "you &amp; id\u200biot", "you & idiot"),
        ("english", "ｙｏｕ 𝐢𝐝𝐢𝐨𝐭", "you idiot"),
        ("persian", "يك احـــمق", "یک احمق"),
        ("persian", "بی\u200cشعور", "بی شعور"),
        ("other", "id\u200diot", "idiot"),
    ],
)
def test_other_ways_to_type_a_text_give_the_same_ids(tokenizer, language, typed, plain):
    first, second = Preprocessor(Config(language), tokenizer, SCORES)([typed, plain])["input_ids"]
    assert first.tolist() == second.tolist()


@given(st.integers(0, 700))
def test_windows_hold_every_run_of_sixteen_tokens_whole(tokenizer, length):
    tokens = np.array([(1000 + place, 0.5, True) for place in range(length)], TOKEN)
    windows = [
        row.ids[1:-1] - 1000 for row in Preprocessor(Config(), tokenizer, SCORES).windows(tokens)
    ]
    assert {len(window) for window in windows} == {min(length, 62)}
    assert len(windows) <= 1 + length // 47
    for start in range(length):
        end = min(start + 15, length - 1)
        assert any(window[0] <= start and end <= window[-1] for window in windows)


def test_training_takes_the_first_window_or_the_top_scoring_one(tokenizer):
    def trains_on_insult(training_window):
        preprocessor = Preprocessor(Config(), tokenizer, SCORES)
        (tokens,) = preprocessor.read(["good " * 150 + "idiot"])
        return "idiot" in tokens_of(preprocessor.training_row(tokens, training_window).ids)

    assert trains_on_insult(training_window="top")
    assert not trains_on_insult(training_window="first")


def test_windows_can_be_turned_off(tokenizer):
    for windows, shape in (True, (3, 64)), (False, (1, 64)):
        preprocessor = Preprocessor(Config(windows=windows), tokenizer, SCORES)
        assert preprocessor.all_windows("good " * 150)["input_ids"].shape == shape


@pytest.mark.parametrize("texts", ["you", b"you", None, {"you"}, pd.DataFrame({"text": ["you"]})])
def test_what_is_not_a_list_of_texts_is_refused(tokenizer, texts):
    with pytest.raises(OffmaskError, match="list of texts"):
        Preprocessor(Config(), tokenizer, SCORES)(texts)


def test_a_text_past_the_limit_is_refused(tokenizer):
    with pytest.raises(OffmaskError, match="limit is 5,000,000"):
        Preprocessor(Config(), tokenizer, SCORES)(["a" * (LONGEST_TEXT + 1)])


def test_a_run_without_spaces_is_cut_into_several_words_for_ngram_scores(tokenizer):
    tokens = tokenizer(["Z" * 20], "ngram")[0]
    assert (tokens.terms, tokens.widths) == (["z" * 8, "z" * 8, "z" * 4], [8, 8, 4])


@given(st.text(max_size=4), st.sampled_from(["english", "persian", "other"]))
def test_a_text_has_tokens_unless_cleaning_leaves_it_empty(tokenizer, text, language):
    preprocessor = Preprocessor(Config(language), tokenizer, SCORES)
    assert bool(len(preprocessor.read([text])[0])) == bool(preprocessor.clean(text))


@given(
    st.lists(st.text("you idot*احمق.[]\ufffd", max_size=20), max_size=4),
    st.sampled_from(SCORE_UNITS),
)
def test_word_by_word_gives_the_tokens_of_the_whole_text(tokenizer, texts, unit):
    preprocessor = Preprocessor(Config(score_unit=unit), tokenizer, SCORES)
    for found, whole in zip(preprocessor.read(texts), preprocessor.tokenize(texts), strict=True):
        assert found["id"].tolist() == whole.ids
        np.testing.assert_array_equal(found["score"], SCORES.of_pieces([whole]))


def test_a_vocabulary_drops_only_the_foreign_tokens_that_no_training_text_has(tiny_bert):
    whole, cut = Tokenizer(tiny_bert), Tokenizer(tiny_bert)
    old_ids = cut.keep_only(r"\p{Latin}", ["you احمق"])
    assert {"خوب", "##ب"}.isdisjoint(tokens_of(old_ids))
    (before,), (after,) = whole(["you idiots احمق !"]), cut(["you idiots احمق !"])
    assert [old_ids[new] for new in (cut.cls_id, *after.ids)] == [whole.cls_id, *before.ids]
