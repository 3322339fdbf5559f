"""Keeps other web sites, and other names for this machine, away from the game."""

from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from entrepot.server.reach import Reach

SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}
LASTING = "max-age=31536000, immutable"  # not shown
"""An asset's name holds a hash of its content, so a browser need never ask for it twice."""
REFUSAL = (
    b'{"status_code":403,"detail":"This game answers only its own page, at the address that it '
    b'printed. To reach it by another name, give that to --public-url."}'
)


def _is_our_page(reach: Reach, headers: Headers) -> bool:
    host = headers.get("host", "")
    origins = (None, f"http://{host}", reach.public_url or None)
    return reach.answers_to(host) and headers.get("origin") in origins


def guarded(app: ASGIApp, reach: Reach) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                is_asset = message["status"] == 200 and scope["path"].startswith("/assets/")
                caching = {"Cache-Control": LASTING if is_asset else "no-cache"}
                MutableScopeHeaders.from_message(message).update(SAFETY_HEADERS | caching)
            await send(message)

        if "headers" not in scope or _is_our_page(reach, Headers.from_scope(scope)):
            await app(scope, receive, send_safely)  # start-up and shutdown have no headers
            return
        headers = [(b"content-type", b"application/json")]
        await send({"type": "http.response.start", "status": 403, "headers": headers})
        await send({"type": "http.response.body", "body": REFUSAL, "more_body": False})

    return guard
