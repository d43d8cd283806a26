"""Other people's code for the mail test: aiosmtpd takes the mail, and Python's email and icalendar read it.

peer.py serve smtp|smtps PORT   prints a line when it listens, and a line of JSON for each message
peer.py calendar                reads iCalendar from stdin, and prints its events as JSON
"""

import email
import email.policy
import json
import ssl
import sys
import threading
from typing import Any

import icalendar
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import SMTP, AuthResult, Envelope, LoginPassword, Session

LOGIN = (b"club@example.org", b"p@ss word")


class Handler:
    async def handle_DATA(self, _server: SMTP, session: Session, envelope: Envelope) -> str:
        message = email.message_from_bytes(envelope.original_content, policy=email.policy.strict)
        faults = [fault for part in message.walk() for fault in part.defects]
        faults += [fault for value in message.values() for fault in value.defects]
        found = {
            "logged_in": session.authenticated,
            "recipients": envelope.rcpt_tos,
            "faults": [str(fault) for fault in faults],
            "headers": {name: str(value) for name, value in message.items()},
            "parts": {part.get_content_type(): part.get_content() for part in message.iter_parts()},
        }
        print(json.dumps(found), flush=True)
        return "250 OK"


def check(_server: SMTP, _session: Session, _envelope: Envelope, _way: str, given: LoginPassword) -> AuthResult:
    return AuthResult(success=(given.login, given.password) == LOGIN, handled=False)


def serve(scheme: str, port: int) -> None:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain("club.pem", "club.key")
    tls: dict[str, Any] = {"tls_context": context, "require_starttls": True}
    if scheme == "smtps":
        # aiosmtpd counts only STARTTLS as TLS.
        tls = {"ssl_context": context, "auth_require_tls": False}
    Controller(Handler(), "127.0.0.1", port, authenticator=check, auth_required=True, **tls).start()
    print("listening", flush=True)
    threading.Event().wait()


def calendar() -> None:
    events = icalendar.Calendar.from_ical(sys.stdin.buffer.read()).walk("VEVENT")
    texts = ["SUMMARY", "DESCRIPTION", "LOCATION", "STATUS"]
    read = [
        {name: str(event[name]) for name in texts}
        | {"DTSTART": event.decoded("DTSTART").isoformat(), "faults": event.errors}
        for event in events
    ]
    print(json.dumps(read))


if sys.argv[1] == "serve":
    serve(sys.argv[2], int(sys.argv[3]))
else:
    calendar()
