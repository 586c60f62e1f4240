"""`rewrite systems`"""

from rewrite.report.terminal import say


def systems() -> None:
    """List the published systems and their variants, for --system."""
    from rewrite.systems.recipe import RECIPES, shipped

    recipes = shipped()
    width = max(len(recipe.name) for recipe in recipes)
    say("\n".join([*(f"{recipe.name:<{width}}  {recipe.about}" for recipe in recipes), "", f"Recipes: {RECIPES}"]))
