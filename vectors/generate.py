#!/usr/bin/env python3
"""Writes pockets.json, payouts.txt and records.jsonl beside this file.

It shares nothing with the engine: pockets come from floats, bets from a grid of
rows and columns with a table of odds, and signatures from RFC 8032's formulas.
The files are frozen. Run this only to add cases, and check that the old ones stay.
"""
import hashlib
import hmac
import json
import math
from pathlib import Path

HERE = Path(__file__).parent


def sha(text):
    return hashlib.sha256(text.encode()).hexdigest()


def digest(server, client, nonce):
    return hmac.new(server.encode(), f"{client}:{nonce}:0".encode(), "sha256").digest()


def index(server, client, nonce, segments):
    fraction = sum(byte / 256 ** (i + 1) for i, byte in enumerate(digest(server, client, nonce)[:4]))
    return math.floor(fraction * segments)


# Ed25519, slow and plain. The key is public, so it must never sign a real round.
FIELD, ORDER = 2**255 - 19, 2**252 + 27742317777372353535851937790883648493
CURVE = -121665 * pow(121666, -1, FIELD)
BASE = (15112221349535400772501151409588531511454012693041857206046113283949847762202, 4 * pow(5, -1, FIELD) % FIELD)
SECRET = hashlib.sha512(hashlib.sha256(b"roulette test vectors").digest()).digest()
SCALAR = int.from_bytes(SECRET[:32], "little") & (2**254 - 8) | 2**254


def add(a, b):
    twist = CURVE * a[0] * b[0] * a[1] * b[1]
    return ((a[0] * b[1] + b[0] * a[1]) * pow(1 + twist, -1, FIELD) % FIELD,
            (a[1] * b[1] + a[0] * b[0]) * pow(1 - twist, -1, FIELD) % FIELD)


def times_base(scalar):
    point = (0, 1)
    for bit in bin(scalar)[2:]:
        point = add(point, point)
        if bit == "1":
            point = add(point, BASE)
    return (point[1] | (point[0] & 1) << 255).to_bytes(32, "little")


