"""Swaps most of the fuzzer's made-up values for ones that the demo club knows.

Few requests would otherwise get past "there is no such trip", to the rules behind it.
"""

import random

import schemathesis

MEMBERS = ["ada", "bruno", "chiara"]
VEHICLES = ["B1", "B2", "M1", "T1"]
TRIPS = range(15, 24)
GAMES = ["mastermind", "poker", "goose", "puzzle"]
ANYWHERE = {
    "against": MEMBERS,
    "at": ["2099-05-01 08:30"],
    "board": ["classic"],
    "deal": ["block", "alternate"],
    "file": ["aWQsbmFtZQpjeSxDeQo="],
    "id": range(1, 10),
    "member": MEMBERS,
    "members": [MEMBERS, MEMBERS[:2]],
    "moves": [["RGBY"], ["go"], ["die"], ["roll"], ["all"], ["up"], ["left", "down"]],
    "new": VEHICLES,
    "old": VEHICLES,
    "passengers": [["Mia"], ["Leo", "Zoe"]],
    "reason": ["A test"],
    "rounds": [1, 1000],
    "seat": ["1A", "2B", "3,3"],
    "since": ["2020-01-01"],
    "trip": TRIPS,
    "turn": [0, 0, 1, 2],
    "until": ["2099-01-01"],
    "vehicle": VEHICLES,
    "vehicles": [VEHICLES[:1], VEHICLES[1:3]],
}
BY_TOPIC = {
    "boards": {"name": ["classic"]},
    "bookings": {"id": range(170, 220)},
    "games": {"id": range(199, 215), "game": GAMES},
    "leaderboards": {"game": GAMES + ["tournament", "club"]},
    "leagues": {"game": ["equal", "lowest"]},
    "login": {"id": MEMBERS, "password": ["circolo-demo"]},
    "members": {"id": MEMBERS},
    "settings": {"name": ["name", "time-zone", "join-code"]},
    "signup": {"id": ["di", "ed"], "name": ["Di"], "password": ["circolo-demo"]},
    "tournaments": {"game": ["highest", "briscola"], "trump": ["hearts"]},
    "trips": {"id": TRIPS},
}


@schemathesis.hook
def before_call(context, case, kwargs):
    known = ANYWHERE | BY_TOPIC.get(case.path.split("/")[2], {})
    parts = [case.path_parameters, case.query, case.body]
    choices = random.Random(repr(parts))
    for part in parts:
        for field in part if isinstance(part, dict) else []:
            if field in known and choices.random() < 0.8:
                part[field] = choices.choice(known[field])
