"""Why the server cannot start, or refuses a request."""

from wordwit.present.i18n import later
from wordwit.present.sentences import Sentences

SENTENCES: Sentences = {
    "port-in-use": later("Port {port} is in use. Choose another with --port."),
    "cannot-listen": later("Cannot listen on {host}: {reason}."),
    "bad-url": later(
        "“{text}” cannot be the site's address. Write it like https://example.org/wordwit/."
    ),
    "bad-url:taken": later("The site's path cannot be {path}, which wordwit uses. Choose another."),
    "bad-proxy": later("“{text}” is not an IP address, or a network such as 10.0.0.0/8."),
    "bad-limit": later(
        "“{text}” is not a limit. Write NAME=NUMBER, with 1 or more, or NAME=none."
        " The names: {names}."
    ),
    "bad-limit:private": later("Limits are for visitors, so --limit needs --public."),
    "forbidden": later("Requests from other sites are refused."),
    "forbidden:host": later(
        "This server does not answer to the name “{host}”. Use its IP address, or ask its host to"
        " start it with this address as --url."
    ),
    "not-found": later("There is nothing at this address."),
    "not-found:game": later("There is no such saved game."),
    "not-found:link": later(
        "This private link no longer works. Make a new one on the device that has your games."
    ),
    "bad-method": later("This address does not take that method."),
    "bad-request": later("The field “{field}” is missing or has a wrong value."),
    "bad-request:unknown": later("There is no field “{field}”."),
    "bad-request:json": later("The request must be a JSON object."),
    "bad-request:type": later("The request's Content-Type must be application/json."),
    "too-large:request": later("The request is larger than {limit} kB."),
    "too-many:requests": later("Too many requests at once. Try again in {retry_after} s."),
    "too-many:solver": later(
        "You have had your share of the solver for now. Try again in {retry_after} s."
    ),
    "too-many:search": later(
        "This needs more than the {limit} s of the solver that this server allows at a time."
    ),
    "too-many:new-games": later("Too many new games today. Try again in {minutes} min."),
    "too-many:imports": later("Too much has been imported lately. Try again in {minutes} min."),
    "too-many:visitors": later(
        "Too many new players have come from your network. Try again in {minutes} min."
    ),
    "bad-date:future": later("That day has not begun anywhere yet, so its puzzle is still secret."),
    "busy": later("The solver is busy. Try again in a moment."),
    "no-review": later("Only a finished game with fixed secrets and true replies can be reviewed."),
}
