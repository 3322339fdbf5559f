"""Each request is answered in its reader's language."""

from urllib.parse import parse_qs

from litestar.datastructures import Accept, Headers
from litestar.types import ASGIApp, Receive, Scope, Send

from entrepot.core.texts import best_language, language, reading_in


def _wanted(scope: Scope) -> list[str]:
    """A browser's stream cannot set a header, so its address may name the language."""
    named = parse_qs(scope["query_string"].decode("latin-1")).get("language", [])
    accepted = Accept(Headers.from_scope(scope).get("accept-language", ""))
    return [*named, *(each.partition("/")[0] for each in accepted)]


def in_readers_language(app: ASGIApp) -> ASGIApp:
    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        wanted = _wanted(scope) if "headers" in scope else []
        with reading_in(best_language(wanted) or language()):
            await app(scope, receive, send)

    return answer
