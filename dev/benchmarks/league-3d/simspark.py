"""SimSpark's monitor port: the referee's state, the true positions, and the trainer's commands."""

import re
import socket
import struct
from dataclasses import dataclass

HOST = "127.0.0.1"
SILENT_SECONDS = 60
FACT = re.compile(r"\((time|play_mode|score_left|score_right|play_modes) ([^()]*)\)")
CHARGE = re.compile(r"\(foul \d+ 6 ([12]) (\d+)\)")  # index, type, side, shirt
FOUL_SECONDS = 2  # The server repeats a foul in each cycle until it has moved the player off.
MATRIX = re.compile(r"\(SLT ([^()]*)\)")


class Link:
    """A connection whose messages each follow their length."""

    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection((HOST, port), SILENT_SECONDS)
        self.stream = self.socket.makefile("rb")

    def send(self, message: str) -> None:
        self.socket.sendall(struct.pack(">I", len(message)) + message.encode())

    def receive(self) -> str:
        header = self.stream.read(4)
        if len(header) < 4:
            raise ConnectionError("the server went away")
        return self.stream.read(struct.unpack(">I", header)[0]).decode()

    def close(self) -> None:
        self.stream.close()
        self.socket.close()


@dataclass
class Place:
    """Metres in the left team's frame, and the cosine of a robot's lean."""

    x: float = 0
    y: float = 0
    z: float = 0
    upright: float = 1


class Monitor:
    """Follows the match. Things are named "ball", or by side and shirt, such as "Left3"."""

    def __init__(self, port: int) -> None:
        self.link = Link(port)
        self.facts: dict[str, str] = {}
        self.places: dict[str, Place] = {}
        self.nodes: dict[str, int] = {}
        self.chargers: list[str] = []
        self.charged_at: dict[tuple[str, str], float] = {}

    def time(self) -> float:
        return float(self.facts["time"])

    def mode(self) -> str:
        return self.facts["play_modes"].split()[int(self.facts["play_mode"])]

    def goals(self, side: str) -> int:
        return int(self.facts[f"score_{side.lower()}"])

    def charges(self, side: str) -> int:
        return self.chargers.count("1" if side == "Left" else "2")

    def robots(self, side: str) -> int:
        return sum(name.startswith(side) for name in self.nodes)

    def follow(self) -> None:
        """Reads one frame. Each lists the scene's nodes in the same order, with only what has changed."""
        nodes = self.link.receive().split("(nd")
        self.facts.update(FACT.findall(nodes[0]))
        for side, shirt in CHARGE.findall(nodes[0]):
            if self.time() > self.charged_at.get((side, shirt), -FOUL_SECONDS) + FOUL_SECONDS:
                self.chargers.append(side)
            self.charged_at[side, shirt] = self.time()
        if "(RSG" in nodes[0]:
            self.nodes = name_nodes(nodes)
        for name, index in self.nodes.items():
            if matrix := MATRIX.search(nodes[index]):
                cells = [float(cell) for cell in matrix[1].split()]
                self.places[name] = Place(cells[12], cells[13], cells[14], cells[10])


def name_nodes(nodes: list[str]) -> dict[str, int]:
    """A mesh says what a thing is, and the transform above it says where."""
    named = {}
    for index, node in enumerate(nodes):
        side = re.search(r"mat(Left|Right)", node)
        shirt = re.search(r"matNum(\d+)", node)
        if "soccerball" in node:
            named["ball"] = index - 1
        elif "naobody" in node and side and shirt:
            named[side[1] + shirt[1]] = index - 2
    return named
