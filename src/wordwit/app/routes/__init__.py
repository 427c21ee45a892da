"""The use cases as JSON, with no transport: all that the page asks. See docs/web-api.md."""

from wordwit.app.routes.replies import Reply, Search
from wordwit.app.routes.router import App

__all__ = ["App", "Reply", "Search"]
