"""Plots in the making, as their own side sees them."""

from typing import Literal

from pydantic import BaseModel

from encounters.fight import Fight
from naval.models import PlotDraft
from rulebook import naval as rules
from rulebook.naval import Battle, Plot
from rulebook.naval.cards import Preview, Reach
from rulebook.naval.knowing import sees_plots
from rulebook.naval.state import Vessel

PlotState = Literal["none", "draft", "ready"]
PLOTTING = ("plot", "replot")
# They come first in a plot, and stay there when a hex is chosen.
_OPENINGS = ("break-free", "evade")


class PlotCard(BaseModel):
    ship: str
    name: str
    state: PlotState
    # The viewer may change it.
    mine: bool
    plot: Plot
    preview: Preview


def occasion(fight: Fight, ship: str) -> str:
    """What she is being asked to plot, or has sealed while others plot. Empty if neither."""
    battle: Battle = fight.state
    vessel = battle.vessel(ship)
    asked = next((q.kind for q in battle.questions if q.ship == ship and q.kind in PLOTTING), "")
    still_open = any(question.kind == "plot" for question in battle.questions)
    kind = asked or ("plot" if still_open and vessel.fighting and vessel.turn.plot else "")
    return kind and f"{kind} {battle.round}"


def plot_cards(fight: Fight) -> list[PlotCard]:
    cards = (plot_card(fight, ship) for ship in fight.state.vessels)
    return [card for card in cards if card]


def plot_card(fight: Fight, ship: str) -> PlotCard | None:
    """None unless she is plotting, and the viewer may see it."""
    battle: Battle = fight.state
    vessel, now = battle.vessel(ship), occasion(fight, ship)
    if not (now and sees_plots(battle, fight.seat, vessel)):
        return None
    plot, state = _so_far(fight, vessel, now)
    return PlotCard(
        ship=ship,
        name=vessel.name,
        state=state,
        mine=fight.seat.may_play(ship),
        plot=plot,
        preview=rules.preview(battle, fight.seat, ship, plot),
    )


def _so_far(fight: Fight, vessel: Vessel, now: str) -> tuple[Plot, PlotState]:
    if now.startswith("plot") and vessel.turn.plot:
        return vessel.turn.plot, "ready"
    drafts = PlotDraft.objects.filter(encounter=fight.encounter, ship=vessel.id, occasion=now)
    draft = drafts.first()
    return (Plot(**draft.plot), "draft") if draft else (Plot(), "none")


def ways_on(fight: Fight, card: PlotCard) -> list[Reach]:
    """Every hex and heading that she can reach, the surest and cheapest first."""
    opening = tuple(order for order in card.plot.orders[:2] if order in _OPENINGS)
    ways = rules.reachable(fight.state, fight.seat, card.ship, opening)
    return sorted(ways, key=lambda way: (-way.chance, -way.mp_left))
