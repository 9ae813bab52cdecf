"""The discovery document, from which Google's client libraries learn where to send a request."""

from typing import Any

ANALYZE_PATH = "v1alpha1/comments:analyze"


def discovery_document(root_url: str) -> dict[str, Any]:
    """It leaves the bodies open, as clients pass them through. The OpenAPI page describes them."""
    analyze = {
        "id": "commentanalyzer.comments.analyze",
        "description": "Scores one comment.",
        "httpMethod": "POST",
        "path": ANALYZE_PATH,
        "parameters": {},
        "parameterOrder": [],
        "request": {"$ref": "AnalyzeCommentRequest"},
        "response": {"$ref": "AnalyzeCommentResponse"},
    }
    bodies = "AnalyzeCommentRequest", "AnalyzeCommentResponse"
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
        "parameters": {
            "key": {"type": "string", "location": "query"},
            "alt": {"type": "string", "location": "query", "default": "json"},
        },
        "schemas": {name: {"id": name, "type": "object", "properties": {}} for name in bodies},
        "resources": {"comments": {"methods": {"analyze": analyze}}},
    }
