"""Word lists that fill in attributes which no corpus labels.

A text with none of an attribute's words is taken to lack it. One that has such a word stays
unknown, unless the word leaves no doubt.
"""

import numpy as np
import pandas as pd
import regex

LIKELY = 0.9


def _words(starts: str) -> regex.Pattern:
    """Match any word that starts so. `_` stands for a space, and `$` ends the word."""
    choices = starts.replace("$", r"\b").split()
    return regex.compile(rf"\b(?:{'|'.join(choices)})".replace("_", " ?"), regex.IGNORECASE)


VIOLENT = _words("""
    kill murder die$ dies$ dying dead death shoot shot$ gun bullet hang lynch rope noose burn gas$
    gass stab knife slit cut$ punch beat kick slap smash strangl chok drown bomb nuke exterminat
    eradicat execut behead slaughter butcher massacre genocide wipe destroy tortur rape raping hurt
    harm$ attack castrat hunt blood suicide kys$ regret watch_your
""")
EXPLICIT = _words(r"""
    suck\w*_(?:\w+_){0,3}(?:dick|cock|balls|penis|tits|nipple) blow_?job hand_?job cum$ cumm jizz
    (?:lick|eat|finger)\w*_(?:\w+_){0,2}(?:pussy|cunt|clit|balls) (?:jerk|jack)\w*_off dildo horny
    (?:my|big|huge|hard|fat)_(?:cock|dick)$ (?:wet|tight|your|her)_pussy tits$ titties gang_?bang
    (?:wanna|want_to|would|i'd|to|love_to)_fuck_(?:you|her|him|me|ur|your)$
    fuck\w*_(?:\w+_){1,2}in_the
    nudes$ deep_?throat anal_sex ass_?fuck butt_?fuck sit_on_my_face have_sex_with_(?:me|you)
""")
SEXUAL = _words(r"""
    sex dick cock$ cocks$ penis pussy vagina clit anal$ anus boob breast nipple porn masturbat
    orgasm erect naked nude rape raping slut whore hoe$ hoes$ thot balls semen sperm wank
    fuck\w*_(?:her|him|me|your|my)
""")

PERSIAN_VIOLENT = _words("""
    [نب]?می?کش بکش کشت بمیر مرگ اعدام دار$ آویزو جر$ جرت پاره خون چاقو گلوله تیر بسوز آتیش آتش نابود
    حساب[تشو] میزنم بزنم میام میکنم میدم میذارم قبر گور زنده انتقام تقاص
""")
PERSIAN_EXPLICIT = _words("""
    کیرم کیرت کیرش ساک_(?:بزن|میزن|زد) بکنمت میکنمت بگام میگام گایید کس_(?:ننه|ننت|مادر|خواهر|خار)
    کونت کون_(?:بده|مید|داد) ممه جق$ جق_ حشری لاپا
""")
PERSIAN_SEXUAL = _words(
    "کیر ک[سص]$ ک[سص][تشم]$ کو[سص] کون سکس جنده فاحشه پورن لخت تجاوز پستو سینه خایه شهوت"
)
PERSIAN_SWEARING = _words("""
    کیر ک[سص]_?(?:کش|شع?ر|خل|خوا?ر|لیس|مغز|ننت|ننه|مادر) کص کون[تشیم]?$ گایی بگا میگام جنده جاکش
    دیو[ثس] قرمساق گوه گه$ ریدم ریدی ریدن ریده برین تخم[یم] خایه فاک پفیوز حرو?ا?م_?زاده مادر_?قحبه
    عن$ شاش گوز چس$
""")
PERSIAN_GROUPS = _words("""
    افغان عرب ترک کرد[هی] لر$ لرا بلوچ یهود جهود صهیون بهای مسلم شیعه سنی مسیحی زن دختر مرد[اه]
    فمین همجنس گی$ ترنس ایرانی سیاه چینی تازی معلول عقب_?م[او]ند قوم نژاد
""")


def by_words(
    texts: pd.Series, possible: regex.Pattern, certain: regex.Pattern | None = None
) -> pd.Series:
    """Return `LIKELY` for a text with a `certain` word, NaN for a `possible` one, and else 0."""

    def label(text: str) -> float:
        if certain and certain.search(text):
            return LIKELY
        return np.nan if possible.search(text) else 0.0

    return texts.map(label).astype(float)