def sign(record):
    """Returns the payload and the signature's two members. The keys here sort alike in UTF-16."""
    def reduce(data):
        return int.from_bytes(hashlib.sha512(data).digest(), "little") % ORDER
    payload = json.dumps(record, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    signer, blind = times_base(SCALAR), reduce(SECRET[32:] + payload.encode())
    point = times_base(blind)
    proof = (blind + reduce(point + signer + payload.encode()) * SCALAR) % ORDER
    return payload, {"signature": (point + proof.to_bytes(32, "little")).hex(), "signer": signer.hex()}


# The cloth. Pockets are text, so that 00 is not 0.
GRID = [[str(3 * row + column + 1) for column in range(3)] for row in range(12)]
NUMBERS = [number for row in GRID for number in row]
RED = "1 3 5 7 9 12 14 16 18 19 21 23 25 27 30 32 34 36".split()
WHEELS = {
    "european": "0 32 15 19 4 21 2 25 17 34 6 27 13 36 11 30 8 23 10 5 24 16 33 1 20 14 31 9 22 18 29 7 28 12 35 3 26".split(),
    "american": "0 28 9 26 30 11 7 20 32 17 5 22 34 15 3 24 36 13 1 00 27 10 25 29 12 8 19 31 18 6 21 33 16 4 23 35 14 2".split(),
}
AT_ZERO = {"european": "0/1 0/2 0/3 0/1/2 0/2/3 0/1/2/3",
           "american": "0/1 0/2 00/2 00/3 0/00 0/1/2 0/00/2 00/2/3 0/00/1/2/3"}
INSIDE_ODDS = {1: 35, 2: 17, 3: 11, 4: 8, 5: 6, 6: 5}
EVEN_MONEY = {"red": RED, "black": [n for n in NUMBERS if n not in RED], "odd": NUMBERS[::2], "even": NUMBERS[1::2],
              "low": NUMBERS[:18], "high": NUMBERS[18:]}
TWO_TO_ONE = {f"dozen{i + 1}": NUMBERS[12 * i:12 * i + 12] for i in range(3)} | {f"column{i + 1}": NUMBERS[i::3] for i in range(3)}
SECTORS = {"voisins": "0/2/3 0/2/3 4/7 12/15 18/21 19/22 25/26/28/29 25/26/28/29 32/35",
           "tiers": "5/8 10/11 13/16 23/24 27/30 33/36", "orphelins": "1 6/9 14/17 17/20 31/34",
           "orphelins-plein": "1 6 9 14 17 20 31 34", "jeu-zero": "0/3 12/15 26 32/35"}
PIECE = 5


def inside(wheel):
    blocks = ["/".join(n for row in GRID[top:top + rows] for n in row[left:left + columns])
              for rows in (1, 2) for columns in (1, 2, 3) for top in range(13 - rows) for left in range(4 - columns)]
    return [p for p in WHEELS[wheel] if p not in NUMBERS] + AT_ZERO[wheel].split() + blocks


def calls(wheel):
    ring = WHEELS[wheel]
    if wheel == "european":
        yield from ((name, pieces.split()) for name, pieces in SECTORS.items())
    for at, pocket in enumerate(ring):
        for reach in range(1, 10) if pocket in ("0", "17") else [2]:
            yield f"{pocket}+{reach}", [ring[(at + step) % len(ring)] for step in range(-reach, reach + 1)]
        yield f"complete{pocket}", [bet for bet in inside(wheel) if pocket in bet.split("/") for _ in bet.split("/")]
    for digit in range(0 if wheel == "european" else 1, 10):
        yield f"finale{digit}", [str(n) for n in range(digit, 37, 10)]
        yield f"finale{digit}/{digit + 3}", [f"{n}/{n + 3}" if n + 3 <= 36 else str(n) for n in range(digit, 37, 10)]


def pay(bet, amount, pocket, rule="none"):
    if bet in EVEN_MONEY:
        if pocket not in NUMBERS:
            return {"none": 0, "partage": math.ceil(amount / 2), "prison": "held"}[rule]
        return 2 * amount * (pocket in EVEN_MONEY[bet])
    if bet in TWO_TO_ONE:
        return 3 * amount * (pocket in TWO_TO_ONE[bet])
    return (INSIDE_ODDS[len(bet.split("/"))] + 1) * amount * (pocket in bet.split("/"))


def payouts():
    yield f"# Wheel, zero rule, bet, its stake with {PIECE} on each piece, then pocket=return. Other pockets return nothing."
    for wheel, ring in WHEELS.items():
        layout = inside(wheel) + list(TWO_TO_ONE) + list(EVEN_MONEY)
        assert len(layout) == {"european": 157, "american": 161}[wheel]
        lines = [("none", bet, [bet]) for bet in layout] + [("none", name, pieces) for name, pieces in calls(wheel)]
        lines += [(rule, bet, [bet]) for rule in ("partage", "prison") for bet in [*EVEN_MONEY, "dozen1", "column1", "0", "17"]]
        for rule, name, pieces in lines:
            paid = {p: [pay(bet, PIECE, p, rule) for bet in pieces] for p in sorted(ring, key=lambda p: (int(p), p))}
            returns = [f"{p}={'held' if 'held' in each else sum(each)}" for p, each in paid.items() if any(each)]
            yield " ".join([wheel, rule, name, str(PIECE * len(pieces)), *returns])


def pockets():
    servers = [sha(f"server {i}") for i in range(4)]
    # The lengths put the message's end on either side of SHA-256's block and padding boundaries.
    clients = ["x", sha("table seed"), "faites vos jeux", "é\u00a0赤と黒🎲", "e\u0301 <&>\"\\", "y" * 51, "y" * 52, "y" * 60]
    nonces = [0, 1, 9, 10, 2**32, 2**53 - 1]
    cases = [{"serverSeed": servers[(c + n) % 4], "clientSeed": client, "nonce": nonce, "cursor": 0}
             for c, client in enumerate(clients) for n, nonce in enumerate(nonces)]
    # Seeds as a table uses them, until every pocket of both wheels has come.
    games, missing, i = [], {(size, p) for size in (37, 38) for p in range(size)}, 0
    def play(case, size):
        game = {"game": "roulette", "params": {}} if size == 37 else {"game": "wheel", "params": {"segments": size}}
        return game | case | {"result": index(case["serverSeed"], case["clientSeed"], case["nonce"], size)}
    while missing:
        size, i = 37 + i % 2, i + 1
        game = play({"serverSeed": sha(f"link {i}"), "clientSeed": sha(f"table {i}"), "nonce": 0, "cursor": 0}, size)
        if (size, game["result"]) in missing or size == 37 and i < 120:
            missing.discard((size, game["result"]))
            games.append(game)
    games += [play(case, 37) for case in cases] + [play(case, (2, 10, 38, 100)[i % 4]) for i, case in enumerate(cases[::3])]
    odd = {"spec": "GFS/1.0", "note": "<&> \u2028 \"é\"\t\u001f🎲", "half": 0.5, "nested": {"signer": [None, True, {}]}, "Z": -1}
    return {
        "commitments": [{"serverSeed": seed, "commitment": sha(seed)} for seed in servers],
        "digests": [case | {"digest": digest(case["serverSeed"], case["clientSeed"], case["nonce"]).hex()} for case in cases],
        "games": games,
        "signatures": [{"record": record, "payload": sign(record)[0], **sign(record)[1]} for record in (games[0], odd)],
    }


def records():
    """Five rounds of one table, the third void, and then seat 2's receipts for two of them."""
    links = [sha("chain")]
    while len(links) < 6:
        links.insert(0, sha(links[0]))
    rounds, table_seed = [], sha("first table seed")
    for number, cuts in enumerate([[], ["rouge <&> noir", "幸運"], [], ["again"], []], 1):
        table = {"kind": "round", "id": "vectors", "round": number, "anchor": links[0], "position": number, "uncut": table_seed}
        table |= {"ending": "void", "reason": "A chip fell"} if number == 3 else {"ending": "settled"}
        for words in cuts:
            table_seed = sha(f"{table_seed}:{words}")
        rounds.append({"spec": "GFS/1.0", "profile": "single-player", "game": "roulette", "params": {},
                       "serverSeed": links[number], "commitment": links[number - 1], "clientSeed": table_seed, "nonce": 0,
                       "cursor": 0, "result": index(links[number], table_seed, 0, 37), "at": 1798900000000 + 30000 * number,
                       "table": table | ({"cuts": cuts} if cuts else {})})
    yield from rounds
    bets = {"red": 500, "black": 200, "17/20": 100}
    for record in rounds[1::3]:
        receipt = {"seat": 2, "currency": "EUR", "wheel": "european", "zeroRule": "none", "stake": sum(bets.values()),
                   "bets": " ".join(f"{bet}={amount}" for bet, amount in bets.items()),
                   "return": sum(pay(bet, amount, str(record["result"])) for bet, amount in bets.items())}
        yield record | {"table": record["table"] | {"kind": "receipt", "receipt": receipt}}


def write(name, lines):
    (HERE / name).write_text("".join(line + "\n" for line in lines), encoding="utf-8")


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


if __name__ == "__main__":
    parts = [f'"{name}":[\n' + ",\n".join(map(compact, cases)) + "\n]" for name, cases in pockets().items()]
    write("pockets.json", ['{"spec":"GFS/1.0",', ",\n".join(parts), "}"])
    write("payouts.txt", payouts())
    write("records.jsonl", (compact(record | sign(record)[1]) for record in records()))
