"""The body of Google's batch requests: whole HTTP requests, as the parts of a MIME message."""

import email
import email.policy
import re
import uuid
from collections.abc import Sequence
from email.message import Message
from http import HTTPStatus
from typing import NamedTuple

from fastapi import Response
from starlette.datastructures import URL

from keras_offmask.serving.refusal import Refusal

MOST_CALLS = 1000
# Never folds a header, as a Content-ID may hold a whole comment.
POLICY = email.policy.compat32.clone(linesep="\r\n", max_line_length=0, mangle_from_=False)
REQUEST_LINE = re.compile(rb"\s*+(?P<method>[A-Z]++) (?P<url>[!-~]++)")
BLANK_LINE = re.compile(rb"\n\r?\n")


class Call(NamedTuple):
    content_id: str
    method: str
    url: URL
    body: bytes


def calls_of(body: bytes, content_type: str) -> list[Call]:
    invalid = Refusal("A batch is a multipart/mixed body, with an HTTP request in each part.")
    try:
        message = email.message_from_bytes(f"Content-Type: {content_type}\n\n".encode() + body)
        parts = message.get_payload()
        if not isinstance(parts, list) or message.defects:
            raise invalid
        if len(parts) > MOST_CALLS:
            raise Refusal(f"A batch has at most {MOST_CALLS:,} calls.")
        return [_call(part) for part in parts]
    except ValueError, RecursionError:
        raise invalid from None


def batch_response(calls: Sequence[Call], answers: Sequence[Response]) -> Response:
    message = Message(POLICY)
    message["Content-Type"] = content_type = f"multipart/mixed; boundary=batch_{uuid.uuid4().hex}"
    for call, answer in zip(calls, answers, strict=True):
        part, status = Message(POLICY), HTTPStatus(answer.status_code)
        part["Content-Type"] = "application/http"
        part["Content-ID"] = f"<response-{call.content_id}>"
        head = [f"HTTP/1.1 {status.value} {status.phrase}", *map(": ".join, answer.headers.items())]
        part.set_payload("\r\n".join([*head, "", ""]).encode() + answer.body)
        message.attach(part)
    return Response(message.as_bytes().partition(b"\r\n\r\n")[2], media_type=content_type)


def _call(part: Message | str) -> Call:
    payload = part.get_payload(decode=True) if isinstance(part, Message) else None
    if not isinstance(part, Message) or not isinstance(payload, bytes):
        raise ValueError("A part holds other parts.")
    if not (line := REQUEST_LINE.match(payload)):
        raise ValueError("A part has no request line.")
    # Only printable ASCII goes back into a header. This also joins a header that was folded.
    content_id = re.sub("[^ -~]", "", str(part.get("Content-ID", ""))).strip(" <>")
    _, *body = BLANK_LINE.split(payload[line.end() :], maxsplit=1)
    url = URL(line["url"].decode())
    _ = url.components  # Raises now if it is malformed.
    return Call(content_id, line["method"].decode(), url, b"".join(body))
