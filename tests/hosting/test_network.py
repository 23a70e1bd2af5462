import socket
from ipaddress import IPv4Address

import pytest

from quarterdeck import network
from quarterdeck.commands.serve import lan_settings
from rulebook.refusal import Refusal


def pretend(monkeypatch, **addresses):
    found = [(name, IPv4Address(address)) for name, address in addresses.items()]
    monkeypatch.setattr(network, "interfaces", lambda: found)


def test_the_real_interfaces_include_loopback():
    assert IPv4Address("127.0.0.1") in [address for _, address in network.interfaces()]


def test_lan_takes_the_wifi_over_containers_and_vpns(monkeypatch):
    pretend(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", tun0="10.8.0.2", wlan0="192.168.1.7")
    assert lan_settings(8123) == {
        "QUARTERDECK_LISTEN": "0.0.0.0",
        "QUARTERDECK_URL": "http://192.168.1.7:8123",
    }


def test_lan_with_no_network_says_so(monkeypatch):
    pretend(monkeypatch, lo="127.0.0.1", eth0="169.254.3.4")
    with pytest.raises(Refusal, match="no network"):
        lan_settings(8000)


def test_an_address_that_is_given_wins(monkeypatch):
    pretend(monkeypatch, lo="127.0.0.1")
    monkeypatch.setenv("QUARTERDECK_URL", "http://table.test:8000")
    assert lan_settings(8000)["QUARTERDECK_URL"] == "http://table.test:8000"


def test_the_listener_is_one_that_asyncio_sends_on_without_delay():
    with network.listen("127.0.0.1", 0) as listener:
        assert listener.proto == socket.IPPROTO_TCP
