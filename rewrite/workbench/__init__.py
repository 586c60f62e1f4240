"""The local page of `rewrite serve`. It shows what the authoring tools and the reports make."""
