"""Endpoints for ``#/lessons``."""
