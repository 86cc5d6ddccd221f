"""The reference's pages, and which headers go on each."""

from typing import NamedTuple


class Topic(NamedTuple):
    page: str
    title: str
    headers: str
    guides: str  # the pages under docs/ that explain it


TOPICS = [
    Topic("app", "The app", "app clock base files", "app"),
    Topic("input", "Input", "input action gamepad pen", "input"),
    Topic("drawing", "Drawing", "verbs shapes paint color scope texture drawing shader", "drawing shaders"),
    Topic("text", "Text", "text", "text"),
    Topic("geometry", "Geometry", "geometry", "geometry"),
    Topic("values", "Values", "math motion easing fader random array each", "values"),
    Topic("images", "Images", "image flipbook", "images"),
    Topic("sound", "Sound", "sound", "sound"),
    Topic("gui", "Widgets", "gui", "gui"),
    Topic("data", "Data", "data save", "data"),
    Topic("games", "Games", "scene camera sheet particles", "games"),
    Topic("tilemaps", "Tile maps and movement", "tilemap tiled bodies broadphase", "tilemaps movement"),
    Topic("3d", "3D", "shapes3d math3d mesh", "3d"),
    Topic("library", "Writing a library", "library", "games"),
]
