"""Steers the fuzzer past "there is no such trip", to the rules behind it.

Each route is first sent its sample. After that, a third of its requests are the fuzzer's own, and
the rest are the sample with some of the fuzzer's fields.
"""

import random
import urllib.error
from collections.abc import Callable
from typing import Any

import schemathesis
from fuzz_api_samples import sample_for
from requests import PreparedRequest

ENDS_THE_LOGIN = {"change_password", "log_out"}

tried: set[str] = set()


def operation_of(case: schemathesis.Case) -> str:
    return case.operation.definition.raw["operationId"]


def bearing(token: str) -> Callable[[PreparedRequest], PreparedRequest]:
    def authorise(request: PreparedRequest) -> PreparedRequest:
        request.headers["Authorization"] = f"Bearer {token}"
        return request

    return authorise


@schemathesis.hook
def before_call(context: schemathesis.HookContext, case: schemathesis.Case, kwargs: dict[str, Any]) -> None:
    operation = operation_of(case)
    if case.method.upper() != case.operation.method.upper():
        return
    is_first = operation not in tried
    choices = random.Random(repr([operation, case.path_parameters, case.query, case.body]))
    if not is_first and operation not in ENDS_THE_LOGIN and choices.random() < 1 / 3:
        return
    try:
        sample = sample_for(operation, case.path)
    except urllib.error.HTTPError as refusal:
        # The fuzzer has used up a limit, or changed what the sample needs.
        if refusal.code >= 500:
            raise
        return
    tried.add(operation)

    def some_of(fields: Any) -> dict[str, Any]:
        if is_first or not isinstance(fields, dict):
            return {}
        return {name: value for name, value in fields.items() if choices.random() < 0.75 / len(fields)}

    case.path_parameters = {parameter.name: sample.path for parameter in case.operation.path_parameters}
    case.query = sample.query | some_of(case.query)
    case.headers = {name: value for name, value in (case.headers or {}).items() if name.lower() == "authorization"}
    if sample.token:
        kwargs["auth"] = bearing(sample.token)
    if list(case.operation.body):
        case.body, case.media_type = (sample.body or {}) | some_of(case.body), "application/json"


@schemathesis.hook
def after_call(context: schemathesis.HookContext, case: schemathesis.Case, response: schemathesis.Response) -> None:
    with open("replies.txt", "a") as replies:
        print(operation_of(case), response.status_code, file=replies)
