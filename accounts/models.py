from django.contrib.auth.models import AbstractUser
from django.db import models

from plumbing.ids import ID_LENGTH, new_id


class User(AbstractUser):
    uid = models.CharField(max_length=ID_LENGTH, default=new_id, unique=True)
    name = models.CharField(max_length=120)
