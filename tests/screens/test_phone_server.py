"""What the server takes and refuses, asked without a browser."""

import asyncio
import queue
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import pytest

from gm.screens.phones import connections
from gm.screens.phones.pages import Pages, Seat
from gm.screens.phones.server import Server
from gm.screens.phones.tokens import Tokens
from gm.settings import Preferences
from tests.helpers.browser import LOCAL
from tests.helpers.process import named, said

ROUND = ("play", "agent-trouble", "--players", "Ann,Bob,Cyril,Dora", "--deal", "phones")


class Table:
    def __init__(self, client, url, code):
        self.client, self.url, self.code = client, url, code

    def connect(self, **options):
        return self.client.ws_connect(self.url + "ws", **options)

    async def guest(self):
        link = await self.connect()
        return link, await ask(link, "seats", type="join", code=self.code)

    async def sit(self, player):
        link, _ = await self.guest()
        return link, await ask(link, "state", type="sit", player=player)


def talk(url, code, conversation):
    async def session():
        async with aiohttp.ClientSession() as client, asyncio.timeout(90):
            await conversation(Table(client, url, code))

    with ThreadPoolExecutor() as thread:  # Playwright may have an event loop on this one
        thread.submit(asyncio.run, session()).result()


@pytest.fixture
def served(caplog):
    """Runs a conversation with a server that has one seat, and no game behind it."""
    server = Server(queue.Queue(), "en", Preferences(), tokens := Tokens({}), "127.0.0.1", [0])
    server.publish(Pages("en", seats={"Ann": Seat(card="the zoo")}))
    url = f"http://127.0.0.1:{server.port}/"
    yield lambda conversation: talk(url, tokens.code, conversation)
    server.close()
    assert not caplog.get_records("call")


def start(gm, *arguments):
    game = gm(*arguments, *LOCAL)
    [invitation] = named(game.reply(), "phones")
    return game, lambda conversation: talk(invitation["url"], invitation["code"], conversation)


async def until(link, wanted):
    while (reply := await link.receive_json())["type"] != wanted:
        assert reply["type"] != "card"
    return reply


async def ask(link, wanted, **message):
    await link.send_json(message)
    return await until(link, wanted)


def test_a_phone_answers_only_for_its_player_and_keeps_its_card_through_a_change_of_name(gm):
    game, run = start(gm, *ROUND)
    game.type("ready", "ready", "Ann accuses Bob", "yes")

    async def conversation(table):
        (cyril, state), (bob, _) = await table.sit("Cyril"), await table.sit("Bob")
        game.until_said("Bob has joined")
        game.reply()
        yes = {"type": "tap", "turn": state["turn"], "button": "move yes", "picks": []}
        await ask(bob, "refused", **yes | {"player": "Cyril"})
        await ask(cyril, "refused", **yes | {"button": 0})
        for _ in range(2):
            await cyril.send_json(yes)
        assert game.reply()[-1]["from"] == "Dora"
        assert game.type("game master, repeat")[-1]["from"] == "Dora"

        before = await ask(cyril, "card", type="card")
        game.type("no", "game master, rename Cyril to Zelda", "yes")
        game.type("game master, rename Bob to Cyril", "yes")
        while "Bob" in dict((state := await until(cyril, "state"))["scores"]):
            pass
        assert state["player"] == "Zelda"
        assert await ask(cyril, "card", type="card") == before

        sounds = set()
        for link in (cyril, bob):
            await link.send_json({"type": "speak", "what": "card"})
            while (message := await link.receive()).type != aiohttp.WSMsgType.BINARY:
                pass
            sounds.add(message.data)
        assert len(sounds) == 2 and len(set(map(len, sounds))) == 1

    run(conversation)


