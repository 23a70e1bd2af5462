import re


def as_member(table, person):
    return f"{table.id}~{person.member_id}"


def test_the_gm_sees_just_what_a_player_would(table):
    table.gm.post("rolls/", character=table.npc, trait="wits")
    table.owner.post("chat/", text="Psst", to="gm")
    borrowed = as_member(table, table.other)
    for path in ("log/?show=all", "characters/", f"characters/{table.hero}/sheet/", "ties/"):
        seen = table.gm.request("get", f"/api/v1/campaigns/{borrowed}/{path}").text
        assert seen.replace(borrowed, table.id) == table.other.request("get", path).text
    assert table.gm.client.get(f"/c/{borrowed}/cast/{table.npc}/").status_code == 404


def test_every_link_stays_in_the_borrowed_view_but_the_way_back(table):
    borrowed = as_member(table, table.owner)
    page = table.gm.client.get(f"/c/{borrowed}/characters/{table.hero}/").text
    assert "Viewing as <b>Owner</b>" in page
    assert re.findall(rf'/c/{table.id}/[^"]*', page) == [f"/c/{table.id}/characters/{table.hero}/"]


def test_a_borrowed_view_changes_nothing(table):
    path = f"/api/v1/campaigns/{as_member(table, table.owner)}/chat/"
    assert "can only look" in table.gm.refused("post", path, 403, text="As them")


def test_only_a_gm_can_borrow_a_view(table):
    gm_seat = table.gm.get("")["member"]
    for person in (table.other, table.spectator, table.outsider):
        for seat in (table.owner.member_id, gm_seat):
            person.refused("get", f"/api/v1/campaigns/{table.id}~{seat}/log/", 404)


def test_the_dialog_offers_the_page_that_the_gm_is_on(table):
    here = {"HX-Current-URL": f"http://testserver/c/{table.id}/cast/"}
    dialog = table.gm.client.get(f"/c/{table.id}/view-as/", headers=here).text
    assert f'href="/c/{as_member(table, table.owner)}/cast/"' in dialog
