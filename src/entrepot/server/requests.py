"""What the routes share: their limits, and the shape of a failure."""

from typing import Annotated, Any

import msgspec
from litestar import Request
from litestar.openapi import ResponseSpec

from entrepot.core.files import parse_json
from entrepot.core.texts import text

API = "/api/v1"
LARGEST_REQUEST = 256 * 2**10

Count = Annotated[int, msgspec.Meta(ge=0, le=2**53)]


class CarefulRequest(Request[Any, Any, Any]):
    """Reads JSON within the same limits as a typed file."""

    async def json(self) -> Any:
        return parse_json((await self.body()).decode(errors="replace"), text("the-request"))


class Problem(msgspec.Struct):
    status_code: int
    detail: str


FAILURES = {  # not shown
    status: ResponseSpec(Problem, description=description, generate_examples=False)
    for status, description in {
        400: "The request, or a file that it names, cannot be used.",
        401: "The request brings no good key.",
        403: "The key is not for this seat, game or route, or another site sent the request.",
        404: "There is no such game.",
        409: "The game is open in another server.",
        413: "The request is too large.",
        429: "A rate limit was passed. `Retry-After` gives the seconds to wait.",
        507: "Saving failed, and nothing was changed.",
    }.items()
}
READ: dict[str, Any] = {"responses": FAILURES}
ACT: dict[str, Any] = {**READ, "status_code": 200}
IN_THREAD: dict[str, Any] = {"sync_to_thread": True}
# What only our own pages need is no part of the public description.
PRIVATE: dict[str, Any] = {"include_in_schema": False}
