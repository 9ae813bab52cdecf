"""The rival behind a plain FastAPI server, a text at a time, as its users would serve it.

Its argument says whether each request gets "one" core or "all".
"""

import sys

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel

from benchmarks import rival
from benchmarks.server_load import ANALYZE
from keras_offmask.serving.server import listen


class Comment(BaseModel):
    text: str


class Analysis(BaseModel):
    comment: Comment
    clientToken: str


def main(cores: str) -> None:
    app, score = FastAPI(), rival.scorer("english")
    settings = rival.Settings(rival.MOST_TOKENS, parallel_batches=cores == "one")

    @app.post(ANALYZE)
    def analyze(request: Analysis) -> dict[str, object]:
        summary = {"value": float(score(([request.comment.text], settings))[0][0, 0])}
        scores = {"TOXICITY": {"summaryScore": summary}}
        return {"attributeScores": scores, "clientToken": request.clientToken}

    listener = listen("127.0.0.1", 0)
    print(f"Serving at port :{listener.getsockname()[1]}", file=sys.stderr)
    uvicorn.Server(uvicorn.Config(app, access_log=False, log_level="error")).run([listener])


if __name__ == "__main__":
    main(sys.argv[1])
