def test_a_repeated_request_rolls_once_for_each_key_and_each_person(table):
    def roll(person, key):
        return person.request("post", "rolls/", {"text": "5k3"}, idempotency_key=key).json()

    assert roll(table.owner, "a") == roll(table.owner, "a")
    roll(table.owner, "b")
    roll(table.other, "a")
    assert len(table.gm.list("log/", show="rolls")) == 3


def test_a_refusal_does_not_use_up_its_key(table):
    path, body = f"characters/{table.hero}/awards/", {"ledger": "money", "amount": -5}
    assert table.owner.request("post", path, body, idempotency_key="k").status_code == 400
    table.owner.post(path, ledger="money", amount=12)
    for _ in range(2):
        assert table.owner.request("post", path, body, idempotency_key="k").status_code == 201
    assert table.sheet(table.hero)["money"] == 7


def test_clearing_two_different_fields_under_one_key_is_two_requests(table):
    path = f"ties/{table.npc}/{table.hero}/"
    table.gm.patch(path, cups=3, swords=4)
    for suit in ("cups", "swords"):
        table.gm.request("patch", path, {suit: None}, idempotency_key="k")
    assert table.gm.list("ties/") == []


def test_a_double_tap_makes_one_campaign(table):
    for _ in range(2):
        table.outsider.request("post", "/api/v1/campaigns/", {"name": "Mine"}, idempotency_key="k")
    assert len(table.outsider.list("/api/v1/campaigns/")) == 1
