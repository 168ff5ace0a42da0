"""The server: which host names it answers to, a limit on bodies, and one shape for every error."""

import json
import re
import socket
from collections.abc import Sequence

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .. import __version__
from ..core.text import Refusal, printable
from .routes import router

LARGEST_BODY = 16_000
_LOOPBACK = ("127.0.0.1", "localhost")
_BOTTOMLESS = re.compile(rb"[\[{]{500}")


def _error(status: int, code: str, message: str) -> Response:
    body = json.dumps({"error": {"code": code, "message": printable(message)}})
    return Response(body, status, media_type="application/json")


class LimitedJson:
    """Stops reading a body once it is past the limit, and takes it for JSON whatever its label says."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        size = 0

        async def limited() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > LARGEST_BODY:
                raise HTTPException(413, f"The body is larger than the limit of {LARGEST_BODY:,} bytes")
            if _BOTTOMLESS.search(message.get("body", b"")):  # how deep Python itself would go depends on its version
                raise HTTPException(400, "The body is nested too deep")
            return message

        # curl -d labels its body a form.
        headers = [header for header in scope.get("headers", []) if header[0] != b"content-type"]
        await self.app({**scope, "headers": [*headers, (b"content-type", b"application/json")]}, limited, send)


def create_app(other_hosts: Sequence[str] = ()) -> FastAPI:
    # The documentation pages would load scripts from the internet.
    app = FastAPI(title="wordle-desk", version=__version__, docs_url=None, redoc_url=None)
    app.include_router(router)
    app.add_middleware(LimitedJson)
    # A web page can point its own name at 127.0.0.1, and would then be allowed to read the user's word lists.
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=[*_LOOPBACK, *other_hosts], www_redirect=False)

    @app.exception_handler(Refusal)
    def refused(request: Request, refusal: Refusal) -> Response:
        return _error(400, refusal.code, str(refusal))

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> Response:
        causes = (f"{'.'.join(map(str, cause['loc']))}: {cause['msg']}" for cause in error.errors()[:5])
        return _error(422, "bad_request", "; ".join(causes))

    @app.exception_handler(HTTPException)
    def failed(request: Request, error: HTTPException) -> Response:
        code = {404: "not_found", 413: "too_large"}.get(error.status_code, "bad_request")
        return _error(error.status_code, code, error.detail)

    return app


def serve(listener: socket.socket, other_hosts: Sequence[str]) -> None:
    uvicorn.Server(uvicorn.Config(create_app(other_hosts), log_level="warning")).run([listener])
