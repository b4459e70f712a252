"""Two toolkits that keep their data as real programs do: one in SQLite, one in plain lists and mappings."""

import json
import random
import sqlite3
import uuid
from datetime import UTC, datetime, timedelta
from string import ascii_uppercase

from pytest_tooltalk import Toolkit, toolkit
from pytest_tooltalk.conversation.loader import Loader

from support.scoring import scenario_of

SCHEMA = """
create table users (id integer primary key, name, email, phone_number, plan_code, balance, updated_at,
                    country_code);
create table tickets (id integer primary key autoincrement, title, status, assignee_id, note,
                      created_at, updated_at, due);
create table comments (id integer primary key autoincrement, ticket_id, text);
create table ledger (id integer primary key autoincrement, user_id, amount, balance_after);
create table orders (id integer primary key, user_id);
create table order_lines (id integer primary key, order_id, item);
create table receipts (id integer primary key autoincrement, address);
insert into users (id, name, email, phone_number, plan_code, balance, updated_at) values
    (1, 'Ann', 'ann@example.com', null, 'STD', 100.0, '2020-01-01 00:00:00'),
    (2, 'Bo', 'bo@example.com', null, 'STD', 100.0, '2020-01-01 00:00:00'),
    (3, 'Cy', 'cy@example.com', null, 'STD', 100.0, '2020-01-01 00:00:00'),
    (4, 'Di', 'di@example.com', null, 'STD', 100.0, '2020-01-01 00:00:00');
insert into tickets values (1, 'Printer', 'open', 1, null, '2020-01-01', '2020-01-01 00:00:00', null),
    (2, 'Screen', 'open', 1, null, '2020-01-01', '2020-01-01 00:00:00', null);
insert into comments values (1, 1, 'It jams.');
"""


def now(days=0):
    return (datetime.now(UTC) + timedelta(days)).isoformat()


class Desk:
    def __init__(self):
        self.db = sqlite3.connect(":memory:", isolation_level=None)
        self.db.row_factory = sqlite3.Row
        self.db.executescript(SCHEMA)

    def _dump(self):
        names = [row[0] for row in self.db.execute("select name from sqlite_master where type = 'table'")]
        return {name: [dict(row) for row in self.db.execute(f"select * from {name}")] for name in names}

    def _row(self, table, key):
        if row := self.db.execute(f"select * from {table} where id = ?", [key]).fetchone():
            return dict(row)
        raise ValueError(f"There is no {key} in {table}.")

    def _insert(self, table, **row):
        sql = f"insert into {table} ({', '.join(row)}) values ({', '.join('?' * len(row))})"
        return self._row(table, self.db.execute(sql, [*row.values()]).lastrowid)

    def _update(self, table, key, **fields):
        fields = {name: value for name, value in fields.items() if value is not None} | {"updated_at": now()}
        sql = f"update {table} set {', '.join(f'{name} = ?' for name in fields)} where id = ?"
        self.db.execute(sql, [*fields.values(), key])
        return self._row(table, key)

    def open_ticket(self, title: str, assignee_id: int = 0, options: dict | None = None):
        status, due = (options or {}).get("status", "open"), now(days=30)
        return self._insert(
            "tickets", title=title, status=status, assignee_id=assignee_id or None, created_at=now(), due=due
        )

    def edit_ticket(
        self, ticket_id: int, title: str | None = None, status: str | None = None, note: str | None = None
    ):
        return self._update("tickets", ticket_id, title=title, status=status, note=note)

    def assign(self, ticket_id: int, assignee_id: int):
        return self._update("tickets", ticket_id, assignee_id=assignee_id)

    def close_ticket(self, ticket_id: int, notify: bool = False, remind_days: int = 0):
        return self._update("tickets", ticket_id, status="closed")

    def close_all(self, ticket_ids: list[int]):
        return [self.close_ticket(each) for each in ticket_ids]

    def nudge(self, ticket_id: int):
        return self._update("tickets", ticket_id)

    def delete_ticket(self, ticket_id: int):
        self.db.execute("delete from tickets where id = ?", [ticket_id])

    def add_comment(self, ticket_id: int, text: str):
        return self._insert("comments", ticket_id=ticket_id, text=text)

    def set_phone(self, user_id: int, phone_number: str):
        return self._update("users", user_id, phone_number="+44" + phone_number.replace(" ", "")[1:])

    def set_country(self, user_id: int, country: str):
        return self._update("users", user_id, country_code=country[:2].upper())

    def set_email(self, user_id: int, email: str):
        return self._update("users", user_id, email=email)

    def upgrade(self, user_id: int):
        return self._update("users", user_id, plan_code="PRO")

    def downgrade(self, user_id: int):
        return self._update("users", user_id, plan_code="FREE")

    def join_club(self, user_id: int):
        return self._update("users", user_id, plan_code="MEMBER-2026")

    def leave_club(self, user_id: int):
        return self._update("users", user_id, plan_code="GUEST-2026")

    def more_data(self, user_id: int):
        return self._update("users", user_id, plan_code="DATA-500")

    def less_data(self, user_id: int):
        return self._update("users", user_id, plan_code="DATA-100")

    def next_plan(self, user_id: int):
        is_new = self._row("users", user_id)["plan_code"] == "STD"
        return self._update("users", user_id, plan_code="SILVER-2026" if is_new else "GOLD-2026")

    def lend_phone(self, user_id: int):
        letters = "".join(random.sample(ascii_uppercase, 6))
        return self._update("users", user_id, phone_number=f"EXT-{letters}-26")

    def pick_plan(self, user_id: int, region: str):
        return self._update("users", user_id, plan_code=f"{region}2026")

    def start_order(self, user_id: int, items: list[str] | None = None):
        order = self._insert("orders", user_id=user_id)
        return order | {"lines": [self.add_line(order["id"], item) for item in items or ()]}

    def add_line(self, order_id: int, item: str):
        return self._insert("order_lines", order_id=order_id, item=item)

    def deposit(self, user_id: int, amount: float):
        user = self._update("users", user_id, balance=self._row("users", user_id)["balance"] + amount)
        return self._insert("ledger", user_id=user_id, amount=amount, balance_after=user["balance"])

    def send_receipt(self, user_id: int):
        return self._insert("receipts", address=self._row("users", user_id)["email"])


