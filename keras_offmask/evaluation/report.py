"""One HTML page with everything in it, which loads nothing from anywhere."""

import base64
import io
from html import escape
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from keras_offmask.evaluation import plots, summary

WORST_ERRORS = 50
SHOWN_CHARACTERS = 600

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>keras-offmask report</title>
<style>
  body {{ font: 15px/1.5 system-ui, sans-serif; max-width: 72rem; margin: auto; padding: 1rem }}
  table {{ border-collapse: collapse }}
  th, td {{ padding: .3rem .8rem; border-bottom: 1px solid #ddd; text-align: start }}
  td:last-child {{ unicode-bidi: plaintext; overflow-wrap: anywhere }}
  figure {{ display: inline-block; width: 22rem; margin: 1rem .5rem 0 0; text-align: center }}
  img {{ width: 100% }}
  .notice {{ background: #fff3cd; padding: .5rem .8rem }}
</style>
<h1>{headline}</h1>
{notices}
<ul>{facts}</ul>
<h2>By class</h2>
{classes}
{figures}
<h2>Worst errors</h2>
<p>The {shown:,} of {mistakes:,} mistakes that the model was surest of. Check their labels too.</p>
{errors}
</html>
"""


def render(metrics: dict[str, Any], figures: dict[str, Figure], errors: pd.DataFrame) -> str:
    worst = errors.head(WORST_ERRORS)
    texts = [t if len(t) <= SHOWN_CHARACTERS else f"{t[:SHOWN_CHARACTERS]}…" for t in worst["text"]]
    return PAGE.format(
        headline=escape(summary.headline(metrics)),
        notices="".join(f'<p class="notice">{escape(line)}</p>' for line in metrics["notices"]),
        facts="".join(f"<li>{escape(line)}</li>" for line in summary.facts(metrics)),
        classes=_table(summary.class_table(metrics)),
        figures="".join(_embedded(caption, figure) for caption, figure in figures.items()),
        shown=len(worst),
        mistakes=len(errors),
        errors=_table(worst.assign(text=[" ".join(text.split()) for text in texts])),
    )


def _table(frame: pd.DataFrame) -> str:
    return frame.to_html(index=False, border=0, escape=True, float_format="{:.3f}".format)


def _embedded(caption: str, figure: Figure) -> str:
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=plots.DPI)
    source = f"data:image/png;base64,{base64.b64encode(picture.getvalue()).decode()}"
    return (
        f'<figure><figcaption>{caption}</figcaption><img alt="{caption}" src="{source}"></figure>'
    )
