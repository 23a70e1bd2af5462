from django.urls import URLPattern, URLResolver, register_converter

from plumbing.ids import IdConverter

register_converter(IdConverter, "id")

urlpatterns: list[URLPattern | URLResolver] = []
