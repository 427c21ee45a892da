"""The browser app: a JSON API, and in `static` a page that shows what the API tells it."""
