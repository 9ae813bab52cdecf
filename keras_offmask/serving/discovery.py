"""The discovery document, from which Google's client libraries learn where to send a request."""

from typing import Any

ANALYZE_PATH = "v1alpha1/comments:analyze"
SUGGEST_PATH = "v1alpha1/comments:suggestscore"
BATCH_PATH = "batch"
# Each method's path, the start of its bodies' names, and its description.
METHODS = {
    "analyze": (ANALYZE_PATH, "AnalyzeComment", "Scores one comment."),
    "suggestscore": (SUGGEST_PATH, "SuggestCommentScore", "Acknowledges a correction."),
}


def discovery_document(root_url: str) -> dict[str, Any]:
    """It leaves the bodies open, as clients pass them through. The OpenAPI page describes them."""
    methods: dict[str, dict[str, Any]] = {
        name: {
            "id": f"commentanalyzer.comments.{name}",
            "description": description,
            "httpMethod": "POST",
            "path": path,
            "parameters": {},
            "parameterOrder": [],
            "request": {"$ref": f"{body}Request"},
            "response": {"$ref": f"{body}Response"},
        }
        for name, (path, body, description) in METHODS.items()
    }
    bodies = [x[side]["$ref"] for x in methods.values() for side in ("request", "response")]
    string = {"type": "string", "location": "query"}
    return {
        "kind": "discovery#restDescription",
        "discoveryVersion": "v1",
        "id": "commentanalyzer:v1alpha1",
        "name": "commentanalyzer",
        "version": "v1alpha1",
        "protocol": "rest",
        "rootUrl": root_url,
        "baseUrl": root_url,
        "servicePath": "",
        "batchPath": BATCH_PATH,
        "parameters": {
            "key": string,
            "fields": string,
            "quotaUser": string,
            "alt": string | {"default": "json"},
            "prettyPrint": string | {"type": "boolean"},
        },
        "schemas": {name: {"id": name, "type": "object", "properties": {}} for name in bodies},
        "resources": {"comments": {"methods": methods}},
    }