def test_a_typed_name_is_seated_or_refused_with_its_cause(gm):
    game, run = start(gm, "--phones")

    async def conversation(table):
        (one, seats), (other, _) = await table.guest(), await table.guest()
        join = {"type": "tap", "turn": "long ago", "button": seats["buttons"][0]["id"], "picks": []}
        for name in ("", "  ", "?!", "A" * 41, "\x1b[2JAnn", "\ud800", "table"):
            await one.send_json({**join, "text": name})
            assert "I cannot use that name" in said(game.reply())
        assert (await ask(one, "refused", **join, text=["Ann"]))["why"] == "too_late"
        assert (await ask(one, "state", **join, text=" Zoe\u0301  {x}"))["player"] == "Zoé {x}"
        assert (await ask(other, "refused", **join, text="ZOE x"))["why"] == "name_taken"
        assert not game.errors

    run(conversation)


def test_the_routes_of_the_first_release_are_served(served):
    async def conversation(table):
        scripts = [f"{name}.js" for name in ("phone", "table", "link", "show", "buttons", "card")]
        for path in ("", "table", "style.css", "words.json", *scripts):
            assert (await table.client.get(table.url + path)).status == 200
        assert (await table.client.get(table.url + "server.py")).status == 404

    served(conversation)


def test_wrong_codes_are_rate_limited(served):
    async def conversation(table):
        tries = [*["nope"] * 5, table.code]
        whys = [await ask(await table.connect(), "refused", type="join", code=one) for one in tries]
        assert [one["why"] for one in whys] == [*["wrong_code"] * 5, "too_many_tries"]

    served(conversation)


@pytest.mark.parametrize(
    "headers", [{"Origin": "http://example.invalid"}, {"Host": "example.invalid"}]
)
def test_a_foreign_page_is_turned_away(served, headers):
    async def conversation(table):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await table.connect(headers=headers)

    served(conversation)


@pytest.mark.parametrize(
    "message", ['"' + "x" * 5000 + '"', "{", "[" * 2000], ids=["big", "torn", "deep"]
)
def test_an_oversized_or_broken_message_ends_that_connection_only(served, message):
    async def conversation(table):
        link = await table.connect()
        await link.send_str(message)
        assert (await link.receive()).type == aiohttp.WSMsgType.CLOSE
        await table.sit("Ann")

    served(conversation)


def test_no_card_without_a_seat(served):
    async def conversation(table):
        link = await table.connect()
        await link.send_json({"type": "sit", "player": "Ann"})
        await link.send_json({"type": "card", "player": "Ann"})
        assert (await ask(link, "refused", type="return", token="guess"))["why"] == "seat_lost"
        await ask(link, "state", type="watch", code=table.code)
        await link.send_json({"type": "sit", "player": "Ann"})
        assert "player" not in await ask(link, "state", type="card", player="Ann")

    served(conversation)


def test_a_token_is_void_once_its_seat_is_given_up(served):
    async def conversation(table):
        link, _ = await table.guest()
        token = (await ask(link, "seated", type="sit", player="Ann"))["token"]
        other_tab = await table.connect()
        await ask(other_tab, "state", type="return", token=token)
        assert (await ask(link, "seats", type="leave"))["seats"] == [["Ann", False]]
        assert (await ask(other_tab, "refused", type="card"))["why"] == "seat_lost"
        await ask(other_tab, "refused", type="return", token=token)

    served(conversation)


def test_idle_connections_are_capped_and_timed_out_while_a_player_plays_on(served, monkeypatch):
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", 10)

    async def conversation(table):
        ann, _ = await table.guest()
        token = (await ask(ann, "seated", type="sit", player="Ann"))["token"]
        port = int(table.url.strip("/").rpartition(":")[2])
        idle = [await asyncio.open_connection("127.0.0.1", port) for _ in range(40)]
        ended = [await reader.read() for reader, _ in idle[:31]]
        assert not any(ended) and not any(reader.at_eof() for reader, _ in idle[31:])
        await ask(await table.connect(), "state", type="return", token=token)
        stranger = await table.connect()
        monkeypatch.setattr(connections, "IDLE_SECONDS", 0.2)
        assert await idle[-1][0].read() == b""
        assert (await stranger.receive()).type != aiohttp.WSMsgType.TEXT
        assert (await ask(ann, "card", type="card"))["text"] == "the zoo"
        for _, writer in idle:
            writer.close()

    served(conversation)
