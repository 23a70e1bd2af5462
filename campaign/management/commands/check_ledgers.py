from typing import Any

from django.core.management.base import BaseCommand, CommandError

from campaign.models import Campaign
from campaign.selectors.ledgers import discrepancies


class Command(BaseCommand):
    help = "Checks every stored XP, Drama Die, purse, wound and rating against its ledger."

    def handle(self, *args: Any, **options: Any) -> None:
        problems = [
            f"{campaign.name}: {problem}"
            for campaign in Campaign.objects.filter(deleted_at=None)
            for problem in discrepancies(campaign)
        ]
        if problems:
            raise CommandError("\n".join(problems))
        self.stdout.write("Every ledger adds up.")