class Home:
    def __init__(self):
        self._data = {
            "blocked": ["ads", "spam"],
            "chores": [{"task": "dust"}, {"task": "sweep"}],
            "rooms": {},
            "stock": {"eggs": 6},
            "points": 10,
            "meta": {"next_id": 2},
            "alarms": {"A1": {"hour": 6}},
            "pets": {str(uuid.uuid4()): {"name": name, "fed": False} for name in ("Rex", "Tom")},
            "diary": {"all": []},
            "calendar": {"ann": [{"id": 1, "title": "Swim", "day": "Mon"}]},
            "doors": {"front": False, "back": False},
            "log": [],
            "parcels": [],
        }

    def block(self, word: str):
        self._data["blocked"].append(word)

    def unblock(self, word: str):
        self._data["blocked"].remove(word)

    def add_chore(self, task: str):
        self._data["chores"].append({"task": task})

    def drop_chore(self, task: str):
        self._data["chores"].remove({"task": task})

    def book(self, room: int, guest: str):
        self._data["rooms"][room] = {"guest": guest}

    def add_guest(self, room: int, guest: str):
        self._data["rooms"][room].setdefault("others", []).append(guest)

    def restock(self, item: str, count: int):
        self._data["stock"][item] += count

    def add_points(self, amount: int):
        self._data["points"] += amount

    def issue_refund(self, amount: int):
        self._data["points"] -= amount

    def add_alarm(self, hour: int):
        key = f"A{self._data['meta']['next_id']}"
        self._data["meta"]["next_id"] += 1
        self._data["alarms"][key] = {"hour": hour}
        return key

    def move_alarm(self, alarm_id: str, hour: int):
        self._data["alarms"][alarm_id]["hour"] = hour

    def drop_alarm(self, alarm_id: str):
        del self._data["alarms"][alarm_id]

    def adopt(self, name: str, fed: bool = False):
        key = str(uuid.uuid4())
        self._data["pets"][key] = {"name": name, "fed": fed, "page": f"/pets/{key}"}
        return key

    def feed(self, name: str):
        next(pet for pet in self._data["pets"].values() if pet["name"] == name)["fed"] = True

    def mark_pet(self, name: str, fed: bool):
        next(pet for pet in self._data["pets"].values() if pet["name"] == name)["fed"] = fed

    def count_eggs(self):
        self._data["meta"]["dozens"] = self._data["stock"]["eggs"] // 12

    def plan(self, title: str, day: str = "Mon"):
        events = self._data["calendar"]["ann"]
        events.append({"id": max((each["id"] for each in events), default=0) + 1, "title": title, "day": day})
        return events[-1]

    def _event(self, event_id):
        return {each["id"]: each for each in self._data["calendar"]["ann"]}[event_id]

    def put_off(self, event_id: int, day: str):
        self._event(event_id)["day"] = day

    def call_off(self, event_id: int):
        self._data["calendar"]["ann"].remove(self._event(event_id))

    def lock(self, door: str):
        self._data["doors"][door] = True
        self._data["log"].append({"what": f"locked {door}", "line": len(self._data["log"])})

    def is_locked(self, door: str):
        self._data["log"].append({"what": f"checked {door}", "line": len(self._data["log"])})
        return self._data["doors"][door]

    def label_parcel(self, town: str):
        parcels = self._data["parcels"]
        parcels.append({"number": len(parcels) + 1, "label": f"To {town.upper()}"})

    def write_diary(self, text: str):
        self._data["diary"]["all"].append(text)


def _actions(store):
    return [getattr(store, name) for name in vars(type(store)) if not name.startswith(("_", "is_"))]


@toolkit
def desk():
    store = Desk()
    yield Toolkit(actions=_actions(store), state=store._dump, refusals=ValueError)
    store.db.close()


@toolkit
def home():
    store = Home()
    return Toolkit(
        actions=_actions(store),
        lookups=[store.is_locked],
        state=lambda: store._data,
        refusals=(ValueError, KeyError),
    )


LOADER = Loader([desk, home])


def calls_in(text):
    """The calls in a text such as `block(word='a'); unblock(word='b')`."""
    parts = (part.strip().partition("(") for part in text.split(";") if part)
    return [(name, eval(f"dict({arguments}")) for name, _, arguments in parts]


def expecting(*turns, header="", **keys):
    """A conversation with a turn for each text of calls. `keys` go to the calls of the tools so named."""

    def turn(text):
        calls = [{"tool": name, "args": args, **keys.get(name, {})} for name, args in calls_in(text)]
        return json.dumps({"user": f"Do this: {text}", "calls": calls, **keys.get("turn", {})})

    return scenario_of("\n".join(f"- {turn(text)}" for text in turns), preamble=header, loader=LOADER)
