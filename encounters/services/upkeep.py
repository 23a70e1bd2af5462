"""Keeps fights in line with the people and ships for whom their pieces stand."""

from campaign.models import Change
from campaign.writing import Write
from encounters.fight import at_step, standing_steps
from encounters.models import TOPIC, Step
from encounters.selectors.waiting import fights_under_way
from encounters.summary import Summary

_FOLLOWED_MODELS = ("characters.character", "ships.vessel")
_FOLLOWED_FIELDS = ("audience", "statistics_hidden", "name", "player")
_FOLLOWED_TOPICS = ("characters", "ships")


def follow_changes(write: Write) -> None:
    """After a reveal or a new name, redraws open fights for whoever hears of the change."""
    followed = any(
        change.model in _FOLLOWED_MODELS and change.field in _FOLLOWED_FIELDS
        for change in write.changes
    )
    if followed:
        write.news |= {(TOPIC, who) for topic, who in write.news if topic in _FOLLOWED_TOPICS}
    if followed or any(map(_takes_back_a_step, write.changes)):
        _rewrite_summaries(write)


def _takes_back_a_step(change: Change) -> bool:
    """The step before it is then the latest, and its summary may be older than a reveal."""
    return change.model == Step._meta.label_lower and change.after is True


def _rewrite_summaries(write: Write) -> None:
    for encounter in fights_under_way(write):
        step = standing_steps(encounter)[0]
        summary = Summary.of(at_step(write, encounter, step).standing).model_dump()
        if summary != step.summary:
            step.summary = summary
            step.save(update_fields=["summary"])
