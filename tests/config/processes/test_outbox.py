import json

from tests.support.remote import Remote
from tests.support.server import Server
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
