"""The published systems, and users' own: recipes of rules, features and a learner. See docs/systems.md."""
