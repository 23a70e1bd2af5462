from piracy.api import fate_ships, market, plunder
from piracy.games import in_a_campaign

urlpatterns = in_a_campaign(
    "campaigns", economy=[*market.routes, *plunder.routes], fate_ships=fate_ships.routes
)
