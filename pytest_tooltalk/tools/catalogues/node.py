"""The former name of `Located`."""

from pytest_tooltalk.documents.located import Located

CatalogueNode = Located
