import json
from concurrent.futures import ThreadPoolExecutor

import psycopg

from tests.support import prepared
from tests.support.remote import Remote
from tests.support.server import Server, together
from tests.support.services import eventually, new_database
from tests.support.stand_ins import Discord, PushService


def test_the_server_sends_by_itself_and_a_backup_keeps_the_key_and_the_rows(tmp_path):
    with Discord() as discord, PushService() as push:
        listed = {"TABLESIDE_OUTBOUND_HOSTS": f"{discord.host},{push.host}"}
        with Server(tmp_path / "old", **listed) as server:
            gm = Remote(server).start()
            ana = gm.invite("Ana")
            phone = push.subscribe(ana.request("/push/key", {}).text)
            assert ana.request("/push/subscribe", phone.subscription).status == 200
            gm.do("connect_discord", address=discord.address, relaying="story")
            discord.down = True
            for text in ("One", "Two"):
                gm.do("say", text=text)
            discord.wait_for(lambda: discord.requests)
            server.process.terminate()
            server.process.wait()
            assert server.run("backup", tmp_path / "site.zip").returncode == 0
            assert discord.token not in server.log

        discord.down = False
        moved = Server(tmp_path / "new", **listed)
        assert moved.run("restore", tmp_path / "site.zip").returncode == 0
        moved.launch()
        try:
            moved.wait()
            discord.wait_for(lambda: discord.text == "One\nTwo")
            gm.via(moved).do("say", text="@Ana?")
            push.wait_for(lambda: phone.received)
        finally:
            moved.kill()
        assert "Your move" in json.dumps(phone.received)


def test_each_row_is_sent_by_one_of_two_processes(postgres, redis, tmp_path):
    with Discord() as discord, PushService() as push:
        shared = {
            "DATABASE_URL": new_database(postgres.url),
            "REDIS_URL": redis.url,
            "TABLESIDE_SECRET_KEY": "the same on every machine",
            "TABLESIDE_OUTBOUND_HOSTS": f"{discord.host},{push.host}",
        }
        machines = [Server(tmp_path / name, **shared) for name in ("one", "two")]
        for machine in machines:
            prepared.fill(machine.data, with_database=False)
        with together(*machines) as (one, two):
            gm = Remote(one).start()
            ana, ben = gm.invite("Ana").via(two), gm.invite("Ben")
            phone = push.subscribe(ben.request("/push/key", {}).text)
            assert ben.request("/push/subscribe", phone.subscription).status == 200
            gm.do("connect_discord", address=discord.address, relaying="story")

            def write(person):
                for number in range(15):
                    person.do("say", text=f"{person.name} {number}", voice="narrator")

            # Each post wakes its own process, and the retry falls due in both at once.
            gm.do("settings", name="The Salt Bell", pace="post", gmless=1)
            discord.script(503)
            with ThreadPoolExecutor(2) as threads:
                list(threads.map(write, (gm, ana)))
            ana.do("say", text="/ooc @Ben?")
            with psycopg.connect(shared["DATABASE_URL"], autocommit=True) as database:
                eventually(lambda: not database.execute("SELECT FROM tables_outgoing").rowcount)
                said = database.execute(
                    "SELECT card->>'text' FROM tables_entry WHERE kind = 'message' ORDER BY id"
                ).fetchall()
        assert len(said) == 30
        assert [(text,) for name, text in discord.said if name != "Tableside"] == said
        assert (len(discord.requests), len(phone.received)) == (1 + 30 + 1, 1)
        assert "Traceback" not in one.log + two.log
