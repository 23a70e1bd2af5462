"""People, ties and secrets are each hidden until revealed, to all or to chosen players."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from campaign.actions import Action
from campaign.audience import EVERYONE, GM_ONLY, Audience
from campaign.models import EntryKind, Tracked
from campaign.selectors.members import visible_members
from campaign.writing import Write, writes
from characters.models import Character
from characters.selectors.characters import find_character
from intrigue.inputs import Reveal, TieReveal
from intrigue.models import Secret, Tie
from intrigue.selectors.secrets import find_secret
from intrigue.selectors.ties import visible_ties
from rulebook.dice.wording import listed
from rulebook.refusal import Refusal


def _widen(action: Action, row: Tracked, field: str, more: Audience) -> None:
    action.set(row, field, (Audience(getattr(row, field)) | more).code)


def make_known(action: Action, character: Character, to: Audience) -> None:
    _widen(action, character, "audience", to)


def tell_secret(action: Action, secret: Secret, to: Audience) -> None:
    """Whoever learns a secret learns of its holder."""
    make_known(action, secret.holder, to)
    _widen(action, secret, "audience", to)


def show_tie(action: Action, tie: Tie, to: Audience, *, ratings: bool) -> None:
    """Whoever learns of a tie learns of both its people."""
    make_known(action, tie.source, to)
    make_known(action, tie.target, to)
    _widen(action, tie, "audience", to)
    if ratings:
        _widen(action, tie, "ratings_audience", to)


def _audience(write: Write, reveal: Reveal) -> Audience:
    if visible_members(write).filter(uid__in=reveal.members).count() != len(set(reveal.members)):
        raise Http404
    return EVERYONE if reveal.everyone else Audience.of(*reveal.members)


def _set_audience(write: Write, before: str, to: Audience, news: str, name: str) -> Action:
    """Those who come to know it are told so. Hiding it again is for the GM's log alone."""
    if (Audience(before) | to).code == before:
        return Action(write, EntryKind.CHANGE, f"Who knows {name} changes", GM_ONLY)
    newcomers = Audience.of(*(one for one in to.code.split() if not Audience(before).admits(one)))
    action = Action(write, EntryKind.STORY, f"You learn {news}", to if to.is_public else newcomers)
    action.headline_for(GM_ONLY, f"{_who_learns(write, to, newcomers)} {news}")
    return action


def _who_learns(write: Write, to: Audience, newcomers: Audience) -> str:
    if to.is_public:
        return "Everyone learns"
    names = [one.name for one in visible_members(write).filter(uid__in=newcomers.code.split())]
    return f"{listed(names)} {'learn' if names[1:] else 'learns'}"


@writes("gm")
def reveal_person(write: Write, character_id: str, reveal: Reveal) -> Character:
    npc, to = find_character(write, character_id), _audience(write, reveal)
    if npc.is_hero:
        raise Refusal(f"Everyone knows a {write.words.hero}.")
    with _set_audience(write, npc.audience, to, f"of {npc.name}", npc.name) as action:
        action.set(npc, "audience", to.code)
        action.link_to("person", npc)
    return npc


@writes("gm")
def reveal_secret(write: Write, secret_id: str, reveal: Reveal) -> Secret:
    secret, to = find_secret(write, secret_id), _audience(write, reveal)
    what = f"a secret of {secret.holder.name}"
    with _set_audience(write, secret.audience, to, what, what) as action:
        tell_secret(action, secret, to)
        action.set(secret, "audience", to.code)
        action.link_to("person", secret.holder)
    return secret


@writes("gm")
def reveal_tie(write: Write, source_id: str, target_id: str, reveal: TieReveal) -> Tie:
    """With `ratings`, it sets who knows the numbers, and leaves others knowing that it exists."""
    ties = visible_ties(write).select_related("source", "target")
    tie = get_object_or_404(ties, source__uid=source_id, target__uid=target_id)
    to, pair = _audience(write, reveal), f"{tie.source.name} toward {tie.target.name}"
    field = "ratings_audience" if reveal.ratings else "audience"
    news = f"{'the ratings of' if reveal.ratings else 'of'} a tie: {pair}"
    with _set_audience(write, getattr(tie, field), to, news, f"the tie of {pair}") as action:
        show_tie(action, tie, to, ratings=reveal.ratings)
        action.set(tie, field, to.code)
        action.set(
            tie, "ratings_audience", (Audience(tie.ratings_audience) & Audience(tie.audience)).code
        )
        action.link_to("person", tie.source)
    return tie
