"""What a cast list was read as."""

from pydantic import BaseModel, ConfigDict


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Person(_Frozen):
    """`key` stands for the row as it was read, so it outlasts any change to the other fields.

    Where role and name ran together, `words` holds them and the first `split` are the role.
    """

    key: str
    line: int
    name: str
    role: str = ""
    circle: str = ""
    position: str = ""
    notes: str = ""
    words: tuple[str, ...] = ()
    split: int = 0
    guessed: bool = False

    @property
    def label(self) -> str:
        return self.name or self.role

    def split_at(self, n: int) -> "Person":
        """The same person with the first `n` words as the role, which is no longer a guess."""
        if not 0 <= n <= len(self.words):
            raise ValueError(f"The split runs from 0 to {len(self.words)}, not {n}.")
        if not self.words:
            return self
        role, name = " ".join(self.words[:n]), " ".join(self.words[n:])
        return self.model_copy(update={"role": role, "name": name, "split": n, "guessed": False})


class TieRow(_Frozen):
    """`source` and `target_key` are people's keys. A suit that the row left blank is None."""

    line: int
    source: str
    target: str
    target_key: str | None = None
    cups: int | None = None
    coins: int | None = None
    staves: int | None = None
    swords: int | None = None


class Reading(_Frozen):
    people: tuple[Person, ...]
    ties: tuple[TieRow, ...] = ()
    warnings: tuple[str, ...] = ()
