import binascii
from base64 import b64decode
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from accounts.forms import LONGEST_PASSWORD
from archive.format.manifest import MAX_FILE_MB
from plumbing.inputs import Id, Input


def _decoded(file: Any) -> Any:
    try:
        return b64decode(file, validate=True) if isinstance(file, str) else file
    except (binascii.Error, ValueError):
        raise ValueError("must be a file, or in base64") from None


class ArchiveUpload(Input):
    UPLOAD_MB = MAX_FILE_MB

    file: Annotated[bytes, BeforeValidator(_decoded)] = Field(
        title="The archive", description="Send it as multipart form data, or if small in base64."
    )


class AccountDeletion(Input):
    password: str = Field(
        default="", max_length=LONGEST_PASSWORD, description="Yours, if the account has one."
    )
    heir: Id | None = Field(
        default=None, description="From the installation's owner: the user who owns it next."
    )
