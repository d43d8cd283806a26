"""A request that must succeed, for each route that needs a record or a body.

Each sample first makes what it needs in the demo club, so it works however often it is used.
"""

import base64
import hashlib
import itertools
import json
import os
import sqlite3
import urllib.request
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

PASSWORD = "circolo-demo"
BOARD = "1 5|1 S.1 G.1 2.1 T.1 E$"
LEAVES = "2099-05-01 08:30"
ROSTER = base64.b64encode(b"id,name\ncy,Cy\n").decode()

numbers = itertools.count(1)
loopback = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass
class Sample:
    path: Any = None
    body: dict[str, Any] | None = None
    query: dict[str, Any] = field(default_factory=dict)
    # For a request that would end the fuzzer's own login, or lock it out.
    token: str | None = None


def send(route: str, body: Any = None, who: str = "ada") -> Any:
    with open(f"{who}.token") as token:
        return send_bearing(token.read().strip(), route, body)


def send_bearing(token: str, route: str, body: Any = None) -> Any:
    method, path = route.split()
    headers = {"authorization": f"Bearer {token}", "content-type": "application/json"}
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(f"{os.environ['FUZZED_URL']}/api{path}", data, headers, method=method)
    with loopback.open(request) as reply:
        return json.load(reply)


def fresh(prefix: str) -> str:
    return f"{prefix}{os.getpid()}x{next(numbers)}"


def after(route: str, body: Any, value: Any, who: str = "ada") -> Any:
    """Gives `value`, once it has been put in the route and the request sent."""
    send(route.format(value), body, who)
    return value


def vehicle(kind: str = "bus", who: str = "ada") -> str:
    number = fresh("V")
    send("POST /vehicles", {"kind": kind, "number": number}, who)
    return number


def trip(*vehicles: str) -> int:
    new = {"vehicles": vehicles or [vehicle()], "at": LEAVES, "stops": ["08:45 Mill"], "fares": {"member": "25"}}
    return send("POST /trips", new)["id"]


def booking(trip_id: int | None = None) -> int:
    return send("POST /bookings", {"trip": trip_id or trip(), "passengers": [fresh("Guest")]})[0]["id"]


def booked_trip() -> int:
    trip_id = trip()
    booking(trip_id)
    return trip_id


def waiting_booking() -> int:
    number = fresh("V")
    send("POST /vehicles", {"kind": "bus", "number": number, "layout": "ox"})
    full = trip(number)
    send("POST /bookings", {"trip": full}, "bruno")
    return send("POST /bookings", {"trip": full, "wait": True}, "chiara")[0]["id"]


def swap() -> Sample:
    old = vehicle()
    return Sample(trip(old), {"old": old, "new": vehicle(), "at_once": True})


def drop() -> Sample:
    spare = vehicle()
    return Sample(trip(vehicle(), spare), {"vehicle": spare, "at_once": True})


def door() -> Sample:
    trip_id = trip()
    return Sample(body={"acts": [{"key": fresh("k"), "trip": trip_id, "booking": booking(trip_id), "present": True}]})


def member() -> str:
    handle = fresh("m")
    send("POST /members", {"id": handle, "name": handle})
    return handle


def sign_up() -> dict[str, str]:
    return {"id": fresh("m"), "name": "Di", "password": PASSWORD, "join_code": "sesame"}


def as_a_newcomer(body: dict[str, Any] | None = None) -> Sample:
    return Sample(body=body, token=send("POST /signup", sign_up())["token"])


def codes() -> Sample:
    issued = send(f"POST /members/{member()}/reset", {})
    return Sample(body={"codes": [{name: issued[name] for name in ("id", "name", "code", "expires_at")}]})


def board() -> str:
    name = fresh("b")
    send("POST /boards", {"name": name, "file_name": "b.txt", "text": BOARD})
    return name


def game(*moves: str) -> int:
    game_id = send("POST /games", {"game": "poker"})["id"]
    return after("POST /games/{}/moves", {"turn": 0, "moves": moves}, game_id) if moves else game_id


def invitation() -> int:
    return send("POST /games", {"game": "poker", "invite": ["ada"]}, "bruno")["id"]


def newest_notice() -> int:
    after("POST /games/{}/decline", None, send("POST /games", {"game": "poker", "invite": ["bruno"]})["id"], "bruno")
    return max(notice["id"] for notice in send("GET /notices"))


def ended_match() -> int:
    return after("POST /games/{}/resign", {}, after("POST /games/{}/accept", None, invitation()))


def tournament() -> int:
    return send("POST /tournaments", {"game": "highest", "rounds": 1000})["id"]


def season() -> dict[str, str]:
    return {"name": fresh("s"), "since": "2027-03-01", "until": "2027-05-31"}


def end_login() -> Sample:
    newcomer = sign_up()
    first = send("POST /signup", newcomer)["token"]
    second = send("POST /login", {"id": newcomer["id"], "password": PASSWORD})["token"]
    logins = send_bearing(second, "GET /me/logins")
    return Sample(next(login["id"] for login in logins if login["current"]), token=first)


def mailed_code() -> str:
    """The club has no mail server, so the code is put where a message's would be."""
    code = fresh("CODE").upper()
    with sqlite3.connect("club.db") as club:
        club.execute(
            "INSERT INTO mailed_codes VALUES (?, 1, 'ada@example.org', unixepoch() + 3600)",
            [hashlib.sha256(code.encode()).digest()],
        )
    club.close()
    return code


def league() -> dict[str, Any]:
    return {"game": "equal", "rounds": 10, "members": ["ada", "bruno", "chiara"]}


