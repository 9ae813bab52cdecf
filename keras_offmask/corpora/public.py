"""The public corpora and the bundled samples, by name."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from keras_offmask.config import Config
from keras_offmask.corpora import readers
from keras_offmask.corpora.corpus import Corpus
from keras_offmask.corpora.hierarchy import corpus_for
from keras_offmask.corpora.levels import APPLIES_TO, SUBTASKS
from keras_offmask.corpora.solid import solid
from keras_offmask.errors import OffmaskError, Unavailable, check_choice
from keras_offmask.languages import LANGUAGES
from keras_offmask.support.progress import Notice, log


@dataclass(frozen=True)
class PublicCorpus:
    languages: tuple[str, ...]
    read: Callable[[str, Config], readers.Splits]
    terms: str
    has_levels: bool = False
    trained_on: str | None = None
    test_name: str = "test rows"


_ENGLISH, _PERSIAN = ("english",), ("persian",)
NO_LICENCE = "No licence is stated. Its authors ask to be cited."
CORPORA = {
    "olid": PublicCorpus(_ENGLISH, readers.olid, NO_LICENCE, has_levels=True),
    "hateval": PublicCorpus(_ENGLISH, readers.hateval, "CC BY-NC 4.0: non-commercial use only."),
    "trac1": PublicCorpus(_ENGLISH, readers.trac1, "CC BY-NC-SA 4.0: non-commercial use only."),
    "offenseval2020": PublicCorpus(
        _ENGLISH, readers.offenseval2020, NO_LICENCE, has_levels=True, trained_on="olid"
    ),
    "solid": PublicCorpus(
        _ENGLISH,
        solid,
        "No licence is stated. It is given to those who register for OffensEval 2020.",
        has_levels=True,
        test_name="development rows",
    ),
    "parsoffensive": PublicCorpus(_PERSIAN, readers.parsoffensive, NO_LICENCE),
    "pars_off": PublicCorpus(_PERSIAN, readers.pars_off, NO_LICENCE, has_levels=True),
    "sample": PublicCorpus(_ENGLISH + _PERSIAN, readers.sample, "MIT.", has_levels=True),
}


def read_corpus(name: str, language: str | None = None, **settings: float | str) -> Corpus:
    """Read one of `CORPORA`, downloading it on first use. The "sample" needs a language.

    `settings` are those of `Config`, of which `subtask`, `seed` and SOLID's thresholds count here.
    """
    check_choice("corpus", name, CORPORA)
    if language is None and len(CORPORA[name].languages) > 1:
        raise OffmaskError(
            f"The {name} needs a language. Choose from: {', '.join(CORPORA[name].languages)}."
        )
    language = language or CORPORA[name].languages[0]
    return configured_corpus(name, replace(Config(language), **settings))  # type: ignore[arg-type]


def configured_corpus(name: str, config: Config) -> Corpus:
    check_choice("corpus", name, CORPORA)
    check_choice("--subtask", config.subtask, SUBTASKS)
    public = CORPORA[name]
    if config.language not in public.languages:
        languages = " or ".join(public.languages)
        raise OffmaskError(
            f"The corpus {name} is {languages}, not {config.language}. {_advice(config)}"
        )
    if config.subtask != "a" and not public.has_levels:
        raise OffmaskError(f"The corpus {name} has only level A. {_advice(config)}")

    def read(subtask: str) -> Corpus:
        return corpus_for(subtask, name, lambda level: public.read(level, config))

    # SOLID's level A is fifty times the size of the others, so their token scores come from OLID.
    level_a = read("a") if config.subtask in APPLIES_TO and name != "solid" else None
    about = {"trained_on": public.trained_on, "test_name": public.test_name}
    return replace(read(config.subtask), level_a=level_a, **about)  # type: ignore[arg-type]


def corpus_for_model(name: str, config: Config) -> Corpus:
    """As `configured_corpus`, but a model of the language `other` may be tried on any."""
    if config.language == "other" and name in CORPORA:
        config = replace(config, language=CORPORA[name].languages[0])
    return configured_corpus(name, config)


def default_corpus(language: str, subtask: str = "a") -> Corpus:
    """Read a language's usual corpus or, where that cannot be had, the sample as a stand-in."""
    check_choice("language", language, [name for name, x in LANGUAGES.items() if x.corpus])
    name = LANGUAGES[language].corpus if subtask == "a" else LANGUAGES[language].corpus_with_levels
    assert name
    try:
        return read_corpus(name, subtask=subtask)
    except Unavailable as error:
        log.warning(error)
        # No paths here: the sentence is saved in results and models, which people share.
        notice = Notice(
            f"The small bundled sample stands in for {name}, which could not be downloaded",
            f"run again with a connection, or with --corpus={name} to see which file goes where",
            is_stand_in=True,
        )
        return replace(read_corpus("sample", language, subtask=subtask), stand_in=notice)


def _advice(config: Config) -> str:
    fitting = [
        name
        for name, corpus in CORPORA.items()
        if config.language in corpus.languages and (corpus.has_levels or config.subtask == "a")
    ]
    return f"Choose from: {', '.join(fitting)}." if fitting else "Use --data=FILE."
