"""`rewrite systems`"""

from rewrite.cli.options import Json
from rewrite.report.terminal import say, say_json


def systems(json: Json = False) -> None:
    """List the published systems and their variants, for --system."""
    from rewrite.systems.recipe import RECIPES, shipped

    recipes = shipped()
    if json:
        for recipe in recipes:
            say_json({"name": recipe.name, "about": recipe.about})
        return
    width = max(len(recipe.name) for recipe in recipes)
    say("\n".join([*(f"{recipe.name:<{width}}  {recipe.about}" for recipe in recipes), "", f"Recipes: {RECIPES}"]))
