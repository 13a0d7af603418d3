#!/usr/bin/env python3
"""Writes wire.json from the protocols' descriptions, without the Go code.

Usage: python3 wire.py > wire.json
"""
import json
import zlib

# Published examples of the Alpha protocol, which the rule below must reproduce.
PUBLISHED = {
    ("", "", "HELLO"): "0000000000015a303002414148454c4c4f033031464204",
    ("b", "1", "32 RED"): "0000000000015a30300241411b20621c31333220524544033032443104",
}
WLED_COMMANDS = set(range(0xB0, 0xB8)) | {0xC9} | set(b"AIvlLOo{")
REDS = {"1", "3", "5", "7", "9", "12", "14", "16", "18", "19", "21", "23", "25", "27", "30", "32", "34", "36"}


def adalight(colours, repeat=1):
    hi, lo = divmod(len(colours) * repeat - 1, 256)
    levels = bytes.fromhex("".join(colours)) * repeat
    safe = bytes(max(v for v in range(level + 1) if v not in WLED_COMMANDS) for level in levels)
    return {"ring": {"colours": colours, "repeat": repeat}, "bytes": (b"Ada" + bytes([hi, lo, hi ^ lo ^ 0x55]) + safe).hex()}


def alpha_packet(command):
    body = b"\x02" + command.encode() + b"\x03"
    return (bytes(5) + b"\x01Z00" + body + b"%04X\x04" % (sum(body) & 0xFFFF)).hex()


def alpha(mode, colour, text):
    safe = "".join(c if " " <= c <= "}" else "?" for c in text)
    packet = alpha_packet("AA" + (mode and "\x1b " + mode) + (colour and "\x1c" + colour) + safe)
    assert packet == PUBLISHED.get((mode, colour, text), packet)
    return {"board": {"mode": mode, "colour": colour, "text": text}, "bytes": packet}


def line(sequence, number, phase, seconds, pocket, last):
    colour = "-" if pocket == "-" else "GREEN" if pocket in ("0", "00") else "RED" if pocket in REDS else "BLACK"
    body = f"RL1 {sequence} {number} {phase} {seconds} {pocket} {colour} {','.join(last) or '-'} ".encode()
    state = {"sequence": sequence, "round": number, "phase": phase, "seconds": seconds, "last": last}
    if pocket != "-":
        state["pocket"] = pocket
    return {"line": state, "bytes": (body + b"*%08X\n" % zlib.crc32(body)).hex()}


CASES = [
    adalight(["ff0000"]),
    adalight(["000000"], 37),
    adalight(["010203", "ffffff"], 19),
    adalight(["00ff00"], 257),
    adalight(["b0b3b7", "b8c941", "49766c", "4c4f6f", "7bafca"]),
    *(alpha(*case) for case in PUBLISHED),
    alpha("b", "3", "20 BLACK"),
    alpha("a", "2", "PLACE YOUR BETS"),
    alpha("c", "3", "\x02E$\x04~é"),
    {"status": True, "bytes": alpha_packet('F"')},
    line(1, 1, "CLOSED", 0, "-", []),
    line(41, 1284, "BETS", 14, "-", ["20", "32", "0"]),
    line(42, 1284, "NOMORE", 0, "-", ["20"]),
    line(43, 1284, "SPIN", 0, "-", ["20"]),
    line(44, 1284, "RESULT", 0, "17", ["17", "20", "32", "0"]),
    line(45, 1285, "RESULT", 0, "00", ["00"]),
    line(46, 1286, "RESULT", 0, "36", ["36"]),
    line(47, 1287, "VOID", 0, "-", ["36"]),
    line(48, 1288, "WAIT", 0, "-", ["36"]),
    line(65535, 1288, "TEST", 0, "-", []),
]
print("[\n" + ",\n".join(map(json.dumps, CASES)) + "\n]")
