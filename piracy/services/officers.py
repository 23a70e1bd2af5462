"""Posts, the election of a Captain, and ship actions."""

from campaign.actions import Action
from campaign.audience import EVERYONE
from campaign.models import EntryKind
from campaign.writing import Write, writes
from characters.models import Character
from characters.selectors.characters import find_character, find_playable, visible_heroes
from fate.models import FateRoll
from fate.services.aspects import create_advantage
from fate.services.rolling import make_roll
from piracy.commanding import prepare
from piracy.inputs import Posting, ShipAction, Vote
from piracy.models import Ship
from piracy.services.ships import find_kept
from plumbing.refusals import NotAllowed
from rulebook.fate.actions import result_of
from rulebook.piracy.officers import POSTS, RULE, elected
from rulebook.refusal import Refusal


def _post(action: Action, ship: Ship, post: str, officer: Character | None) -> None:
    others = {held: uid for held, uid in ship.officers.items() if held != post}
    action.set(ship, "officers", others | ({post: officer.uid} if officer else {}))
    if post == "captain":
        action.set(ship, "votes", {})


@writes("players")
def appoint(write: Write, ship_id: str, posting: Posting) -> Ship:
    ship, title = find_kept(write, ship_id), POSTS[posting.post]
    if posting.post == "captain" and not write.is_gm:
        raise NotAllowed("The crew elects its Captain. Cast your vote.", RULE)
    officer = find_character(write, posting.character) if posting.character else None
    if officer and officer.status != Character.Status.ACTIVE:
        raise Refusal(f"{officer.name} is not in play.", RULE)
    if officer and ship.ours and not officer.watchers("name").is_public:
        raise Refusal(f"Reveal {officer.name} first, since the crew knows its officers.", RULE)
    text = f"{officer.name if officer else 'Nobody'} is {title} of {ship.name}"
    with Action(write, EntryKind.CHANGE, text, ship.insiders) as action:
        _post(action, ship, posting.post, officer)
    return ship


@writes("players")
def vote(write: Write, ship_id: str, ballot: Vote) -> Ship:
    ship, crew = find_kept(write, ship_id), set(visible_heroes(write).values_list("uid", flat=True))
    voter, candidate = find_playable(write, ballot.voter), find_character(write, ballot.candidate)
    if not (ship.ours and {voter.uid, candidate.uid} <= crew):
        raise Refusal("Players' characters in play elect one of their own, on their ship.", RULE)
    votes = ship.votes | {voter.uid: candidate.uid}
    wins = elected(votes, crew) == candidate.uid
    text = f"{voter.name} votes for {candidate.name} as Captain of {ship.name}"
    with Action(write, EntryKind.STORY if wins else EntryKind.CHANGE, text, EVERYONE) as action:
        action.set(ship, "votes", votes)
        if wins:
            _post(action, ship, "captain", candidate)
            action.say(f"{candidate.name} is elected", EVERYONE, RULE)
    return ship


@writes("players")
def act(write: Write, ship_id: str, request: ShipAction) -> FateRoll:
    terms = prepare(write, ship_id, request)
    if request.opposing_faces.strip() and not terms.opposition.rolls:
        raise Refusal("A difficulty throws no dice.", "dice.physical")
    return make_roll(write, terms, request.faces, request.opposing_faces)


def settle_command(action: Action, roll: FateRoll) -> None:
    result, audience = result_of("advantage", roll.shifts), roll.watchers("results")
    gain, name = result.own, roll.context["advantage"]
    action.say(result.text, audience, RULE)
    if gain.invocations or gain.boost:
        ours = Ship.within(action.write.campaign).filter(uid=roll.context["ships"][0], ours=True)
        create_advantage(
            action,
            name,
            gain.invocations or 1,
            crew=ours.exists(),
            hidden=not audience.is_public,
            boost=gain.boost,
            not_for=roll.character,
        )
        action.say(f"Another officer may invoke “{name}” for free", audience, RULE)
