from tests.scenarios import GM, scenario

scenario("renew_tv_link", GM)(lambda party: {})
scenario("show_invite_on_tv", GM)(lambda party: {"shown": 1})
