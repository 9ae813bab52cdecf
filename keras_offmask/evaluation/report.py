"""One HTML page with everything in it, which loads nothing from anywhere."""

import base64
import io
import shlex
from html import escape
from pathlib import PurePath
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from keras_offmask.evaluation import plots, summary
from keras_offmask.languages.direction import direction_of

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
  body {{ font: 15px/1.5 system-ui, sans-serif; max-width: 72rem; margin: auto; padding: 1rem;
         overflow-wrap: break-word }}
  h1 {{ font-size: 1.5rem; line-height: 1.3 }}
  table {{ border-collapse: collapse; display: block; overflow-x: auto }}
  th, td {{ padding: .3rem .6rem; border-bottom: 1px solid #ddd; text-align: start }}
  code {{ white-space: nowrap; user-select: all }}
  figure {{ display: inline-block; width: min(22rem, 100%); margin: 1rem 0 0; text-align: center }}
  img {{ width: 100% }}
  .notice {{ background: #fff3cd; padding: .5rem .8rem }}
  .own {{ font-weight: bold }}
  .text {{ border-top: 1px solid #ddd; padding: .5rem 0; max-width: 48rem }}
  .text p {{ margin: 0 }}
  .text small {{ color: #555 }}
</style>
<h1>{opening}</h1>
<p>{headline}</p>
{notices}
{cutoffs}
{wrong_labels}
{errors}
<h2>By class</h2>
{tables}
{figures}
<h2>About these figures</h2>
<ul>{facts}</ul>
</html>
"""


def render(
    metrics: dict[str, Any],
    figures: dict[str, Figure],
    errors: pd.DataFrame,
    doubted: pd.Index,
    model: str | None,
) -> str:
    """`errors` has the surest first, and `doubted` marks those whose label may be the mistake."""
    is_doubted = errors.index.isin(doubted)
    tables = summary.class_table(metrics), summary.attribute_table(metrics)
    return PAGE.format(
        opening=escape(summary.plain_words(metrics) or "How well the model tells the kinds apart"),
        headline=escape(summary.headline(metrics)),
        notices="".join(f'<p class="notice">{escape(line)}</p>' for line in metrics["notices"]),
        cutoffs=_cutoffs(metrics, model) if "cutoffs" in metrics else "",
        wrong_labels=_texts(
            "Labels that are most likely wrong",
            "The model gives these labels less than one chance in ten. Read them again.",
            errors[is_doubted],
        ),
        errors=_texts("Worst errors", "The model was surest of the first.", errors[~is_doubted]),
        tables="<br>".join(x.to_html(index=False, border=0, escape=True) for x in tables if len(x)),
        figures="".join(_embedded(caption, figure) for caption, figure in figures.items()),
        facts="".join(f"<li>{escape(line)}</li>" for line in summary.facts(metrics)),
    )


def _cutoffs(metrics: dict[str, Any], model: str | None) -> str:
    def line(row: dict[str, Any]) -> str:
        shares = [row[name] for name in ("precision", "recall", "false_alarms")]
        cells = [f"{row['cutoff']:.2f}", *("-" if x is None else f"{x:.0%}" for x in shares)]
        if row["cutoff"] == metrics["cutoff"]:
            return f'<tr class="own"><td>{"<td>".join(cells)}<td>In use'
        out = f"--out={PurePath(model or '').name or 'model'}-{row['cutoff']}"
        words = ["keras-offmask", "calibrate", model or "", f"--cutoff={row['cutoff']}", out]
        command = f"<code>{escape(shlex.join(words))}</code>" if model else ""
        return f"<tr><td>{'<td>'.join(cells)}<td>{command}"

    return (
        "<h2>Choosing a cut-off</h2><p>A text is flagged from this probability. Precision is how "
        "often a flag is right, recall is how much is caught, and false alarms are the share of "
        "harmless texts that get flagged.</p><table><tr><th>Cut-off<th>Precision<th>Recall"
        f"<th>False alarms<th>{'To set it' if model else ''}"
        f"{''.join(map(line, metrics['cutoffs']))}</table>"
    )


def _texts(title: str, lead: str, rows: pd.DataFrame) -> str:
    """Each text has a line of its own, as a column of a table is too narrow on a phone."""
    if rows.empty:
        return ""
    count = f" These are {WORST_ERRORS} of {len(rows):,}." if len(rows) > WORST_ERRORS else ""
    blocks = []
    for row in rows.head(WORST_ERRORS).to_dict("records"):
        text = " ".join(row.pop("text").split())
        text = text if len(text) <= SHOWN_CHARACTERS else f"{text[:SHOWN_CHARACTERS]}…"
        about = " · ".join(
            f"{escape(name)} <bdi>{escape(f'{x:.2f}' if isinstance(x, float) else str(x))}</bdi>"
            for name, x in row.items()
            if name.startswith(("id", "label", "prediction")) or name == f"p_{row['prediction']}"
            if x != ""
        )
        blocks.append(
            f'<div class="text"><p dir="{direction_of(text.split())}">{escape(text)}</p>'
            f"<small>{about}</small></div>"
        )
    return f"<h2>{title}</h2><p>{lead}{count}</p>{''.join(blocks)}"


def _embedded(caption: str, figure: Figure) -> str:
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=plots.DPI)
    source = f"data:image/png;base64,{base64.b64encode(picture.getvalue()).decode()}"
    return (
        f'<figure><figcaption>{caption}</figcaption><img alt="{caption}" src="{source}"></figure>'
    )