# What a route's {id}, {name} or {number} stands for, by the word before it.
SUBJECTS: dict[str, Callable[[], Any]] = {
    "announcements": lambda: send("POST /announcements", {"text": fresh("News ")})["id"],
    "boards": board,
    "bookings": booking,
    "entries": lambda: send("POST /entries", {"member": member(), "amount": "20"})["id"],
    "games": lambda: game("go"),
    "leaderboards": lambda: "poker",
    "leagues": lambda: send("POST /leagues", league())["id"],
    "members": member,
    "opponents": lambda: "bruno",
    "seasons": lambda: send("POST /seasons", season())["name"],
    "settings": lambda: "name",
    "tournaments": tournament,
    "trips": booked_trip,
    "vehicles": vehicle,
}

# By operation. One that is not here needs only its subject.
SAMPLES: dict[str, Callable[[], Sample]] = {
    "accept": lambda: Sample(invitation()),
    "add_member": lambda: Sample(body={"name": fresh("Name")}),
    "add_season": lambda: Sample(body=season()),
    "add_trip": lambda: Sample(body={"vehicles": [vehicle()], "at": LEAVES}),
    "add_vehicle": lambda: Sample(body={"kind": "bus", "number": fresh("V")}),
    "admit": lambda: Sample(waiting_booking(), {"seat": "1B"}),
    "amend_booking": lambda: Sample(body={"stop": "Mill", "note": "Wheelchair"}),
    "announce": lambda: Sample(body={"text": fresh("News ")}),
    "approve_trip": lambda: Sample(body={"approved": False}),
    "change_address": lambda: as_a_newcomer({"email": f"{fresh('a')}@example.org", "password": PASSWORD}),
    "change_organisers": lambda: Sample(body={"add": ["bruno"]}),
    "change_password": lambda: as_a_newcomer({"old_password": PASSWORD, "password": "battery staple"}),
    "change_setting": lambda: Sample(body={"value": fresh("Club ")}),
    "check_in": lambda: Sample(body={"present": True}),
    "check_new_game": lambda: Sample(body={"game": "goose"}),
    "check_password": lambda: as_a_newcomer({"password": PASSWORD}),
    "choose_mail": lambda: Sample("ada", {"choice": "changes"}),
    "codes_xlsx": codes,
    "confirm_address": lambda: Sample(body={"code": mailed_code()}),
    "copy_board": lambda: Sample(body={"new_name": fresh("b")}),
    "copy_trip": lambda: Sample(body={"at": "2099-05-08 08:30"}),
    "decline": lambda: Sample(invitation()),
    "dismiss_notices": lambda: Sample(body={"through": newest_notice()}),
    "drop_vehicle": drop,
    "edit_member": lambda: Sample(body={"phone": "06 0000 0001"}),
    "edit_trip": lambda: Sample(body={"to": "Tivoli"}),
    "end_login": end_login,
    "erase_member": lambda: Sample(after("DELETE /members/{}", None, member())),
    "extend_trip": lambda: Sample(body={"vehicle": vehicle()}),
    "find_booking": lambda: Sample(query={"id": booking()}),
    "forgot_password": lambda: Sample(body={"id": "bruno"}),
    "hint": lambda: Sample(body={"confirm": True}),
    "import_board": lambda: Sample(body={"name": fresh("b"), "file_name": "b.txt", "text": BOARD}),
    "import_roster": lambda: Sample(body={"file": ROSTER}),
    "log_in": lambda: Sample(body={"id": "dario", "password": PASSWORD}),
    "log_out": as_a_newcomer,
    "make_moves": lambda: Sample(game(), {"turn": 0, "moves": ["go"]}),
    "new_game": lambda: Sample(body={"game": "mastermind"}),
    "new_game_on_board": lambda: Sample(body={"board": {"name": "own", "text": BOARD}}),
    "offer_car": lambda: Sample(body={"vehicle": vehicle("car")}),
    "preview_roster": lambda: Sample(body={"file": ROSTER}),
    "record_cash": lambda: Sample(body={"member": member(), "amount": "20"}),
    "rematch": lambda: Sample(ended_match()),
    "reopen_trip": lambda: Sample(after("DELETE /trips/{}", None, booked_trip())),
    "reseat": lambda: Sample(body={"seat": "3C"}),
    "reserve": lambda: Sample(body={"trip": trip()}),
    "restore_board": lambda: Sample(after("PUT /boards/{}", {"text": "1 2|1 S.1 T$"}, board()), {"revision": 1}),
    "restore_member": lambda: Sample(after("DELETE /members/{}", None, member())),
    "run_league": lambda: Sample(body=league()),
    "run_tournament": lambda: Sample(body={"game": "highest", "rounds": 1000}),
    "seat_map": lambda: Sample(query={"trip": booked_trip()}),
    "send_from_the_door": door,
    "set_admin": lambda: Sample("bruno", {"admin": False}),
    "set_board": lambda: Sample(body={"text": "1 2|1 S.1 T$"}),
    "set_square": lambda: Sample(body={"position": {"row": 1, "column": 3}, "kind": "J"}),
    "sign_up": lambda: Sample(body=sign_up()),
    "slips": codes,
    "swap_vehicle": swap,
    "transfer_vehicle": lambda: Sample(body={"owner": "bruno"}),
    "undo": lambda: Sample(body={"confirm": True}),
    "void_game": lambda: Sample(game("go", "go", "go"), {"reason": "A test"}),
    "void_tournament": lambda: Sample(body={"reason": "A test"}),
}


def sample_for(operation: str, path: str) -> Sample:
    sample = SAMPLES.get(operation, Sample)()
    if "{" in path and sample.path is None:
        sample.path = SUBJECTS[path.partition("/{")[0].rpartition("/")[2]]()
    return sample
