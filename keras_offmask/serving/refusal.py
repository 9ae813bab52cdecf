"""Every error that the server answers with, in the shape that Google's APIs give theirs."""

import json
from typing import Any

from fastapi import Response

STATUS_NAMES = {
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    405: "UNIMPLEMENTED",
    429: "RESOURCE_EXHAUSTED",
    500: "INTERNAL",
}
ERROR_TYPE = "type.googleapis.com/google.commentanalyzer.v1alpha1.Error"


class Refusal(Exception):
    """`kind` and `details` are those of Perspective's errors."""

    def __init__(
        self, message: str, code: int = 400, kind: str = "INVALID_REQUEST", **details: Any
    ) -> None:
        super().__init__(message)
        self.message, self.code, self.kind, self.details = message, code, kind, details

    def response(self) -> Response:
        status = STATUS_NAMES.get(self.code, "INVALID_ARGUMENT")
        error: dict[str, Any] = {"code": self.code, "message": self.message, "status": status}
        if self.code == 400:
            error["details"] = [{"@type": ERROR_TYPE, "errorType": self.kind, **self.details}]
        headers = {"Retry-After": "1"} if self.code == 429 else None
        return Response(json.dumps({"error": error}), self.code, headers, "application/json")
